"""Hazari's taps are kept as the arrangement that they come to, and never logged."""

from dataclasses import replace
from random import Random

import pytest

from bot.store.records import TABLE_JSON, table_json
from engine.errors import Refused
from engine.table import endings, play
from engine.table.view import table_view
from tests.engine.table.tables import started


def taps(table):
    return [action for action in table_view(table, 0).actions if action != "up"]


def test_any_number_of_taps_is_stored_in_a_bounded_space_and_survives_a_restart():
    table, rng = started("hazari", people=2), Random(1)
    for _ in range(300):
        table = play.press(table, 1, 1, rng.choice(taps(table)), 0)
        stored = table_json(table)
        assert play.replayed(TABLE_JSON.validate_json(stored), []) == table.match
    assert table.match.last is None
    assert len(table.drafts[0][1]) < 600
    assert table.drafts[0][1][-26:] not in repr((table, table_view(table, 1).seats))


def test_an_older_log_of_taps_is_read_and_played_on_from():
    table, log = started("hazari", people=2), []
    for _ in range(5):
        move = table.engine.move_for(table_view(table, 0).match, taps(table)[len(log)])
        table = play.make_move(table, 0, move, "person", 0)
        log.append(table.match.last)
    assert play.replayed(table, log) == table.match
    for action in ("undo", "undo", "up"):
        table = play.press(table, 1, 1, action, 0)
    log.append(table.match.last)
    assert play.replayed(replace(table, match=None), log) == table.match
    assert play.without_taps(endings.void(table), log) == [log[-1]._replace(number=1)]


def test_up_cannot_be_taken_back_for_ever():
    table = started("hazari", people=2)
    for action in ["up", "down"] * play.MOST_TAKEN_BACK + ["up"]:
        table = play.press(table, 1, 1, action, 0)
    with pytest.raises(Refused, match="taken-back-too-often"):
        play.press(table, 1, 1, "down", 0)
