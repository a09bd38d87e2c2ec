"""Every release's sample database opens whole, and its live matches play on to their end."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bot.store import open_store
from bot.store.transfer import restore
from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from bot.ui.table import frame as screens
from engine.challenge.tables import table_for
from engine.table import lobby, presence
from engine.table.kinds import daily_id
from engine.table.view import table_view
from tests.engine.table.tables import PEOPLE, advance
from tests.released.contents import GUILD, NOW, contents

SAMPLES = sorted(Path(__file__).parent.glob("*.sqlite"))


def test_there_is_a_sample():
    assert SAMPLES


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
async def test_it_opens_whole_and_plays_on(sample, location):
    if "://" in location:
        await restore(sample, location)
    else:
        shutil.copy(sample, location)
    async with open_store(location) as store:
        assert await contents(store) == json.loads(sample.with_suffix(".json").read_text())

        live = [stored.table for stored in await store.tables.load_live()]
        for table in live:
            display = Display(words_for("en"))
            assert screens.board(table_view(table, None), display).components
            if table.match is None:
                table = await store.tables.save(table, lobby.start(table, 1, "1", 0), NOW)
            table = await store.tables.save(table, presence.seen(table, PEOPLE[0], 0), NOW)
            assert screens.panel(table_view(table, 0), display).components
            while table.ending is None:
                table = await store.tables.save(table, advance(table), NOW)
            assert table.ending == ("played" if table.private else "won")
            assert (await store.tables.load(GUILD, table.id)).results == table.results

        for game in ("spades", "hazari"):
            deal = await store.challenges.load(GUILD, daily_id(GUILD, game, 20_000))
            assert await store.challenges.days_finished(GUILD, game, PEOPLE[1].id) == [20_000]
            # Whoever comes after the upgrade gets the same cards, and is scored as the others were.
            late = table_for(deal, 1, PEOPLE[2], 99, NOW)
            for entrant in deal.entrants:
                table = await store.tables.load(GUILD, entrant.goes[0].table)
                assert entrant.result(1) == table.deal_result
                assert (late.seed, late.salt, late.rules) == (table.seed, table.salt, table.rules)
                assert late.daily == replace(table.daily, streak=0)
