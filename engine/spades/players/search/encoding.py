"""Turn a seat's view into the search's numbers, and its answers back into moves."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.cards import SUITS, Card
from engine.game import SEATS
from engine.spades.bids import open_bids
from engine.spades.deal import Deal
from engine.spades.moves import LOOK, bid_move, play_move
from engine.spades.players.search.masks import LANE
from engine.spades.players.search.records import (
    BLIND_BID,
    NIL_BID,
    NO_BAG_LIMIT,
    NO_BID,
    NO_LIMIT,
    PLAYS,
    PROBLEM,
    UNDECLARED,
    USUAL_BID,
    Problem,
)
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, TRUMPS, Bid, Deck, SpadesRules
from engine.spades.view import View

BID_CODES: dict[Bid | None, int] = {None: NO_BID, NIL: NIL_BID, BLIND_NIL: BLIND_BID}
BID_CODES |= {number: number for number in range(TRICKS + 1)}
_BID_MOVES = {code: bid_move(bid) for bid, code in BID_CODES.items() if bid is not None}
_BID_MOVES[USUAL_BID] = LOOK
_FAR = 5000
"""More points than any deal can bridge."""
_SOLO_NIL = -1.5
"""Nobody covers it."""
_SUICIDE_NIL = 2.5
"""It need only be likelier than the partner's."""
_BIDS_FOR_EVERY_TRICK = (4, 4, 3, 3)
"""In a deal that bids itself: contracts that cannot both be made, so that all play for tricks."""


class Numbering:
    """The bit that stands for each card of a deck."""

    def __init__(self, deck: Deck) -> None:
        self.number: dict[Card, int] = {}
        for lane, suit in enumerate(TRUMPS + SUITS.replace(TRUMPS, "")):
            cards = [card for card in reversed(deck.cards) if deck.suit[card] == suit]
            self.number |= {card: LANE * lane + place for place, card in enumerate(cards)}
        self.card = {number: card for card, number in self.number.items()}
        self.deck = self.mask(deck.cards)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum([1 << self.number[card] for card in cards])


numbering = cache(Numbering)


def encode(view: View, moves: Iterable[str]) -> Problem:
    assert view.seat is not None
    deal, rules = view.deal, view.deal.rules
    cards, codes = numbering(rules.deck), _codes(rules.deck)
    plays = [cards.number[card] for trick in (*deal.done, deal.trick) for card in trick.cards]
    no_side = [0] * (4 - len(deal.score))
    # Only distances matter, so scores of any size are measured from the seat's own.
    own = deal.score[rules.sides[view.seat]]

    def distance(score: int) -> int:
        return max(-_FAR, min(score - own, _FAR))

    def left(most: int | None, so_far: tuple[int, ...]) -> list[int]:
        return [*(max(most - n, 0) if most else NO_LIMIT for n in so_far), *no_side]

    bag_penalty = 0 if deal.bids_itself else rules.bag_penalty
    blind = [seat for seat in SEATS if deal.is_blind(rules.sides[seat])]
    return Problem(
        deck=cards.deck,
        side_of=rules.sides,
        sides=len(deal.score),
        target=distance(rules.target),
        floor=-2 * _FAR if rules.floor is None else distance(rules.floor),
        deals_left=_deals_left(view),
        boston=rules.boston,
        sets_left=left(rules.sets, deal.sets),
        running_left=left(rules.sets_running, deal.running),
        running_limit=rules.sets_running or NO_LIMIT,
        bids_itself=deal.bids_itself,
        contract_points=_contract_points(rules, deal.bids_itself),
        overtrick_value=0 if deal.bids_itself else rules.overtricks,
        bag_limit=rules.bag_limit if bag_penalty else NO_BAG_LIMIT,
        bag_penalty=bag_penalty,
        nil_value=rules.nil_value(NIL),
        blind_value=rules.nil_value(BLIND_NIL),
        open_bids=_open_bids(rules),
        team_bidding=rules.bidding == "team",
        blind_contract=rules.blind_bid or 0,
        nil_bias=_SOLO_NIL if rules.solo else _SUICIDE_NIL if rules.bidding == "suicide" else 0.0,
        exchanges=rules.blind_nil == "exchange",
        exchanged=deal.passes > 0,
        spades_lead=rules.spades_lead == "any",
        clubs_forced=rules.clubs_forced,
        opening_card=cards.mask([rules.deck.lowest_club]) if rules.opening == "low-club" else 0,
        score=[*map(distance, deal.score), *no_side],
        bags=[*deal.bags, *no_side],
        dealer=deal.dealer,
        leader=(deal.done[0] if deal.done else deal.trick).leader,
        bids=_BIDS_FOR_EVERY_TRICK if deal.bids_itself else [BID_CODES[bid] for bid in deal.bids],
        lean=[0.0] * 4,
        blind_sides=sum({1 << rules.sides[seat] for seat in blind}),
        unread=sum(1 << seat for seat in (SEATS if deal.bids_itself else blind)),
        declared=[UNDECLARED if n is None else n for n in map(deal.spades_declared, SEATS)],
        plays=plays + [0] * (PLAYS - len(plays)),
        played=len(plays),
        seat=view.seat,
        hand=cards.mask(view.hand or ()),
        given=cards.mask(view.given),
        options=sum([1 << codes[move] for move in moves]),
    )


def decode(deal: Deal, code: int) -> str:
    return _BID_MOVES[code] if deal.bidding else play_move(numbering(deal.rules.deck).card[code])


@cache
def _codes(deck: Deck) -> dict[str, int]:
    plays = {play_move(card): number for card, number in numbering(deck).number.items()}
    return plays | {move: code for code, move in _BID_MOVES.items()}


def _deals_left(view: View) -> int:
    limit = view.deal.rules.deal_limit
    if view.last_deal:
        return 0
    return limit - view.number if limit and view.number else NO_LIMIT


@lru_cache(maxsize=256)
def _contract_points(rules: SpadesRules, bids_itself: bool) -> NDArray[np.int16]:
    points = Deal.begin(rules, 0, (), ())._replace(bids_itself=bids_itself).contract_points
    counts = range(TRICKS + 1)
    return np.array(
        [
            [[points(contract, taken, blind=blind) for taken in counts] for contract in counts]
            for blind in (False, True)
        ],
        np.int16,
    )


@lru_cache(maxsize=256)
def _open_bids(rules: SpadesRules) -> NDArray[np.int32]:
    trumps = [card for card in rules.deck.cards if rules.deck.suit[card] == TRUMPS]
    table = np.zeros(PROBLEM["open_bids"].shape, np.int32)
    for partner_bid, code in BID_CODES.items():
        for held in range(TRICKS + 1):
            bids = open_bids(rules, partner_bid, tuple(trumps[:held]))
            table[code, held] = sum([1 << BID_CODES[bid] for bid in bids])
    return table
