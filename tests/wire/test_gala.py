from tests.wire.gala import gala


async def test_a_night_outlives_kills(make_bot, location):
    bot = make_bot(env={"FOURHAND_DATABASE": location})
    night = ("hazari", "night", 5, {"rounds": 2}, 4)
    assert await gala(bot, [night], calm=(0.2, 1), most_kills=1) == 1
