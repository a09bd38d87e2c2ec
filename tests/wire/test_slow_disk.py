"""The real process, on a disk whose every sync takes 0.4 s."""

import asyncio
import sys
import time

from bot.store import open_store
from tests.benchmarks.slow_disk import ON_THE_LOOP, SYNCS
from tests.bot.store.disk import needs_watching
from tests.wire.sitting import Sitting

SYNC_SECONDS = 0.4


@needs_watching
async def test_no_move_is_shown_before_it_is_on_the_disk(make_bot):
    command = (sys.executable, "-m", "tests.benchmarks.slow_disk", str(1000 * SYNC_SECONDS))
    bot = make_bot(command=command)
    async with open_store(str(bot.database)):
        pass  # Migrated here, since each migration would cost a sync.
    await bot.start(within=60)
    table = await Sitting(bot, "spades").start_with_ben()

    def shown():
        panels = (each for member in table.players for each in member.ephemerals(table.channel))
        return [(each.text, list(each.controls)) for each in (*table.boards, *panels)]

    async def at_rest():
        """Somebody's choice, once no screen is catching up with the move before."""
        await table.settled()
        while True:
            before = shown()
            await asyncio.sleep(SYNC_SECONDS)
            if before == shown() and (
                choice := next(filter(None, map(table.choice, table.players)), None)
            ):
                return choice

    for _ in range(2):
        panel, custom_id = await at_rest()
        before, moves, clicked = shown(), len(table.moves_by("person")), time.monotonic()
        click = asyncio.create_task(panel.viewer.click(panel, custom_id))
        await table.channel.until(lambda before=before: shown() != before, 20)
        assert time.monotonic() - clicked >= SYNC_SECONDS
        assert len(table.moves_by("person")) == moves + 1
        assert (await click).answered
    assert ON_THE_LOOP not in (bot.directory / SYNCS).read_text()
