from tests.wire.process import WITH_EXPERT
from tests.wire.soak import Soak


async def test_a_short_soak(make_bot):
    counts = await Soak(make_bot(env=WITH_EXPERT), seed=1).run(kills=4)
    assert counts["acknowledged decisions checked"] > 0
