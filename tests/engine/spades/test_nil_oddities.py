"""What a partner is told of the cards played while a nil is alive."""

from collections import Counter
from random import Random

import pytest

from engine.spades.nil_oddities import NilOddity, nil_oddities
from engine.spades.oddities import oddities
from engine.spades.view import view_of
from tests.engine.spades.search.tables import CLASSIC, at_random, dealt, states_of
from tests.engine.spades.test_oddities import after

UNCOVERED = "left-nil-uncovered"


@pytest.mark.parametrize(
    ("plays", "nil", "hand", "odd"),
    [
        ("9C 2C 3C 4C", 0, "", (2, "3C", UNCOVERED, "maybe-forced")),
        ("9C 2C 3C 4C", 0, "TC KC", (2, "3C", UNCOVERED, "had-cover", "TC")),
        ("9C 2C 3D 4C", 0, "2S", (2, "3D", UNCOVERED, "had-cover", "2S")),
        ("2C 3C 4C 9C", 3, "5C KC", (1, "3C", UNCOVERED, "save-cover", "KC")),
        ("2C 3C 9C 4C", 2, "5C AS", (0, "2C", UNCOVERED, "led-unseen")),
        ("2C AC KC 4C", 2, "3C", (2, "KC", "threw-top-card", "own-nil")),
        ("9C 2C 3C 4C", 0, "KC", (3, "4C", "declined-trick", "break-nil")),
        ("9C 2C 3C 4C", 1, "KC", (3, "4C", "declined-trick", "save-cover", "KC")),
        ("2C AC KC 4C", 3, "3C", (2, "KC", "threw-top-card", "keep-low-for-nil", "3C")),
    ],
)
def test_each_is_named_with_its_reason(plays, nil, hand, odd):
    seat, bids = odd[0], tuple("nil" if each == nil else 3 for each in range(4))
    told = nil_oddities(after(plays, seat, hand, bids), 0)
    assert [each for each in told if each.seat == seat] == [NilOddity(*odd)]


def test_a_partner_with_a_nil_of_its_own_is_not_expected_to_cover():
    told = nil_oddities(after("9C 2C 3C 4C", 2, "KC", ("nil", 3, "nil", 3)), 0)
    assert NilOddity(2, "3C", UNCOVERED, "own-nil") in told


def nil_or_random(view, rng):
    if view.deal.bidding:
        return "bid:nil" if view.seat == 0 else "bid:3"
    return at_random(view, rng)


def takes_it(cards):
    return max(cards, key=lambda c: (c[1] == "S", c[1] == cards[0][1], "23456789TJQKA".index(c[0])))


def test_a_broken_nil_hears_whether_its_partner_could_have_covered():
    reasons = Counter()
    for rng in map(Random, range(120)):
        states = list(states_of(dealt(CLASSIC, rng), nil_or_random, rng))
        view = view_of(states[-1], 0)
        told = [(n, odd) for n in range(13) for odd in nil_oddities(view, n) if odd.seat == 2]
        uncovered = [(n, odd) for n, odd in told if odd.kind == UNCOVERED]
        first_taken = [n for n, trick in enumerate(view.deal.done) if trick.taker == 0][:1]
        assert [n for n, _ in uncovered] == first_taken
        assert not [n for n, _ in told if oddities(view, n)]
        for n, odd in uncovered:
            before = [s for s in states if len(s.deal.done) == n and s.deal.turn == 2][-1]
            cards = view.deal.done[n].cards
            legal = before.deal.legal_cards(before.hands[2])
            tricks = {c: [c if each == odd.card else each for each in cards] for c in legal}
            same_lead = {c: trick for c, trick in tricks.items() if trick[0][1] == cards[0][1]}
            covers = [c for c, trick in same_lead.items() if takes_it(trick) == c]
            assert odd.kept in (covers or [None])
            reasons[odd.why] += 1
    assert set(reasons) == {"had-cover", "had-no-cover", "save-cover", "led-unseen"}


def test_only_a_card_that_the_viewer_has_seen_is_named():
    named = 0
    for rng in map(Random, range(30)):
        for state in list(states_of(dealt(CLASSIC, rng), nil_or_random, rng))[::5]:
            seen = {card for _, card in state.deal.plays} | set(state.hands[0])
            view = view_of(state, 0)
            kept = {o.kept for n in range(len(view.deal.done)) for o in nil_oddities(view, n)}
            assert kept - {None} <= seen
            named += len(kept - {None})
    assert named
