"""Whatever Discord refuses, play goes on, or pauses and says why."""

import asyncio
import sys

from tests.wire.components import COMPONENTS_V2, EPHEMERAL
from tests.wire.player import ClickingPlayer, action_of, is_modest
from tests.wire.sitting import SHORTEST, Sitting, eventually, in_both_games

NEVER_TOO_BUSY_TO_DRAW = """
from tests.wire.seeded import main
from bot.discord_io.painter import Painter
Painter.shed = lambda _: None
main(["run"])
"""
UNLISTED = 123456


def flags_of(call):
    return (call.body.get("data") or call.body).get("flags") or 0


def refuse(table, code, when):
    """Any write that is about this table, by any way."""

    def aimed(call):
        return f"fh:{table.id}:" in str(call.body) and when(call)

    return table.discord.faults.inject("*", "*", status=400, code=code, times=None, when=aimed)


async def finish(table):
    players = [ClickingPlayer(each, table.channel, accepts=is_modest) for each in table.players]
    await asyncio.gather(*(player.play() for player in players))
    assert table.stored.ending == "won"


@in_both_games
async def test_with_its_layout_refused_a_match_is_played_from_bare_text(game, bot):
    table = await Sitting(bot, game).open(target=SHORTEST[game])
    fault = refuse(table, UNLISTED, lambda call: flags_of(call) & COMPONENTS_V2)
    await table.ana.tap(table.channel, "start")
    await finish(table)
    await table.channel.until(lambda: len(table.ana.sees(table.channel)) == 2)
    assert all(each.form.content for each in table.ana.sees(table.channel))
    assert fault.hits <= 6


async def test_with_uploads_refused_the_board_goes_on_without_pictures(make_bot):
    # A board has a picture only while play rests, which it never does at no pace.
    paced = {"FOURHAND_PACE_SECONDS": "0.3"}
    bot = make_bot(command=(sys.executable, "-c", NEVER_TOO_BUSY_TO_DRAW), env=paced)
    await bot.start()
    table = await Sitting(bot, "hazari").start_with_ben(target=SHORTEST["hazari"])
    fault = refuse(table, 400001, lambda call: call.uploads)
    await finish(table)
    assert fault.hits == 1
    assert "rematch" in map(action_of, table.channel.messages[-1].controls)


async def test_a_board_refused_in_every_form_is_tried_ever_less_and_play_goes_on(bot):
    table = await Sitting(bot, "spades").start_with_ben()
    await table.settled()
    fault = table.refuse_board(code=UNLISTED, times=None)
    await table.decide()
    await eventually(lambda: fault.hits == 4)
    for _ in range(4):
        await table.decide()
        await asyncio.sleep(0.7)
    assert (fault.hits, table.stored.paused) == (4, False)
    bot.discord.faults.clear()
    await table.channel.until(lambda: any("Player 1" in b.text for b in table.boards), 20)


async def test_no_clock_is_charged_to_a_player_who_can_be_shown_nothing(discord, bot):
    async def in_the_dark(refused):
        table = await Sitting(bot, "hazari").open(clock=10, timeout="forfeit")
        ben = table.guild.add_member("Ben")
        await table.press("join", ben)
        discord.interactions.expire_tokens(table.ana)
        pings = discord.faults.inject(
            "POST", "*", status=400, code=UNLISTED, times=None,
            when=lambda call: f"<@{table.ana.id}>" in str(call.body) and refused(call),
        )  # fmt: skip
        await table.press("start", ben)
        await ben.tap(table.channel, "up")
        return table, pings

    async def never_pinged():
        table, pings = await in_the_dark(lambda _: True)
        await eventually(lambda: table.stored.outage == "refused")
        await table.channel.until(lambda: "Discord is refusing" in table.boards[0].text)
        assert pings.hits <= 4
        await table.ana.tap(table.channel, "hand")
        await table.decide()
        assert (table.stored.ending, table.moves_by("clock")) == (None, [])

    async def pinged_plainly():
        table, _ = await in_the_dark(lambda call: call.body["components"])
        await table.channel.until(lambda: table.channel.messages[-1].pinged == {table.ana.id})

    async def pinged_but_shown_no_hand():
        table, _ = await in_the_dark(lambda _: False)
        refuse(table, UNLISTED, lambda call: flags_of(call) & EPHEMERAL)
        await table.ana.tap(table.channel, "hand")
        await eventually(lambda: table.stored.outage == "refused")

    await asyncio.gather(never_pinged(), pinged_plainly(), pinged_but_shown_no_hand())
