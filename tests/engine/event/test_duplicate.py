"""The scoring of a duplicate night, and its cards."""

from dataclasses import replace
from fractions import Fraction

import pytest

from engine.event import course, log, results
from engine.event.formats import format_of
from engine.event.state import Finish
from engine.table.state import Member, Seat
from tests.engine.event.running import begun

TABLES = ((0, 1, 2, 3), (4, 5, 6, 7))


def seated(game, tables=TABLES, deals=1):
    people = sum(team is not None for table in tables for team in table)
    event = begun(game, "duplicate", people, rounds=1, deals=deals)
    event = log.after(event, [log.Seated(0, tables, (), "cards")])
    return log.after(
        event, [log.Placed(n, 9, event.seating(f)) for n, f in enumerate(event.fixtures)]
    )


def played(event, number, deals, experts):
    finishes = {team: Finish(1, False, 0, 0) for team in event.fixtures[number].rivals}
    scored = log.DealsScored(number, deals, experts)
    return log.after(event, [scored, log.Decided(0, number, "played", finishes)])


def pairs(*results):
    return tuple((each, -each, each, -each) for each in results)


def standings(event):
    return {row.team: (row.place, row.share, row.points) for row in format_of(event).standings()}


def test_a_side_is_compared_with_those_who_held_its_cards():
    event = played(seated("spades", deals=2), 0, pairs(50, -100), pairs(50, -120))
    event = played(event, 1, pairs(10, -200), pairs(50, -120))
    # Seat 0 of the first table loses on points, yet it has 1½ of 2 and then 2 of 2.
    assert standings(event) == {
        **dict.fromkeys((5, 7), (1, Fraction(1), 190)),
        **dict.fromkeys((0, 2), (3, Fraction(7, 8), -50)),
        **dict.fromkeys((1, 3), (5, Fraction(1, 8), 50)),
        **dict.fromkeys((4, 6), (7, Fraction(0), -190)),
    }


def test_one_table_is_enough_and_the_experts_take_no_place():
    event = played(seated("hazari", TABLES[:1]), 0, ((200, 100, 60, 0),), ((210, 100, 0, 50),))
    assert standings(event) == {
        2: (1, 1, 60),
        1: (2, Fraction(1, 2), 100),
        0: (3, 0, 200),
        3: (4, 0, 0),
    }
    assert format_of(event).winners() == (2,)


def test_a_computer_that_held_the_cards_is_in_the_comparison():
    event = seated("hazari", (TABLES[0], (4, None, None, None)))
    event = played(event, 0, ((90, 90, 90, 90),), ((0, 0, 180, 180),))
    event = played(event, 1, ((100, 260, 0, 0),), ((0, 0, 180, 180),))
    shares = {team: share for team, (_, share, _) in standings(event).items()}
    assert shares == {4: 1, **dict.fromkeys(range(4), Fraction(1, 2))}


def test_a_missed_deal_gives_nothing_and_is_last_for_the_others():
    event = played(seated("spades"), 0, ((None, -50, 50, -50),), pairs(0))
    event = played(event, 1, ((None, 300, None, 300),), pairs(0))
    table = standings(event)
    assert (table[0][1], table[2][1], table[4][1], table[6][1]) == (0, 1, 0, 0)


def test_nothing_counts_until_the_round_is_over():
    event = played(seated("spades"), 0, pairs(50), pairs(0))
    assert set(standings(event).values()) == {(1, 0, 0)}


def test_a_table_that_the_organiser_decides_gets_three_fifths_and_two():
    event = played(seated("spades"), 0, pairs(50), pairs(0))
    table = standings(log.after(event, [results.awarded(event, 1, [4, 6], "decided", 0)]))
    assert (table[4][1], table[5][1], table[0][1]) == (Fraction(3, 5), Fraction(2, 5), 1)


@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_tables_share_their_cards_unless_one_is_played_again(game):
    def cards(event, number):
        table = format_of(event).new_table(number, (Seat(Member(1, "A")),) * 4, f"fresh{number}")
        return table.seed, table.salt, table.kind.computers_seed

    event = seated(game)
    assert cards(event, 0) == cards(event, 1)
    again = replace(
        event.rounds[0], fixtures=(event.fixtures[0], replace(event.fixtures[1], attempt=1))
    )
    assert cards(replace(event, rounds=(again,)), 1)[0] != cards(event, 1)[0]


def test_each_round_has_the_cards_of_its_own_seed():
    event = begun("hazari", "duplicate", 4)
    [entry] = course.perform(event, course.Duty(0, "round"), 0, "secret")
    assert log.after(event, [entry]).rounds[0].seed == "secret"
    assert "secret" not in repr(entry)
