"""A challenge where the bot can write only through people's presses."""

import asyncio

from engine.table.state import DAY_SECONDS
from tests.wire.entrant import Entrant
from tests.wire.process import WITH_EXPERT
from tests.wire.records import Records
from tests.wire.sitting import eventually


async def test_two_people_finish_each_game_in_a_group_dm_a_day_apart_and_across_a_kill(
    discord, make_bot
):
    bot = make_bot(env=WITH_EXPERT)
    await bot.start()
    pairs = []
    for game, deals in (("spades", 1), ("hazari", 2)):
        chat = discord.add_chat()
        ana, ben = chat.add_member("Ana"), chat.add_member("Ben")
        asked = await ana.slash(chat.channel, "challenge", game=game, opponent=ben, deals=deals)
        assert set(asked.message.pinged) == {ben.id}
        pairs.append([Entrant(each, chat.channel, asked.message) for each in (ana, ben)])
    await asyncio.gather(*(ana.play() for ana, _ in pairs))
    await asyncio.gather(*(ben.play(moves=1) for _, ben in pairs))
    await bot.kill()
    records = Records(bot.database)
    with records.connect() as connection:
        connection.execute("UPDATE challenges SET closes_at = closes_at - ?", (DAY_SECONDS,))
    await bot.start()
    for _, ben in pairs:
        ben.member.restart_client()
    await asyncio.gather(*(ben.play() for _, ben in pairs))

    for ana, ben in pairs:
        channel = ana.channel
        await channel.until(lambda c=channel: "Deal 1 ·" in c.messages[-1].text)
        [result] = channel.messages
        assert " wins · " in result.text or "A draw" in result.text
        assert not [each for each in discord.rest.recent if f"/channels/{channel.id}/" in each.path]
        rematch = next(each for each in result.controls if each.endswith(":rematch"))
        again = await ben.member.click(result, rematch)
        assert set(again.message.pinged) == {ana.member.id}
    assert records.rows("SELECT COUNT(result) FROM challenge_goes") == [(6,)]
    await eventually(lambda: records.rows("SELECT SUM(live) FROM challenges") == [(2,)])
