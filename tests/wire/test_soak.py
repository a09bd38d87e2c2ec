from tests.wire.soak import Soak


async def test_a_short_soak(make_bot):
    counts = await Soak(make_bot(), seed=1).run(kills=4)
    assert counts["acknowledged decisions checked"] > 0
