"""The expert's move for a person, with the reason that the position gives for it."""

from random import Random
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.errors import Refused
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.moves import BID_OF_MOVE, LOOK, REDEAL
from engine.spades.players.bidding import expected_tricks, nil_chance
from engine.spades.players.inference import Reading
from engine.spades.rules import BLIND_NIL, TRICKS, TRUMPS, Bid
from engine.spades.view import View, actions, bids_and_cards

Reason: TypeAlias = Literal[
    "look-first",  # nothing in the score calls for a blind nil
    "blind-nil",  # far enough behind to stake it
    "blind-bid",  # far enough behind to bid the side's contract unseen
    "misdeal",  # the hand is good neither for tricks nor for a nil
    "only-move",
    "bid-nil",  # the hand is likely to avoid every trick
    "nil-gamble",  # a doubtful nil, but the best chance
    "bid-tricks",  # about what the hand should take
    "bid-safe",  # less than the hand might take
    "bid-bold",  # more than the hand is sure of
    "bid-to-win",  # if every bid so far is made, this one wins the match
    "pass-danger",  # on blind nil, pass the card likeliest to take a trick
    "pass-low",  # pass the blind nil a card that is easy to lose
    "keep-nil",  # stay under the trick, or as low as can be
    "shed-danger",  # on nil, lose a card that could take a trick later
    "cover-nil",  # beat the nil partner's card, or give the partner room to duck
    "save-cover",  # keep higher cards for the partner's nil
    "break-nil",  # leave the trick to an opponent's nil, or keep it low ahead of one
    "partner-has-it",  # the partner is winning the trick
    "make-contract",  # go for a trick that the contract needs
    "set-opponents",  # go for a trick that their contract needs
    "duck-bags",  # the contract is made, so stay out of the trick
    "lead-for-ruff",  # the partner has shown out of the suit, and may trump
    "draw-trumps",
    "build-suit",  # lead a loser now, to win tricks later
    "save-winners",  # let this trick go, and keep better cards
    "best-odds",  # no rule of thumb explains it: it did best in the playouts
]

_FAIR_NIL = 0.3
_NEAR = 1.0
"""A bid within this many tricks of the hand's count is a plain one."""


def hint(view: View, rng: Random, effort: float = 1.0) -> tuple[str, Reason]:
    """Raises Refused if the seat has no move to make."""
    if not bids_and_cards(view):
        raise Refused("not-your-turn")
    move = players.choose(view, "expert", rng, effort)
    return move, reason_for(view, move)


def reason_for(view: View, move: str) -> Reason:
    if view.seat is None or view.hand is None:
        return "look-first" if move == LOOK else "blind-bid" if view.blind_bid else "blind-nil"
    if move == REDEAL:
        return "misdeal"
    if view.deal.passing:
        return "pass-danger" if view.deal.bids[view.seat] == BLIND_NIL else "pass-low"
    if len(actions(view)) == 1:
        return "only-move"
    reading = Reading(view.deal, view.seat, view.hand)
    if move in BID_OF_MOVE:
        return _for_bid(reading, BID_OF_MOVE[move], last_deal=view.last_deal)
    card = move.removeprefix("play:")
    if view.deal.opening:
        return "best-odds"
    return _for_a_nil(reading, card) or _for_the_contracts(reading, card)


def _for_bid(r: Reading, bid: Bid, *, last_deal: bool) -> Reason:
    if not isinstance(bid, int):
        return "bid-nil" if nil_chance(r) >= _FAIR_NIL else "nil-gamble"
    deal = r.deal.with_bid(r.seat, bid, looked=True)
    made = [_score_if_made(deal, side) for side in range(len(deal.score))]
    ours = made.pop(r.side)
    ends = ours >= deal.rules.target or (last_deal and not deal.bidding)
    if ends and ours > max(made):
        return "bid-to-win"
    stretch = bid - max(expected_tricks(r), deal.rules.has_nils)
    if abs(stretch) <= _NEAR:
        return "bid-tricks"
    return "bid-bold" if stretch > 0 else "bid-safe"


def _score_if_made(deal: Deal, side: int) -> int:
    rules = deal.rules
    bids = [deal.bids[seat] for seat in rules.seats_of(side)]
    nils = sum(rules.nil_value(bid) for bid in bids if isinstance(bid, str))
    made = deal.contract_points(deal.contract(side)[0], TRICKS, blind=deal.is_blind(side))
    return deal.score[side] + made + nils


def _for_a_nil(r: Reading, card: Card) -> Reason | None:
    suit, wins = r.deck.suit[card], card in r.over
    low = r.lower_out(card) < r.higher_out(card)
    if r.clean_nil(r.seat):
        if not wins:
            return "keep-nil" if suit == r.led or low else "shed-danger"
        return "keep-nil" if r.behind and not r.under and r.higher_out(card) else "best-odds"
    if r.clean_nil(r.partner):
        shelters = not low or r.lacks(r.partner, suit) or suit != (r.led or suit)
        if wins and (r.taker == r.partner or (r.partner in r.behind and shelters)):
            return "cover-nil"
        if not wins and r.taker != r.partner and _keeps_better(r, card):
            return "save-cover"
    for opponent in filter(r.clean_nil, r.opponents):
        if r.taker == opponent and not wins:
            return "break-nil"
        if opponent in r.behind and not r.lacks(opponent, r.led or suit):
            best = card if wins or r.best is None else r.best
            if r.deck.suit[best] == (r.led or suit) and r.lower_out(best) < r.higher_out(best):
                return "break-nil"
    return None


def _for_the_contracts(r: Reading, card: Card) -> Reason:
    left, ours = len(r.hand), r.short_by(r.side)
    needed = 0 < ours <= left and isinstance(r.deal.bids[r.seat], int)
    theirs = [r.short_by(r.deal.rules.sides[seat]) for seat in r.opponents]
    settable = not r.deal.bids_itself and any(0 < short <= left for short in theirs)
    leading = r.led is None
    if card in r.over and not (leading and _lead_will_fall(r, card)):
        return "make-contract" if needed else "set-opponents" if settable else "best-odds"
    if r.taker == r.partner and r.counts(r.partner):
        return "partner-has-it"
    if ours <= 0:
        return "duck-bags" if r.deal.rules.bag_penalty else "best-odds"
    if not leading:
        return "save-winners" if _keeps_better(r, card) else "best-odds"
    if r.can_trump(r.partner, r.deck.suit[card]) and r.counts(r.partner):
        return "lead-for-ruff"
    if r.is_trump(card):
        return "draw-trumps" if r.length(card) > 1 else "best-odds"
    return "build-suit" if needed and r.higher_out(card) else "best-odds"


def _lead_will_fall(r: Reading, card: Card) -> bool:
    """Whether a higher card is out, or somebody who may have a trump cannot follow."""
    suit = r.deck.suit[card]
    too_few_to_go_round = suit != TRUMPS and len(r.out[suit]) < 3 and bool(r.out[TRUMPS])
    ruffed = too_few_to_go_round or any(r.can_trump(seat, suit) for seat in r.opponents)
    return ruffed or r.higher_out(card) > 0


def _keeps_better(r: Reading, card: Card) -> bool:
    return any(r.higher_out(other) < r.higher_out(card) for other in r.legal) or (
        not r.is_trump(card) and any(map(r.is_trump, r.legal))
    )
