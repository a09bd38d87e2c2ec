"""Odd-looking cards, as one seat can tell them."""

from collections import Counter
from random import Random

import pytest

from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.oddities import Oddity, oddities
from engine.spades.view import View, view_of
from tests.engine.spades.search.foolish import KINDS, foolish_moves
from tests.engine.spades.search.tables import (
    CLASSIC,
    at_random,
    dealt,
    normal,
    random_deal,
    states_of,
)


def after(plays, seat=0, hand="", bids=(3, 3, 3, 3)):
    deal = Deal.begin(CLASSIC, 3, (0, 0), (0, 0))._replace(bids=bids)
    for card in plays.split():
        deal = deal.with_card(card)
    return View(seat, tuple(hand.split()), deal)


@pytest.mark.parametrize(
    ("plays", "seat", "hand", "odd"),
    [
        ("AC 2C 3S 4C", 0, "", (2, "3S", "took-partners-trick", "maybe-forced")),
        ("AC 2C 3S 4C", 2, "5D", (2, "3S", "took-partners-trick", "no-rule")),
        ("2C AC KC 4C", 0, "", (2, "KC", "threw-top-card", "maybe-forced")),
        ("2C AC KC 4C", 2, "3C", (2, "KC", "threw-top-card", "no-rule")),
        ("2C AC KC 4C", 2, "3C QS KS AS JS TS 9S", (2, "KC", "threw-top-card", "avoid-bags")),
        ("9C 2C 3C 4C", 3, "AC", (3, "4C", "declined-trick", "keep-high-card")),
        ("9C 2C 3C 4C", 3, "TC", (3, "4C", "declined-trick", "no-rule")),
        ("9C 2C 3C 4D", 3, "2S", (3, "4D", "declined-trick", "keep-trumps")),
        ("9C 2C 3C AC", 3, "TC", (3, "AC", "won-dearly", "no-rule")),
    ],
)
def test_an_odd_card_is_named_with_a_reason(plays, seat, hand, odd):
    assert oddities(after(plays, seat, hand)) == (Oddity(*odd),)


TRUMPED_LAST = "9C 2C 3C 9S"


@pytest.mark.parametrize(
    ("level", "bids", "why"),
    [
        ("easy", (3, 3, 3, 3), ("wasted", "2S")),
        ("normal", (3, 3, 3, 3), ("rule-of-thumb", None)),
        ("expert", (3, 3, 3, 3), ("no-rule", None)),
        # No top trump covers anything here: the trick itself makes the contract.
        ("expert", (3, 0, 3, 1), ("made-contract", None)),
        ("easy", (3, 0, 3, 1), ("wasted", "2S")),
    ],
)
def test_a_reason_is_given_only_by_a_player_who_had_it(level, bids, why):
    [odd] = oddities(after(TRUMPED_LAST, 3, "2S", bids), level=level)
    assert odd == Oddity(3, "9S", "won-dearly", *why)


def test_easy_is_never_credited_with_a_plan():
    def easy(view, rng):
        return players.choose(view, "easy", rng)

    told = set()
    for rng in map(Random, range(30)):
        view = view_of(list(states_of(dealt(CLASSIC, rng), easy, rng))[-1], 0)
        told |= {odd.why for trick in range(13) for odd in oddities(view, trick, "easy")}
    assert {"wasted"} <= told <= {"wasted", "no-plan", "maybe-forced"}


@pytest.mark.parametrize("plays", ["", "9C 2C", "9C 2C 3C 4C", "9C 2C 3C AC"])
def test_nothing_is_told_that_only_a_hidden_card_would_show(plays):
    assert oddities(after(plays)) == ()


def test_a_card_is_not_called_the_top_while_its_player_holds_a_higher():
    assert oddities(after("2C AC QC 4C", 2, "3C KC")) == ()


def test_nothing_is_odd_while_a_nil_is_alive():
    assert oddities(after("AC 2C 3S 4C", bids=(3, "nil", 3, 3))) == ()


def careless(view, rng):
    return (normal if view.deal.bidding else at_random)(view, rng)


def test_a_finished_deal_shows_what_an_independent_count_finds():
    kinds = Counter()
    for rng in map(Random, range(60)):
        *_, last = states_of(dealt(CLASSIC, rng), careless, rng)
        plays = last.deal.plays
        counted = {plays[index]: kind for index, kind in foolish_moves(last.deal.bids, plays)}
        view = view_of(last, 0)
        told = {odd[:2]: odd.kind for trick in range(13) for odd in oddities(view, trick)}
        assert told.keys() <= counted.keys()
        # The count also takes in a card that no unseen card tells from the lower one held.
        assert {counted[play] for play in counted.keys() - told} <= {"threw-top-card", "won-dearly"}
        kinds.update(told.values())
    assert set(kinds) == set(KINDS)


def test_any_rules_and_any_viewer_get_cards_of_the_trick_asked_for():
    for seed in range(20):
        for state in random_deal(seed)[-40::7]:
            for seat in (None, seed % 4):
                odd = {oddity[:2] for oddity in oddities(view_of(state, seat))}
                assert odd <= set(state.deal.done[-1].by_seat())
