"""Every sentence of a hint or a review, checked against its position.

The checks are written from the English sentences, and share nothing with the code that picks them
but the pack's order and the legal moves. Where a sentence is certain, they look at all four hands.
"""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from engine.spades.hints import Reason, explain, hint
from engine.spades.reasons import CardReason
from engine.spades.view import bids_and_cards
from tests.engine.spades.mixes import random_mix
from tests.engine.spades.search.tables import CLASSIC, dealt, on_turn, person, states_of

HINTS = 5000


class Facts:
    def __init__(self, state):
        deal = self.deal = state.deal
        self.rules, self.me, self.hands = deal.rules, deal.turn, state.hands
        self.suit, self.rank = deal.rules.deck.suit, deal.rules.deck.rank
        self.hand = state.hands[self.me]
        self.moves = bids_and_cards(on_turn(state))
        self.legal = [move[5:] for move in self.moves if move.startswith("play:")]
        self.unseen = [c for seat in range(4) if seat != self.me for c in state.hands[seat]]
        self.partner = None if self.rules.solo else (self.me + 2) % 4
        self.foes = [seat for seat in range(4) if seat not in (self.me, self.partner)]
        self.table = list(deal.trick.cards)
        self.later = [(self.me + n) % 4 for n in range(1, 4 - len(self.table))]
        self.later_foes = [seat for seat in self.later if seat in self.foes]
        self.taker = None
        if self.table:
            self.taker = (deal.trick.leader + self.table.index(self.top(self.table))) % 4

    def top(self, cards):
        led = self.suit[cards[0]]
        return max(cards, key=lambda c: (self.suit[c] == "S", self.suit[c] == led, self.rank[c]))

    def ahead(self, card):
        return self.top([*self.table, card]) == card

    def of(self, suit, cards):
        return [card for card in cards if self.suit[card] == suit]

    def above(self, card):
        return sum(self.rank[c] > self.rank[card] for c in self.of(self.suit[card], self.unseen))

    def below(self, card):
        return len(self.of(self.suit[card], self.unseen)) - self.above(card)

    def stronger(self, card, other):
        def power(c):
            return self.suit[c] == "S", self.rank[c]

        return power(card) > power(other)

    def out_of(self, seat, suit):
        return not self.of(suit, self.hands[seat])

    def has_shown_out(self, seat, suit):
        tricks = (t for t in (*self.deal.done, self.deal.trick) if t.cards)
        led = (dict(t.by_seat()) for t in tricks if self.suit[t.cards[0]] == suit)
        return any(self.suit[cards[seat]] != suit for cards in led if seat in cards)

    def takers(self, card):
        """The unseen cards that would be ahead if they came next."""
        return {c for c in self.unseen if self.top([*self.table, card, c]) == c}

    def following_takers(self, card):
        return len(self.of(self.suit[[*self.table, card][0]], self.takers(card)))

    def holds(self, card):
        """Whether it does take the trick from the opponents, as the cards really lie."""
        led = self.suit[[*self.table, card][0]]
        answers = (self.of(led, self.hands[seat]) or self.hands[seat] for seat in self.later_foes)
        return self.ahead(card) and not any(self.takers(card) & set(each) for each in answers)

    def nil(self, seat):
        return (
            seat is not None and "nil" in str(self.deal.bids[seat]) and not self.deal.tricks[seat]
        )

    @property
    def later_foe_wants_it(self):
        return not all(map(self.nil, self.later_foes))

    def short(self, seat):
        if self.deal.bids_itself:
            return len(self.hand)
        team = [seat] if self.rules.solo else [seat, (seat + 2) % 4]
        counted = [s for s in team if isinstance(self.deal.bids[s], int)]
        return min(sum(self.deal.bids[s] for s in counted), 13) - sum(
            self.deal.tricks[s] for s in counted
        )

    @property
    def nil_is_broken(self):
        return "nil" in str(self.deal.bids[self.me]) and not self.nil(self.me)

    @property
    def bags_count(self):
        return self.rules.bags != "off" and not self.deal.bids_itself

    @property
    def top_trumps(self):
        return sum(not self.above(card) for card in self.of("S", self.hand))

    def equals(self, card, other):
        same = self.suit[card] == self.suit[other] and self.above(card) == self.above(other)
        return same and self.ahead(card) == self.ahead(other)

    def goes_for_it(self, card, other):
        """Only it is ahead, and nothing cheaper is as sure to stay there."""
        cheaper = [c for c in self.legal if self.ahead(c) and self.stronger(card, c)]
        needed = all(self.later_foes and self.takers(c) > self.takers(card) for c in cheaper)
        return bool(self.table) and self.ahead(card) and not self.ahead(other) and needed

    def stays_low(self, card, other):
        if self.table:
            return not self.ahead(card) and self.ahead(other) and self.taker != self.partner
        lower = self.below(card) < self.below(other) or not self.above(other)
        return self.above(card) > 0 and lower


