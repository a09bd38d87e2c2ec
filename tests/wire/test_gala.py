from tests.wire.gala import gala


async def test_nine_finish_a_duplicate_night_across_a_kill(make_bot, location):
    bot = make_bot(env={"FOURHAND_DATABASE": location})
    night = ("hazari", "duplicate", 9, {"rounds": 2}, 6)
    assert await gala(bot, [night], calm=(0.2, 1), most_kills=1) == 1
