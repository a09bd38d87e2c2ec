from dataclasses import replace

import pytest

from engine.challenge.dealing import Cards
from engine.challenge.state import Challenge, Terms
from engine.challenge.tables import table_for
from engine.errors import Refused
from engine.table import endings, lobby, takeover
from engine.table.duties import duties
from engine.table.kinds import DAY_SECONDS, Event
from engine.table.view import table_view
from tests.engine.table.tables import PEOPLE, ended, opened, started, underway, until

CARDS = Cards("seed", "0", "the computers' seed")
DAILY = table_for(Challenge("d", "spades", 1, 0, Terms(), (CARDS,), 0, day=0), 1, PEOPLE[0], 2, 0)
EVENT = replace(started(), event=Event("night"))


@pytest.mark.parametrize("table", [DAILY, EVENT], ids=["daily", "event"])
def test_locked_seats_allow_no_join_takeover_or_rematch(table):
    with pytest.raises(Refused, match="not-invited"):
        lobby.join(replace(opened(), daily=table.daily, event=table.event), PEOPLE[1], None, 0)
    with pytest.raises(Refused, match="not-invited"):
        takeover.ask(table, PEOPLE[1], 1)
    with pytest.raises(Refused, match="unknown-button"):
        lobby.rematch_lobby(endings.void(table), "next", "seed", "next seed")


def test_a_daily_deal_has_no_clock_but_the_days_end():
    def due(table):
        on_turn = until(table, lambda t: t.match.progress.waiting == (0,))
        return {duty.kind for duty in duties(on_turn, 0)}

    assert (due(DAILY), due(EVENT)) == ({"close"}, {"remind", "cover"})


def test_a_daily_deal_has_no_results_however_it_ends():
    played, stopped = until(DAILY, ended), endings.stop(until(DAILY, underway), 1, moderator=False)
    assert [(t.ending, t.results) for t in (played, stopped)] == [("played", ()), ("void", ())]
    assert len(endings.stop(until(EVENT, underway), 1, moderator=False).results) == 4


def test_a_daily_deal_keeps_its_secrets_until_the_day_is_over():
    with pytest.raises(Refused, match="review-tomorrow"):
        DAILY.kind.require_reviewable(DAY_SECONDS - 1)
    DAILY.kind.require_reviewable(DAY_SECONDS)
    view = table_view(until(DAILY, ended), 0)
    assert (view.kind, view.day_ends, view.seed) == ("daily", DAY_SECONDS, None)
