"""Whatever depends on playing alone changes at the same moment."""

from engine.table import advice, lobby, pacing, presence
from engine.table.view import table_view
from tests.engine.table.tables import PEOPLE, started


def answers(table):
    return {
        table.alone,
        table_view(table, None).alone,
        advice.hints_are_on(table),
        pacing.speed_of(table) is not None,
        lobby.is_rematched_alone(table, PEOPLE[0].id),
    }


def test_somebody_who_is_away_is_company_and_somebody_who_left_is_not():
    two = started(people=2)
    assert answers(started(people=1)) == {True}
    assert answers(two) == {False}
    assert answers(two.with_seat(two.seat_of(PEOPLE[1].id), presence="away")) == {False}
    assert answers(presence.leave(two, PEOPLE[1].id, 0)) == {True}
