from collections import Counter
from itertools import combinations, pairwise

import pytest

from engine.cards import PACK
from engine.hazari.deal import Round
from engine.hazari.groups import Kind, describe, strength, tidy
from engine.hazari.rules import points_of


def cards(text):
    return tuple(text.split())


def test_the_22100_groups_fall_into_the_counts_of_the_rules():
    groups = list(combinations(PACK, 3))
    assert Counter(describe(group).kind for group in groups) == {
        Kind.TROY: 52,
        Kind.COLOUR_RUN: 48,
        Kind.RUN: 720,
        Kind.COLOUR: 1096,
        Kind.PAIR: 3744,
        Kind.INDI: 16440,
    }
    assert set(map(strength, groups)) == set(range(741))
    assert points_of(PACK) == 360


def test_each_rung_of_the_ladder_beats_the_next():
    ladder = (
        "AS AH AD, 2S 2H 2D, AS KS QS, AS 2S 3S, KS QS JS, 4S 3S 2S, AS KH QS, AS 2H 3S, "
        "KS QH JS, 4S 3H 2S, AS KS JS, AS KS 2S, KS 9S 2S, KS 8S 7S, 5S 3S 2S, AS AH KS, "
        "AS AH 2S, KS KH AS, 2S 2H 3S, AS KH JS, AS KH 2S, 5S 3H 2S"
    )
    for higher, lower in pairwise(ladder.split(", ")):
        assert strength(cards(higher)) > strength(cards(lower)), (higher, lower)


@pytest.mark.parametrize(
    ("group", "kind", "ranks", "tidied"),
    [
        ("7C 9C 8C", Kind.COLOUR_RUN, "987", "9C 8C 7C"),
        ("3D 2C AS", Kind.RUN, "A23", "AS 2C 3D"),
        ("2C KD AS", Kind.INDI, "AK2", "AS KD 2C"),
        ("3D QC 5S 5D", Kind.PAIR, "55Q", "5D 5S QC 3D"),
        ("AS 2H 9H 4H", Kind.COLOUR, "942", "9H 4H 2H AS"),
    ],
)
def test_a_group_is_described_by_its_best_three(group, kind, ranks, tidied):
    assert describe(cards(group)) == (kind, ranks)
    assert tidy(cards(group)) == cards(tidied)


@pytest.mark.parametrize(
    ("thrown", "taker", "points", "tie"),
    [
        ("AH KH QH, 6S 7S 8S, AD KD QD, 5H 5C JH", 1, 95, True),
        ("KC 8C 3C, 6H 3H 9H, QD 9D 9C, KS 9S 2S", 2, 75, False),
        ("9C 9D KS QH, 9H 9S KD 2C, 7C 5D 4H 2S, 7D 5H 4S 2D", 0, 95, True),
    ],
)
def test_who_takes_a_round_led_by_seat_3(thrown, taker, points, tie):
    result = Round.thrown(3, tuple(map(cards, thrown.split(", "))))
    assert (result.taker, result.points, result.won_on_tie) == (taker, points, tie)