CARD_CHECKS = {
    "keep-nil": lambda f, c, o: f.nil(f.me) and not f.ahead(c) and f.ahead(o),
    "shed-danger": lambda f, c, o: (
        f.nil(f.me) and not f.ahead(c) and not f.ahead(o) and f.stronger(c, o) and f.below(c)
    ),
    "nil-lowest": lambda f, c, o: (
        f.nil(f.me)
        and f.later
        and f.ahead(o)
        and f.takers(c)
        and (f.takers(c) > f.takers(o) if f.table else f.stays_low(c, o))
    ),
    "nil-lost": lambda f, c, o: (
        f.nil(f.me) and not f.later and all(map(f.ahead, f.legal)) and f.stronger(c, o)
    ),
    "cover-nil": lambda f, c, o: (
        f.nil(f.partner) and f.taker == f.partner and f.ahead(c) and not f.ahead(o)
    ),
    "shelter-nil": lambda f, c, o: (
        f.nil(f.partner)
        and f.partner in f.later
        and f.ahead(c)
        and f.following_takers(c) < f.following_takers(o)
    ),
    "lead-nil-void": lambda f, c, o: (
        f.nil(f.partner)
        and not f.table
        and f.out_of(f.partner, f.suit[c])
        and f.suit[c] != f.suit[o]
    ),
    "save-cover": lambda f, c, o: (
        f.nil(f.partner)
        and f.stronger(o, c)
        and (f.taker != f.partner or f.ahead(c))
        and (f.suit[o] == "S" or not f.has_shown_out(f.partner, f.suit[o]))
    ),
    "break-nil": lambda f, c, o: (
        f.taker in f.foes and f.nil(f.taker) and not f.ahead(c) and f.ahead(o)
    ),
    "press-nil": lambda f, c, o: (
        any(map(f.nil, f.later_foes))
        and f.following_takers(c) > f.below(f.top([*f.table, c]))
        and (f.following_takers(c) > f.following_takers(o) or f.suit[c] != f.suit[o])
    ),
    "keep-low-for-nil": lambda f, c, o: (
        any(map(f.nil, f.foes))
        and f.stronger(c, o)
        and f.below(o) < f.above(o)
        and f.holds(c) == f.holds(o)
    ),
    "broken-nil": lambda f, c, o: f.bags_count and f.nil_is_broken and f.stays_low(c, o),
    "every-trick": lambda f, c, o: f.deal.bids_itself and f.goes_for_it(c, o),
    "partner-has-it": lambda f, c, o: (
        f.table
        and f.taker == f.partner
        and not f.nil(f.partner)
        and not f.ahead(c)
        and f.stronger(o, c)
    ),
    "protect-partner": lambda f, c, o: (
        f.taker == f.partner
        and f.later_foe_wants_it
        and f.goes_for_it(c, o)
        and f.takers(o) > f.takers(c)
    ),
    "make-contract": lambda f, c, o: (
        f.goes_for_it(c, o)
        and not f.deal.bids_itself
        and 0 < f.short(f.me) <= len(f.hand)
        and "nil" not in str(f.deal.bids[f.me])
        and (f.taker != f.partner or "nil" in str(f.deal.bids[f.partner]))
    ),
    "set-opponents": lambda f, c, o: (
        f.goes_for_it(c, o) and f.taker in f.foes and 0 < f.short(f.taker) <= len(f.hand)
    ),
    "win-cheaply": lambda f, c, o: (
        f.ahead(c) and f.ahead(o) and f.stronger(o, c) and f.holds(c) == f.holds(o)
    ),
    "win-surely": lambda f, c, o: (
        f.later_foe_wants_it and f.ahead(c) and f.ahead(o) and f.takers(o) > f.takers(c)
    ),
    "force-high": lambda f, c, o: f.later_foe_wants_it and f.goes_for_it(c, o) and f.takers(c),
    "would-be-beaten": lambda f, c, o: (
        f.later_foe_wants_it
        and f.ahead(o)
        and f.takers(o)
        and (f.suit[o] == "S" or f.below(o) or not f.above(o))
    ),
    "partner-to-come": lambda f, c, o: (
        f.table and f.partner in f.later and f.takers(o) and f.stronger(o, c)
    ),
    "save-winners": lambda f, c, o: f.stronger(o, c) and (f.suit[o] == "S" or f.above(o) <= 2),
    "cannot-win": lambda f, c, o: (
        not any(map(f.ahead, f.legal)) and f.rank[c] == min(f.rank[each] for each in f.legal)
    ),
    "make-void": lambda f, c, o: (
        f.of(f.suit[c], f.hand) == [c]
        and f.suit[c] != "S"
        and f.of("S", f.hand)
        and len(f.of(f.suit[o], f.hand)) > 1
    ),
    "duck-bags": lambda f, c, o: f.bags_count and f.short(f.me) <= 0 and f.stays_low(c, o),
    "enough-winners": lambda f, c, o: (
        f.bags_count and 0 < f.short(f.me) <= f.top_trumps and f.stays_low(c, o)
    ),
    "shed-winner": lambda f, c, o: (
        f.bags_count
        and f.stronger(c, o)
        and f.ahead(c) == f.ahead(o)
        and (f.nil_is_broken or f.short(f.me) <= f.top_trumps + f.ahead(c))
    ),
    "sure-trick": lambda f, c, o: not f.table and f.holds(c) and f.takers(o),
    "cash-winner": lambda f, c, o: (
        not f.table and not f.above(c) and f.suit[c] != "S" and f.of("S", f.unseen)
    ),
    "lead-for-ruff": lambda f, c, o: (
        not f.table
        and f.suit[c] != "S"
        and (f.suit[c] != f.suit[o] or not f.above(o))
        and f.out_of(f.partner, f.suit[c])
        and f.of("S", f.unseen)
        and "nil" not in str(f.deal.bids[f.partner])
    ),
    "avoid-ruff": lambda f, c, o: (
        not f.table
        and f.suit[o] not in ("S", f.suit[c])
        and f.of("S", f.unseen)
        and any(f.out_of(seat, f.suit[o]) and not f.nil(seat) for seat in f.foes)
    ),
    "draw-trumps": lambda f, c, o: (
        not f.table
        and f.suit[c] == "S" != f.suit[o]
        and 0 < len(f.of("S", f.unseen)) < 2 * len(f.of("S", f.hand))
    ),
    "build-suit": lambda f, c, o: (
        not f.table and f.above(c) and any(f.equals(c, each) for each in f.hand if each != c)
    ),
}


