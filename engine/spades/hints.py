"""The expert's move for a person, and why it rather than the obvious move, or the one made."""

from collections import Counter
from math import ceil
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card, Cards
from engine.errors import Refused
from engine.game import SEATS
from engine.spades import grade, players
from engine.spades.deal import Deal
from engine.spades.moves import BID_OF_MOVE, LOOK, REDEAL, bid_move, play_move
from engine.spades.plain_rules import PlainRule, plain_rule
from engine.spades.players import normal
from engine.spades.players.bidding import expected_tricks, nil_chance, trick_chances
from engine.spades.players.inference import Reading
from engine.spades.reasons import CardReason, are_equals, contrast, worth
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, TRUMPS, Bid
from engine.spades.view import View, bids_and_cards

Reason: TypeAlias = Literal[
    CardReason,
    PlainRule,
    "look-first",
    "blind-nil",
    "blind-bid",
    "misdeal",
    "only-move",
    "equal-cards",
    "bid-nil",
    "nil-gamble",
    "nil-unsafe",
    "bid-tricks",
    "bid-safe",
    "bid-bold",
    "bid-least",
    "bid-to-win",
    "pass-danger",
    "pass-low",
    "close",  # No rule speaks for it, or for any other move.
    "best-odds",  # No rule tells it from the other move, which measured clearly worse.
]
"""Why a hint's move is good. Each is worded in bot/locales/en/reasons.ftl."""

UNEXPLAINED = ("close", "best-odds")
_ABOUT_THE_OTHER = ("save-cover", "save-winners", "would-be-beaten", "avoid-ruff")
"""These say nothing for the card itself, so a hint gives them last."""
_CLOSE_POINTS, _CLOSE_CHANCE = 3, 0.02
_OBVIOUS_TRIED = 3
_FAIR_NIL = _FAIR_TRICK = 0.3
_NEAR = 0.75
"""A bid within this many tricks of the hand's count is a plain one."""


class Explanation(NamedTuple):
    reason: Reason
    other: Card | None = None
    """The card that it is set against."""


def hint(view: View, rng: Random, effort: float = 1.0) -> tuple[str, Reason]:
    """The expert's move and why; or, if no rule says why, an obvious one that is about as good.

    Raises Refused if the seat has no move to make.
    """
    if not bids_and_cards(view):
        raise Refused("not-your-turn")
    move = players.choose(view, "expert", rng, effort)
    if (reason := reason_for(view, move)) != "close":
        return move, reason
    explained = ((each, reason_for(view, each)) for each in _by_obviousness(view, move))
    obvious = [each for each in explained if each[1] != "close"][:_OBVIOUS_TRIED]
    for other, rule in obvious:
        price = grade.price(view, other, move, rng, effort)
        if price.cost <= _CLOSE_POINTS and price.chance <= _CLOSE_CHANCE:
            return other, rule
    return move, "best-odds" if obvious else "close"


def reason_for(view: View, move: str, made: str | None = None) -> Reason:
    return explain(view, move, made).reason


def explain(view: View, move: str, made: str | None = None) -> Explanation:
    """Why `move` rather than `made`, or without that rather than the obvious move."""
    if view.seat is None or view.hand is None:
        blind: Reason = "blind-bid" if view.blind_bid else "blind-nil"
        return Explanation("look-first" if move == LOOK else blind)
    if move == REDEAL:
        return Explanation("misdeal")
    if len(bids_and_cards(view)) == 1:
        return Explanation("only-move")
    r, card = _reading(view), move.partition(":")[2]
    unexplained: Reason = "close" if made is None else "best-odds"
    if move in BID_OF_MOVE:
        other = None if made is None else BID_OF_MOVE[made]
        reason = _for_bid(r, BID_OF_MOVE[move], other)
        return Explanation(reason or unexplained)
    if view.deal.passing:
        return Explanation(_for_pass(r, card) or unexplained)
    rivals = _obvious(r, card) if made is None else [made.partition(":")[2]]
    found = [Explanation(why, rival) for rival in rivals if (why := contrast(r, card, rival))]
    found.sort(key=lambda each: each.reason in _ABOUT_THE_OTHER)
    if found or not rivals:
        return found[0] if found else Explanation("equal-cards")
    return Explanation((plain_rule(r, card) if made is None else None) or unexplained)


def likeliest_tricks(view: View, move: str) -> Cards:
    """The cards behind a numbered bid, and no more than it counts."""
    bid = BID_OF_MOVE.get(move)
    if view.seat is None or view.hand is None or not isinstance(bid, int):
        return ()
    r = Reading(view.deal, view.seat, view.hand)
    chances = trick_chances(r)
    fair = (card for card, chance in chances.items() if chance >= _FAIR_TRICK)
    worth_less = bid > (expected := expected_tricks(r)) + _NEAR
    most = min(bid - 1, ceil(expected)) if worth_less else bid
    surest = sorted(fair, key=chances.__getitem__, reverse=True)[:most]
    # The count gives a ruff to the lowest trump, but any higher one does as well.
    by_suit = Counter(r.deck.suit[card] for card in surest)
    return tuple(card for suit, count in by_suit.items() for card in r.held[suit][::-1][:count])


