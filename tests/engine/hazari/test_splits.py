"""The searches over a hand's splits, against trying every one of them."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.cards import PACK, RANKS
from engine.hazari.groups import strength
from engine.hazari.menu import strongest_first, unbeaten_splits
from engine.hazari.players import expert
from engine.hazari.players.odds import SHIPPED, Odds
from engine.hazari.rules import points_of
from engine.hazari.splits import groups_of, nearest_legal, out_of_order

HANDS = [
    *(tuple(Random(seed).sample(PACK, 13)) for seed in range(6)),
    tuple(rank + "S" for rank in RANKS),
    (*(rank + suit for rank in "AKQ" for suit in "CDHS"), "2C"),
    (*(rank + suit for rank in "A23" for suit in "CDHS"), "4C"),
]
known_strength = cache(strength)


def strengths(groups):
    return tuple(map(known_strength, groups))


@cache
def every_legal_split(hand):
    def splits(left, limit):
        if len(left) == 4:
            return [(left,)] if known_strength(left) <= limit else []
        return [
            (three, *rest)
            for three in combinations(left, 3)
            if (own := known_strength(three)) <= limit
            for rest in splits(tuple([card for card in left if card not in three]), own)
        ]

    return splits(hand, float("inf"))


@pytest.mark.parametrize("hand", HANDS, ids="".join)
def test_the_menu_is_the_unbeaten_splits_and_opens_on_the_strongest(hand):
    unbeaten = []
    for own in sorted(set(map(strengths, every_legal_split(hand))), reverse=True):
        if not any(all(map(int.__ge__, other, own)) for other in unbeaten):
            unbeaten.append(own)
    menu = unbeaten_splits(hand)
    assert [strengths(groups_of(split)) for split in menu] == unbeaten
    assert all(sorted(split) == sorted(hand) for split in menu)
    assert strengths(groups_of(strongest_first(hand))) == unbeaten[0]


@pytest.mark.parametrize("hand", HANDS, ids="".join)
def test_the_expert_finds_the_split_with_the_most_expected_points(hand):
    odds = Odds.read(SHIPPED)

    @cache
    def worth(number, group):
        own = known_strength(group)
        return odds.chance[number][own] * points_of(group) + odds.captured[number][own]

    def expected(groups):
        return sum(map(worth, range(4), groups))

    split = expert.arrange(hand)
    assert out_of_order(split) is None
    assert expected(groups_of(split)) == max(map(expected, every_legal_split(hand)))
    assert expert.arrange(hand[::-1]) == split


def test_the_opening_split_is_the_first_on_the_menu():
    for seed in range(150):
        hand = tuple(Random(seed).sample(PACK, 13))
        assert strongest_first(hand) == unbeaten_splits(hand)[0]


def test_fixing_gives_a_legal_split_with_no_group_weaker():
    rng = Random(0)
    for _ in range(1000):
        split = tuple(rng.sample(PACK, 13))
        fixed = nearest_legal(split)
        assert sorted(fixed) == sorted(split)
        assert out_of_order(fixed) is None
        assert nearest_legal(fixed) == fixed
        before = sorted(strengths(groups_of(split)), reverse=True)
        assert all(map(int.__ge__, strengths(groups_of(fixed)), before))


def test_fixing_looks_again_when_the_spare_strengthens_the_last_group():
    split = ("AS", "AH", "AD", "JC", "JD", "4H", "9H", "8S", "2D", "KS", "KH", "KD", "7C")
    assert out_of_order(split) == (3, 2)
    assert [" ".join(group) for group in groups_of(nearest_legal(split))] == [
        "AS AH AD",
        "KD KH KS",
        "9H 8S 7C",
        "JC JD 4H 2D",
    ]