def wins_if_all_are_made(f, bid):
    bids = [bid if seat == f.me else each for seat, each in enumerate(f.deal.bids)]
    totals = list(f.deal.score)
    for side in range(len(totals)):
        own = [bids[seat] for seat in range(4) if f.rules.sides[seat] == side]
        contract = min(sum(each for each in own if isinstance(each, int)), 13)
        totals[side] += f.rules.contract_value(contract) * (1 + f.deal.is_blind(side))
        totals[side] += sum(f.rules.nil_value(each) for each in own if isinstance(each, str))
    ours = totals.pop(f.rules.sides[f.me])
    possible = sum(each for each in bids if isinstance(each, int)) <= 13
    return possible and ours > max(totals) and (ours >= f.rules.target or f.rules.deal_limit == 1)


def rough_count(f):
    """A beginner's: aces, kings and queens by their place, and trumps beyond three."""
    tops = [*f.of("S", f.hand), *(card for suit in "CDH" for card in f.of(suit, f.hand)[-2:])]
    honours = sum({0: 1, 1: 0.7, 2: 0.3}.get(f.above(card), 0) for card in tops)
    return honours + max(len(f.of("S", f.hand)) - 3, 0)


def numbers(f):
    return [int(move[4:]) for move in f.moves if move[4:].isdigit()]


def behind(f):
    return f.deal.score[f.rules.sides[f.me]] < max(f.deal.score)


def is_lowest(f, card):
    return all(f.below(c) >= f.below(card) for c in f.of(f.suit[card], f.hand))


def has_better(f, card):
    return any(f.stronger(c, card) or f.above(c) < f.above(card) for c in f.hand)


def needs_no_trick(f):
    return "nil" in str(f.deal.bids[f.me]) or f.short(f.me) <= f.top_trumps