def _reading(view: View) -> Reading:
    r = Reading(view.deal, view.seat or 0, view.hand or (), last_deal=view.last_deal)
    for seat in SEATS:
        if view.deal.spades_declared(seat) == sum(map(r.is_trump, view.deal.played_by(seat))):
            r.voids[seat].add(TRUMPS)
    return r


def _by_obviousness(view: View, move: str) -> list[str]:
    """The moves that a learner would think of in the place of this one."""
    r = _reading(view)
    if view.deal.passing:
        return []
    if move in BID_OF_MOVE:
        count = expected_tricks(r)
        others = (each for each in r.open_numbers if each != BID_OF_MOVE[move])
        nearest = sorted(others, key=lambda each: abs(each - count))[:1]
        return [bid_move(bid) for bid in nearest] or [bid_move(NIL)] * r.may_bid_nil
    suit, usual = r.deck.suit[move.removeprefix("play:")], normal.card(r)
    cards = sorted(r.legal, key=lambda c: (r.deck.suit[c] != suit, c != usual, worth(r, c)))
    return list(map(play_move, dict.fromkeys([usual, *cards])))


def _obvious(r: Reading, card: Card) -> list[Card]:
    """The card that a learner would reach for; if that is this one, the others that tempt."""
    others = [each for each in r.legal if not are_equals(r, card, each)]
    others.sort(key=lambda each: worth(r, each))
    if r.best is None:
        usual = normal.card(r)
        # Between two middling cards of one suit, the question is why that suit.
        same_idea = r.deck.suit[usual] == r.deck.suit[card] and r.higher_out(usual) > 0
        if usual in others and not same_idea:
            return [usual]
        return sorted(others, key=lambda each: (each == usual, worth(r, each)), reverse=True)
    alike = [each for each in others if (each in r.over) == (card in r.over)]
    unlike = [each for each in others if each not in alike]
    lower = [each for each in alike if worth(r, each) < worth(r, card)]
    if same_suit := [each for each in lower if r.deck.suit[each] == r.deck.suit[card]]:
        return same_suit[:1]
    if (usual := normal.card(r)) in others:
        return [usual]
    if r.clean_nil(r.seat) and lower:
        return lower[:1]
    return unlike or alike[::-1]


def _for_pass(r: Reading, card: Card) -> Reason | None:
    low = r.lower_out(card) < r.higher_out(card)
    if r.deal.bids[r.seat] == BLIND_NIL:
        return None if low and not r.is_trump(card) else "pass-danger"
    return "pass-low" if low else None


def _for_bid(r: Reading, bid: Bid, other: Bid | None) -> Reason | None:
    if not isinstance(bid, int):
        if not r.open_numbers:
            return None
        return "bid-nil" if nil_chance(r) >= _FAIR_NIL else "nil-gamble"
    if isinstance(other, str) or (len(r.open_numbers) == 1 and r.may_bid_nil):
        return "nil-unsafe" if nil_chance(r) < _FAIR_NIL else None
    count = expected_tricks(r)
    rival = other if other is not None else min(r.open_numbers, key=lambda n: abs(n - count))
    if _wins(r, bid) and (bid <= rival or not _wins(r, rival)):
        return "bid-to-win"
    if bid == r.open_numbers[0] and bid > count + _NEAR:
        return "bid-least"
    if abs(bid - count) <= _NEAR and (other is None or abs(bid - count) < abs(other - count)):
        return "bid-tricks"
    if bid > max(count, rival):
        return "bid-bold"
    return "bid-safe" if bid < min(count, rival) else None


def _wins(r: Reading, bid: int) -> bool:
    """Whether it ends the match in the seat's favour, if all bids so far are made exactly."""
    deal = r.deal.with_bid(r.seat, bid, looked=True)
    if sum(each for each in deal.bids if isinstance(each, int)) > TRICKS:
        return False
    made = [_score_if_made(deal, side) for side in range(len(deal.score))]
    ours = made.pop(r.side)
    unheard = sum(deal.bids[seat] is None for seat in r.opponents)
    ends = ours >= deal.rules.target or (r.last_deal and not deal.bidding)
    return ends and ours > max(made) + 100 * unheard


def _score_if_made(deal: Deal, side: int) -> int:
    rules = deal.rules
    bids = [deal.bids[seat] for seat in rules.seats_of(side)]
    nils = sum(rules.nil_value(bid) for bid in bids if isinstance(bid, str))
    made = deal.contract_points(deal.contract(side)[0], TRICKS, blind=deal.is_blind(side))
    return deal.score[side] + made + nils
