from dataclasses import replace

import pytest

from bot.store.records import TABLE_JSON, table_json
from engine.game import Hint
from engine.table.kinds import Daily, Event, Practice
from engine.table.state import Advice, Claim, Member, Rest
from tests.engine.played import begun, played


@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_a_table_is_read_back_as_it_was_written(game):
    start = begun(game, (1, 2, None, None))
    busy = replace(
        start.with_seat(0, advice=Advice(3, Hint("play:AS", "only-move"))).with_seat(
            2, claim=Claim(Member(2**63 - 1, 'Zoë "\\\n😀'), (0,))
        ),
        rest=Rest(1.5, 1),
        reseeds=((2, "seed"),),
        drafts=((0, "AS,"),),
        daily=Daily(20_000, "secret"),
        event=Event("night:1"),
        practice=Practice("table", 3, 99, 1),
    )
    for table in (start, busy, played(start)[0]):
        assert TABLE_JSON.validate_json(table_json(table)) == replace(table, match=None)
