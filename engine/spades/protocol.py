"""The Spades requests of the engine protocol."""

from itertools import chain
from typing import Annotated

from pydantic import Field, PlainValidator

from engine.cards import Card, Cards, parse_card
from engine.errors import BadRequest, IllegalMove
from engine.game import Json
from engine.requests import CardField, MoveRequest, Request, require_count, require_distinct
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.moves import BID_OF_MOVE, LOOK, bid_move, play_move
from engine.spades.players.inference import shown_voids
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, Bid, SpadesRules
from engine.spades.scoring import score_deal
from engine.spades.view import View


def _read_bid(value: object) -> object:
    # Any whole number is a bid in form; whether it is allowed is for the rules to say.
    if value is None or type(value) is int or value in (NIL, BLIND_NIL):
        return value
    raise ValueError('a bid is a whole number, "nil", "blind nil" or null')


class _Position(Request):
    bids: list[Annotated[Bid | None, PlainValidator(_read_bid)]] = Field(
        default=[None, None, None, None], min_length=4, max_length=4
    )
    plays: list[CardField] = Field(default=[])
    score: list[int] = Field(default=[0, 0], min_length=2, max_length=2)
    bags: list[Annotated[int, Field(ge=0, le=9)]] = Field(
        default=[0, 0], min_length=2, max_length=2
    )
    rules: SpadesRules = SpadesRules()

    def after_bids(self) -> Deal:
        deal = Deal.begin(self.rules, self.dealer, tuple(self.score), tuple(self.bags))
        for place in range(1, 5):
            seat = (self.dealer + place) % 4
            if (bid := self.bids[seat]) is not None:
                deal = deal.with_bid(seat, bid, looked=False)
        return deal

    def in_order(self, hand: list[Card]) -> Cards:
        return tuple(sorted(hand, key=self.rules.deck.cards.index))


class _Judge(_Position):
    hands: list[list[CardField]] = Field(min_length=4, max_length=4)


class _Move(_Position, MoveRequest):
    hand: list[CardField] | None


def answer_judge(request: Json) -> Json:
    position = _Judge.model_validate(request)
    for seat, hand in enumerate(position.hands):
        require_count(hand, TRICKS, seat)
    require_distinct(chain(*position.hands))
    deal = _played_out(position.after_bids(), position.plays, position.hands)

    legal: tuple[Bid | Card, ...] = ()
    score, bags, winner = deal.score, deal.bags, None
    if deal.turn is None:
        sheet = score_deal(deal)
        score, bags, winner = sheet.score, sheet.bags, sheet.winner
    elif deal.bidding:
        legal = deal.legal_bids(deal.turn, looked=False)
    else:
        held = [card for card in position.hands[deal.turn] if card not in position.plays]
        legal = deal.legal_cards(position.in_order(held))
    return {
        "turn": deal.turn,
        "legal": list(legal),
        "tricks": list(deal.tricks),
        "score": list(score),
        "bags": list(bags),
        "winner": winner,
    }


def answer_move(request: Json) -> Json:
    position = _Move.model_validate(request)
    move = players.choose(_view(position), position.level, position.rng())
    return {"move": BID_OF_MOVE.get(move, move.removeprefix("play:"))}


def move_request(view: View) -> Json:
    deal = view.deal
    return {
        "seat": view.seat,
        "dealer": deal.dealer,
        "hand": None if view.hand is None else list(view.hand),
        "bids": list(deal.bids),
        "plays": [card for _, card in deal.plays],
        "score": list(deal.score),
        "bags": list(deal.bags),
    }


def read_move(answered: object) -> str:
    if type(answered) is int:
        return bid_move(answered)
    if not isinstance(answered, str):
        raise ValueError('a move is a whole number, "nil", "blind nil", "look" or a card')
    named = {LOOK: LOOK, NIL: bid_move(NIL), BLIND_NIL: bid_move(BLIND_NIL)}
    return named.get(answered) or play_move(parse_card(answered))


def _view(position: _Move) -> View:
    seat, hand = position.seat, position.hand
    require_distinct(hand or ())
    opening = deal = position.after_bids()
    for card in position.plays:
        unplayed = card not in position.plays[: len(deal.plays)]
        deal.check_card(card, (card,) if unplayed else ())
        deal = deal.with_card(card)

    # Of a hidden hand, the cards that it went on to play are enough to catch a revoke.
    known: list[list[Card]] = [[], [], [], []]
    for player, card in deal.plays:
        known[player].append(card)
    if hand is not None:
        require_count(hand, TRICKS - len(known[seat]), seat)
        require_distinct(chain(hand, position.plays))
        known[seat] += hand
    elif not deal.bidding:
        raise BadRequest('"hand" can be null only before the seat has bid.')
    _played_out(opening, position.plays, known)

    if deal.turn is None:
        raise BadRequest("The deal is over, so there is no move to make.")
    if deal.turn != seat:
        raise BadRequest(f"It is seat {deal.turn}'s turn here, not seat {seat}'s.")
    if hand is not None:
        _require_a_possible_deal(deal, seat, hand)
    return View(seat, None if hand is None else position.in_order(hand), deal)


def _played_out(deal: Deal, plays: list[Card], hands: list[list[Card]]) -> Deal:
    held = [list(hand) for hand in hands]
    for card in plays:
        hand = [] if deal.turn is None else held[deal.turn]
        deal.check_card(card, tuple(hand))
        hand.remove(card)
        deal = deal.with_card(card)
    return deal


def _require_a_possible_deal(deal: Deal, seat: int, hand: list[Card]) -> None:
    """Refuse plays after which the unseen cards fit no hands (Hall's condition)."""
    deck, plays, voids = deal.rules.deck, deal.plays, shown_voids(deal)
    unseen = set(deck.cards).difference(hand, (card for _, card in plays))
    a, b, c = (other for other in range(4) if other != seat)
    for group in ((a,), (b,), (c,), (a, b), (a, c), (b, c), (a, b, c)):
        places = TRICKS * len(group) - sum(player in group for player, _ in plays)
        fitting = sum(any(deck.suit[card] not in voids[s] for s in group) for card in unseen)
        if fitting < places:
            raise IllegalMove(
                "follow-suit",
                "No deal fits these plays: a seat failed to follow a suit that it must hold.",
            )
