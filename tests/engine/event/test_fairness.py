"""An organiser's limits, Ready, and pairings and ties that people can believe."""

from collections import Counter

import pytest

from bot.ui.events import public
from engine.errors import Refused
from engine.event import course, entering, log, readiness
from engine.event.formats import format_of
from engine.event.state import Finish
from engine.table.state import DAY_SECONDS
from tests.bot.ui.test_event_screens import scene_of
from tests.bot.ui.test_samples import text_of
from tests.engine.event.running import begun, settle, signed_up, step
from tests.engine.event.test_formats import played_out

SWISS = [(pairs, rounds) for pairs in range(4, 13) for rounds in range(pairs // 2, pairs)]


@pytest.mark.parametrize(("pairs", "rounds"), [*SWISS, (15, 14), (18, 15)])
def test_a_swiss_league_has_no_rematch_and_no_second_bye(pairs, rounds):
    start = begun("spades", "league", 2 * pairs, rounds=rounds)
    for seed in range(12 if pairs < 7 else 1):
        event = played_out(start, seed)
        met = Counter(frozenset(fixture.rivals) for fixture in event.played())
        byes = Counter(team for each in event.rounds for team in each.byes)
        assert len(event.rounds) == rounds
        assert {*met.values(), *byes.values()} == {1}


def played(event, number, *order):
    fixture = event.fixtures[number]
    finishes = {
        team: Finish(place, place == 1, 400 // place) for place, team in enumerate(order, 1)
    }
    placed = log.Placed(number, 5, event.seating(fixture))
    return log.after(event, [placed, log.Decided(0, number, "played", finishes)])


@pytest.mark.parametrize("stage", ["waiting", "placed", "over"])
def test_nobody_replays_or_decides_their_own_sides_table(stage):
    event = step(begun("spades", "league", 4))
    if stage == "placed":
        event = log.after(event, [log.Left(0), log.Placed(0, 5, (1, 2, None, 3))])
    if stage == "over":
        event = played(event, 0, 2, 0)
    with pytest.raises(Refused, match="event-own-side"):
        entering.decide(event, 0, (1, 0), [0], 0, manager=True)
    with pytest.raises(Refused, match="event-own-side"):
        entering.replay(event, 0, (1, 0), 0, manager=True)


def test_nobody_drops_or_replaces_their_opponent():
    event = step(begun("spades", "knockout", 4))
    for act in (lambda: entering.drop(event, 0, 2), lambda: entering.swap(event, 0, 2, 9)):
        with pytest.raises(Refused, match="event-own-side"):
            act()


@pytest.mark.parametrize(
    ("by", "manager", "chore"), [(50, 1, "void"), (50, 0, "release"), (2, 1, "release")]
)
def test_only_a_manager_who_is_not_playing_voids_a_match(by, manager, chore):
    event = settle(begun("spades", "knockout", 8))
    event = log.after(event, [log.Placed(0, 5, event.seating(event.fixtures[0]))])
    event = log.after(event, entering.replay(event, by, (1, 0), 0, manager=bool(manager)))
    assert [each.kind for each in event.chores] == [chore]


def test_an_organiser_gains_no_title_by_dropping_the_leader_or_ending_while_ahead():
    event = played(step(begun("hazari", "night", 4, rounds=2)), 0, 0, 1, 2, 3)
    assert log.after(event, entering.end(event, 50)).champions == [0]
    assert log.after(event, entering.end(event, 0)).champions == []
    for by, champions in ((50, [1]), (1, [])):
        dropped = log.after(event, entering.drop(event, by, 0))
        assert log.after(dropped, entering.end(dropped, 50)).champions == champions


def test_a_decided_table_and_a_replacement_win_no_title_without_play():
    event = step(begun("hazari", "night", 4, rounds=1))
    decided = step(log.after(event, entering.decide(event, 50, (1, 0), [3], 0)))
    assert (decided.winners, decided.champions) == ((3,), [])
    event = played(event, 0, 0, 1, 2, 3)
    assert step(log.after(event, entering.swap(event, 50, 0, 50))).champions == []


def test_add_in_a_knockout_gives_a_live_place_or_a_refusal():
    event = step(begun("spades", "knockout", 7))
    number = event.fixture_of(6)
    [rival] = set(event.fixtures[number].rivals) - {6}
    assert log.after(event, entering.add(event, 50, 9)).teams[6] == (6, 9)
    event = played(event, number, rival, 6)
    with pytest.raises(Refused, match="event-no-place"):
        entering.add(event, 50, 9)
    with pytest.raises(Refused, match="event-side-is-out"):
        entering.swap(event, 50, 6, 9)


def ready(event, now, *people):
    for person in people:
        event = log.after(event, entering.ready(event, person, now, ready=True))
    return event


def test_a_ready_lapses_in_a_quarter_of_an_hour_even_if_no_timer_ran():
    event = ready(settle(begun("spades", "league", 4)), 0, 0, 1)
    assert ready(event, 899, 2, 3).awaited(ready(event, 899, 2, 3).fixtures[0]) == ()
    late = ready(event, 900, 2, 3)
    assert late.awaited(late.fixtures[0]) == (0, 1)
    assert settle(late, 7 * DAY_SECONDS).winners == ()
    assert settle(event, 7 * DAY_SECONDS).winners == (0,)
    assert readiness.lapses(event, 899) == []


def test_ready_pings_each_of_the_others_at_most_once_an_hour():
    event = settle(begun("spades", "league", 4))
    for minute in range(61):
        event = ready(event, 60 * minute, 0)
        event = log.after(event, entering.ready(event, 0, 60 * minute, ready=False))
    assert [set(chore.people) for chore in event.chores] == [{1, 2, 3}] * 2


@pytest.mark.parametrize("going", ["leave", "drop", "another"])
def test_a_partner_who_is_left_is_told_once(going):
    event = signed_up("spades", "league", 3)
    for person, partner in ((0, 1), (1, 0)):
        event = log.after(event, entering.wish(event, person, partner))
    acts = {
        "leave": lambda: entering.leave(event, 0),
        "drop": lambda: entering.drop(event, 50, 0),
        "another": lambda: entering.wish(event, 0, 2),
    }
    event = log.after(event, acts[going]())
    event = log.after(event, [log.Joined(0)])
    for partner in (1, None):
        event = log.after(event, entering.wish(event, 0, partner))
    assert [chore.people for chore in event.chores if chore.kind == "partner-left"] == [(1,)]


def test_a_start_is_missed_only_after_an_hour():
    event = signed_up("hazari", "night", 4, starts=3600)
    assert course.overtaken(event, 7200) == []
    event = settle(log.after(event, course.overtaken(event, 30 * DAY_SECONDS)), 30 * DAY_SECONDS)
    assert course.next_duty(event, 1) == course.Duty(44 * DAY_SECONDS, "expire")


def test_a_league_of_two_pairs_says_its_true_number_of_rounds():
    before = text_of(public.event_message(scene_of(signed_up("spades", "league", 4, rounds=10))))
    assert "at most 10 rounds" in before
    assert "1 round ·" in text_of(
        public.event_message(scene_of(begun("spades", "league", 4, rounds=10)))
    )


def test_a_hazari_leagues_tie_gives_the_reason_that_parted_each_place():
    event = step(begun("hazari", "league", 4, rounds=1))
    ends = {0: (1, 85), 1: (2, -105), 2: (3, -85), 3: (3, -200)}
    finishes = {
        team: Finish(place, place == 1, 0, margin) for team, (place, margin) in ends.items()
    }
    event = log.after(event, [log.Decided(0, 0, "played", finishes)])
    assert [row.margin for row in format_of(event).standings()] == [85, -105, -85, -200]
    told = text_of(public.event_message(scene_of(event)))
    assert "The games between them broke the tie for place 2, 3." in told
    assert "Point difference broke the tie for place 3, 4." in told


def test_a_bracket_names_people_in_every_round_and_has_no_picture():
    event = step(begun("spades", "knockout", 8))
    event = step(played(played(event, 0, 0, 6), 1, 2, 4))
    message = public.event_message(scene_of(event))
    assert not message.files
    assert all(f"P{person}" in text_of(message) for person in range(8))
