from collections import Counter
from itertools import combinations
from random import Random

import pytest
import rustworkx

from engine.event import bracket, entering, log
from engine.event.formats import format_of
from engine.event.state import Finish
from tests.engine.event.running import begun, decide_by_lot, step

SIZES = [4, 5, 6, 7, 8, 9, 11, 13, 16, 37, 101, 256]


def partners_in(tables):
    pairs = (frozenset((table[n], table[n + 2])) for table in tables for n in (0, 1))
    return [pair for pair in pairs if None not in pair]


def repeats_can_be_avoided(people, used):
    graph = rustworkx.PyGraph()
    graph.add_nodes_from([*people, *[None] * (-len(people) % 4)])
    for a, b in combinations(graph.node_indices(), 2):
        if graph[a] is not None and frozenset((graph[a], graph[b])) not in used:
            graph.add_edge(a, b, 1)
    return 2 * len(rustworkx.max_weight_matching(graph, True)) == len(graph)


@pytest.mark.parametrize("game", ["spades", "hazari"])
@pytest.mark.parametrize("size", SIZES)
def test_a_night_seats_everybody_once_as_people_come_and_go(game, size):
    rng, used = Random(size), set()
    event = begun(game, "night", size, rounds=6 if size < 100 else 3)
    while not (event := step(event)).closing:
        tables = [fixture.teams for fixture in event.fixtures]
        assert sorted(p for t in tables for p in t if p is not None) == sorted(event.entrants)
        computers = [table.count(None) for table in tables]
        assert sum(computers) < 4
        assert max(computers) - min(computers) <= 1
        if game == "spades" and used & set(partners_in(tables)):
            assert not repeats_can_be_avoided(event.entrants, used)
        used.update(partners_in(tables))
        event = decide_by_lot(event, rng)
        if len(event.entrants) > 4:
            event = log.after(event, entering.leave(event, rng.choice(event.entrants)))
        if rng.random() < 0.6:
            event = log.after(event, entering.join(event, rng.randrange(min(size + 3, 256))))
    assert (event.closing, len(event.rounds)) == ("finished", event.plan.rounds)
    assert event.winners == tuple(
        row.team for row in format_of(event).standings() if row.place == 1
    )


def played_out(event, seed=1):
    rng = Random(seed)
    while not (event := step(event)).closing:
        event = decide_by_lot(event, rng)
    return event


def test_the_computer_goes_round_the_room():
    event = played_out(begun("spades", "night", 11, rounds=4))
    tables = [fixture.teams for fixture in event.played() if None in fixture.teams]
    assert len({table[(table.index(None) + 2) % 4] for table in tables}) == 4
    assert max(Counter(p for table in tables for p in table if p is not None).values()) <= 2


@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_in_a_big_room_nobody_meets_an_opponent_twice(game):
    event = played_out(begun(game, "night", 32, rounds=4))
    met = Counter(
        frozenset((fixture.teams[a], fixture.teams[b]))
        for fixture in event.played()
        for a, b in combinations(range(4), 2)
        if game == "hazari" or b - a != 2
    )
    assert max(met.values()) == 1


@pytest.mark.parametrize("lives", [1, 2])
@pytest.mark.parametrize("game", ["spades", "hazari"])
@pytest.mark.parametrize("size", SIZES)
def test_every_bracket_ends_with_one_winner(game, size, lives):
    rng, event = Random(size), begun(game, "knockout", size, lives=lives)
    while not (event := step(event)).closing:
        seated = [team for fixture in event.fixtures for team in fixture.rivals]
        assert sorted([*seated, *event.rounds[-1].byes]) == sorted(bracket.lives_left(event))
        assert seated
        event = decide_by_lot(event, rng)
        event = log.after(event, entering.leave(event, rng.randrange(size)))
    assert len(event.winners) == 1
    if game == "spades":
        lost = Counter(t for f in event.played() for t, end in f.finishes.items() if not end.won)
        assert {lost[team] for team in event.teams if team not in event.winners} == {lives}
        assert lost[event.winners[0]] < lives


def test_byes_go_to_the_top_seeds_and_the_best_meets_the_worst():
    event = step(begun("spades", "knockout", 12))
    assert event.rounds[0].byes == (0, 2)
    assert [fixture.rivals for fixture in event.fixtures] == [[6, 8], [4, 10]]
    event = step(begun("hazari", "knockout", 11))
    assert event.rounds[0].byes == (0, 1, 2, 3)
    assert [fixture.rivals for fixture in event.fixtures] == [[4, 7, 8], [5, 6, 9, 10]]


@pytest.mark.parametrize("pairs", [2, 5, 6, 16])
def test_in_a_league_every_pair_meets_once(pairs):
    event = played_out(begun("spades", "league", 2 * pairs))
    met = sorted(tuple(sorted(fixture.rivals)) for fixture in event.played())
    assert met == list(combinations(sorted(event.teams), 2))


@pytest.mark.parametrize("pairs", [9, 128])
def test_with_few_rounds_a_league_pairs_equals_and_has_no_rematch(pairs):
    event = played_out(begun("spades", "league", 2 * pairs, rounds=4))
    assert format_of(event).round_count() == len(event.rounds) == 4
    assert max(Counter(frozenset(fixture.rivals) for fixture in event.played()).values()) == 1
    byes = [team for each in event.rounds for team in each.byes]
    assert len(set(byes)) == len(byes) == 4 * (pairs % 2)
    won = {t for f in event.rounds[0].fixtures for t, finish in f.finishes.items() if finish.won}
    uneven = [f for f in event.rounds[1].fixtures if len(won & set(f.rivals)) == 1]
    assert len(uneven) <= 2 * (pairs % 2)


def with_results(event, *results):
    for winner, loser, margin in results:
        finishes = {winner: Finish(1, True, 0, margin), loser: Finish(2, False, 0, -margin)}
        table = (winner, loser) * 2
        event = log.after(event, [log.Seated(0, (table,)), log.Decided(0, 0, "played", finishes)])
    return [(row.place, row.team, row.tie_break) for row in format_of(event).standings()]


def test_a_leagues_tie_is_broken_by_the_games_between_and_then_by_the_difference():
    event = begun("spades", "league", 8)
    assert with_results(event, (0, 4, 300), (2, 0, 10), (0, 6, 300), (2, 6, 10))[:2] == [
        (1, 2, "meetings"),
        (2, 0, None),
    ]
    assert with_results(event, (0, 2, 10), (2, 4, 50), (4, 0, 20))[:3] == [
        (1, 2, "margin"),
        (2, 0, "margin"),
        (3, 4, None),
    ]
    assert with_results(event, (0, 2, 10), (4, 6, 10))[:2] == [(1, 0, None), (1, 4, None)]