MOVE_CHECKS = {
    "only-move": lambda f, m: len(f.moves) == 1,
    "equal-cards": lambda f, m: all(f.equals(m, each) for each in f.legal),
    "close": lambda f, m: len(f.moves) > 1,
    "best-odds": lambda f, m: len(f.moves) > 1,
    "lead-top": lambda f, m: not f.table and not f.above(m),
    "lead-low": lambda f, m: not f.table and is_lowest(f, m) and has_better(f, m),
    "lead-to-lose": lambda f, m: not f.table and is_lowest(f, m) and needs_no_trick(f),
    "lead-over-nil": lambda f, m: (
        not f.table
        and f.nil(f.partner)
        and all(f.above(c) >= f.above(m) for c in f.of(f.suit[m], f.hand))
    ),
    "play-low": lambda f, m: not f.ahead(m) and is_lowest(f, m) and has_better(f, m),
    "lose-high": lambda f, m: (
        needs_no_trick(f)
        and not f.ahead(m)
        and all(f.ahead(c) or f.above(c) >= f.above(m) for c in f.of(f.suit[m], f.hand))
    ),
    "win-low": lambda f, m: (
        f.table
        and f.ahead(m)
        and not any(f.ahead(c) and f.stronger(m, c) and not f.equals(m, c) for c in f.legal)
    ),
    "look-first": lambda f, m: m == "look",
    "blind-nil": lambda f, m: m == "blind" and behind(f) and not f.rules.blind_bid,
    "blind-bid": lambda f, m: m == "blind" and behind(f) and f.rules.blind_bid,
    "misdeal": lambda f, m: m == "redeal" and rough_count(f) < 4,
    "bid-nil": lambda f, m: m == "nil" and not f.top_trumps and len(f.of("S", f.hand)) < 4,
    "nil-gamble": lambda f, m: m == "nil" and any(f.below(c) > f.above(c) for c in f.hand),
    "nil-unsafe": lambda f, m: (
        m.isdigit() and "bid:nil" in f.moves and any(f.below(c) > f.above(c) for c in f.hand)
    ),
    "bid-tricks": lambda f, m: abs(int(m) - rough_count(f)) <= 3,
    "bid-safe": lambda f, m: int(m) < max(numbers(f)) and int(m) < rough_count(f) + 2,
    "bid-bold": lambda f, m: int(m) > min(numbers(f)) and int(m) > f.top_trumps,
    "bid-least": lambda f, m: int(m) == min(numbers(f)) > f.top_trumps,
    "bid-to-win": lambda f, m: wins_if_all_are_made(f, int(m)),
    "pass-danger": lambda f, m: (
        f.deal.bids[f.me] == "blind nil" and (f.suit[m] == "S" or f.below(m) >= f.above(m))
    ),
    "pass-low": lambda f, m: f.deal.bids[f.partner] == "blind nil" and f.below(m) < f.above(m),
}


def is_true(f, move, reason, other):
    what = move.rpartition(":")[2]
    if reason in MOVE_CHECKS:
        return other is None and MOVE_CHECKS[reason](f, what)
    distinct = other in f.legal and not f.equals(what, other)
    return distinct and CARD_CHECKS[reason](f, what, other)


def told(f, *said):
    return f"{said} with {f.hand} after {f.table}, unseen {f.unseen}, {f.deal.bids} {f.deal.tricks}"


@pytest.fixture(scope="module")
def positions():
    """Half under the classic rules and half under any mix."""
    rng, found = Random(17), []
    while len(found) < HINTS:
        for rules in (CLASSIC, random_mix(rng)):
            states = list(states_of(dealt(rules, rng), person, rng))[:-5]
            found += [state for state in states if bids_and_cards(on_turn(state)) != ("look",)]
    return found[:HINTS]


def test_there_is_a_check_for_every_reason():
    assert CARD_CHECKS.keys() == set(get_args(CardReason))
    assert CARD_CHECKS.keys() | MOVE_CHECKS.keys() == set(get_args(Reason))


def test_the_reasons_of_5000_hints_are_true(positions):
    rng, seen, false = Random(0), Counter(), []
    for state in positions:
        view, f = on_turn(state), Facts(state)
        move, reason = hint(view, rng, 0.01)
        seen[reason] += 1
        other = explain(view, move).other
        forced = len(f.moves) == 1 and move != "redeal"
        if not is_true(f, move, reason, other) or forced != (reason == "only-move"):
            false.append(told(f, move, reason, other))
    assert not false, "\n".join(false[:40])
    assert seen["close"] + seen["best-odds"] < 0.05 * (HINTS - seen["only-move"])
    assert len(seen) > 35


def test_what_a_review_would_say_of_any_two_cards_is_true(positions):
    rng, seen, false = Random(0), set(), []
    for state in positions:
        view, f = on_turn(state), Facts(state)
        for _ in range(3 * (len(f.legal) > 1)):
            better, made = rng.sample(f.moves, 2)
            reason, other = explain(view, better, made)
            seen.add(reason)
            if other not in (None, made[5:]) or not is_true(f, better, reason, other):
                false.append(told(f, better, reason, made))
    assert not false, "\n".join(false[:40])
    assert seen == {*get_args(CardReason), "best-odds"}
