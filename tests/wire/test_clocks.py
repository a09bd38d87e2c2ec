"""No clock runs against a player who cannot click. These wait out real ten-second clocks."""

import asyncio
import math
import os
import signal
import time

import psutil

from engine.games import GAMES
from tests.wire.player import ClickingPlayer
from tests.wire.process import BotProcess
from tests.wire.server import LoopbackDiscord
from tests.wire.sitting import Sitting, eventually

CLOCK = 10
PAST_THE_DEADLINE = int(os.environ.get("FOURHAND_TEST_OUTAGE_SECONDS", 1))
STRICT = {"clock": CLOCK, "timeout": "forfeit"}


async def outlast(directory, begin, end, *, after=0):
    """An outage that begins `after` seconds into a turn, and ends past its deadline."""
    async with LoopbackDiscord() as discord, BotProcess(discord, directory) as bot:
        await bot.start()
        tables = await asyncio.gather(*(Sitting(bot, game).start(**STRICT) for game in GAMES))
        deadline = max(map(_deadline, tables))
        await asyncio.sleep(deadline - CLOCK + after - time.time())
        await begin(bot)
        await asyncio.sleep(deadline + PAST_THE_DEADLINE - time.time())
        ended = time.time()
        await end(bot)
        for table in tables:
            await eventually(lambda table=table: _deadline(table) >= ended + CLOCK - 1, 15)
        for table in tables:
            assert table.stored.ending is None
            # On the panel that Ana had before the outage.
            await table.decide()
            assert table.moves_by("person")
        assert discord.violations == []
        return discord.gateway


def _deadline(table):
    stored = table.stored
    return stored.seats[stored.seat_of(table.ana.id)].turn.deadline


async def test_an_outage_is_never_charged_to_a_player(tmp_path_factory):
    async def drop(bot):
        bot.discord.gateway.drop(refuse_for=math.inf)

    async def go_silent(bot):
        bot.discord.gateway.refuse()
        bot.discord.gateway.go_silent()

    async def restore(bot):
        bot.discord.gateway.restore()

    async def freeze(bot):
        psutil.Process(bot.pid).send_signal(signal.SIGSTOP)

    async def thaw(bot):
        psutil.Process(bot.pid).send_signal(signal.SIGCONT)

    def directory():
        return tmp_path_factory.mktemp("outage")

    dropped, *_ = await asyncio.gather(
        outlast(directory(), drop, restore),
        # Too late for any watchdog: only the wait for proof can save the turn.
        outlast(directory(), go_silent, restore, after=6),
        outlast(directory(), freeze, thaw, after=4),
        outlast(directory(), BotProcess.kill, BotProcess.start),
    )
    assert (dropped.identifies, dropped.resumes) == (1, 1)


async def test_the_clock_deals_with_the_absent_and_spares_the_hindered(discord, bot):
    async def leaves_the_server(game):
        table = await Sitting(bot, game, name="Wanderer").start(**STRICT)
        table.ana.leave()
        await eventually(lambda: table.stored.ending == "forfeit", 2 * CLOCK)
        assert (table.ana.id, 0) in table.results
        standings = await table.guild.add_member("Ben").slash(
            table.channel, "leaderboard", game=game
        )
        assert "Wanderer" in standings.message.text

    async def is_covered(game):
        table = await Sitting(bot, game).start(clock=CLOCK)
        table.ana.leave()
        await eventually(lambda: table.moves_by("clock"), 2 * CLOCK)

    async def spared(table):
        first = _deadline(table)
        await eventually(lambda: _deadline(table) > first + 1 or table.stored.ending, 2 * CLOCK)
        assert table.stored.ending is None

    async def hears_nothing(game):
        """The turn comes when there is no panel, and no ping can be posted."""
        table = await Sitting(bot, game).open(**STRICT)
        discord.interactions.expire_tokens(table.ana)
        table.break_board(status=503, times=None)
        discord.faults.inject(
            "POST", "/webhooks/*", status=503, times=None,
            when=lambda call: f"<@{table.ana.id}>" in str(call.body),
        )  # fmt: skip
        ben = table.guild.add_member("Ben")
        await table.press("join", ben)
        await table.press("start", ben)
        playing = asyncio.create_task(ClickingPlayer(ben, table.channel).play())
        await eventually(lambda: table.stored.seats[table.stored.seat_of(table.ana.id)].turn)
        await spared(table)
        playing.cancel()

    hindered = [await Sitting(bot, game).start(**STRICT) for game in GAMES]
    for table in hindered:
        await table.settled()
    with hindered[0].records.connect() as connection:
        await asyncio.sleep(1.5)
        connection.execute("BEGIN IMMEDIATE")
        await asyncio.gather(*(table.ana.click(*table.choice()) for table in hindered))
    await asyncio.gather(
        *map(spared, hindered),
        *(each(game) for each in (leaves_the_server, is_covered, hears_nothing) for game in GAMES),
    )


async def test_the_gateway_is_back_within_seconds(discord, bot):
    tables = [await Sitting(bot, game).start() for game in GAMES]
    gateway = discord.gateway
    for mishap in (gateway.drop, gateway.ask_to_reconnect, gateway.go_silent):
        resumes = gateway.resumes
        mishap()
        await discord.until(lambda resumes=resumes: gateway.resumes > resumes, 15)
    gateway.drop(resumable=False)
    await discord.until(lambda: gateway.identifies == 2, 15)
    for table in tables:
        await table.decide()
        await table.settled()


async def test_brief_reconnects_cannot_keep_a_clock_from_running_out(discord, bot):
    table = await Sitting(bot, "hazari").start(**STRICT)
    for _ in range(CLOCK):
        await asyncio.sleep(3)
        if table.stored.ending:
            break
        discord.gateway.drop()
    assert table.stored.ending == "forfeit"
    assert discord.gateway.resumes >= 3
