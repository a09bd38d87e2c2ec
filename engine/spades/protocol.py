"""The Spades requests of the engine protocol."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator

from engine.cards import JOKERS, Card, Cards, parse_card_or_joker
from engine.errors import BadRequest, IllegalMove
from engine.game import Json
from engine.requests import MoveRequest, Request, deal_key, require_count, require_distinct
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.moves import BID_OF_MOVE, LOOK, bid_move, pass_move, play_move
from engine.spades.possible import check_possible, known_hands, played_out
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, Bid, SpadesRules
from engine.spades.scoring import score_deal
from engine.spades.state import after_pass
from engine.spades.view import View

_CardField = Annotated[str, AfterValidator(parse_card_or_joker)]


def _read_bid(value: object) -> object:
    # Any whole number is a bid in form; whether it is allowed is for the rules to say.
    if value is None or type(value) is int or value in (NIL, BLIND_NIL):
        return value
    raise ValueError('a bid is a whole number, "nil", "blind nil" or null')


class _Position(Request):
    bids: list[Annotated[Bid | None, PlainValidator(_read_bid)]] = Field(
        default=[None, None, None, None], min_length=4, max_length=4
    )
    passes: list[_CardField] = Field(default=[], max_length=4)
    plays: list[_CardField] = Field(default=[])
    score: list[int] = Field(default=[])
    bags: list[Annotated[int, Field(ge=0, le=9)]] = Field(default=[])
    rules: SpadesRules = SpadesRules()

    def after_bids(self, hands: Sequence[Cards | None] = (None,) * 4) -> Deal:
        """`hands` are those known, as dealt."""
        deal = Deal.begin(self.rules, self.dealer, self._by_side("score"), self._by_side("bags"))
        for place in range(1, 5):
            seat = (self.dealer + place) % 4
            if (bid := self.bids[seat]) is not None:
                deal = deal.with_bid(seat, bid, looked=False, hand=hands[seat])
        if self.passes and not deal.passing:
            raise IllegalMove(
                "no-such-move",
                'Cards are passed only after all four bids, for a blind nil under "exchange".',
            )
        return deal

    def require_known_cards(self, *hands: Sequence[Card]) -> None:
        for card in chain(*hands, self.passes, self.plays):
            if card not in self.rules.deck.suit:
                why = "has no jokers" if card in JOKERS else "drops it for a joker"
                raise BadRequest(f'{card} is not a card here: the "{self.rules.pack}" pack {why}.')

    def _by_side(self, key: str) -> tuple[int, ...]:
        count = len(set(self.rules.sides))
        numbers = getattr(self, key) if key in self.model_fields_set else [0] * count
        if len(numbers) != count:
            raise BadRequest(f'"{key}" should hold {count} numbers, one for each side.')
        return tuple(numbers)


class _Judge(_Position):
    hands: list[list[_CardField]] = Field(min_length=4, max_length=4)


class _Move(_Position, MoveRequest):
    hand: list[_CardField] | None


def answer_judge(request: Json) -> Json:
    position = _Judge.model_validate(request)
    position.require_known_cards(*position.hands)
    for seat, hand in enumerate(position.hands):
        require_count(hand, TRICKS, seat)
    require_distinct(chain(*position.hands))
    hands = tuple(map(position.rules.deck.in_order, position.hands))
    deal = position.after_bids(hands)
    for card in position.passes:
        hands, deal = after_pass(deal, hands, card), deal.with_pass()
    deal = played_out(deal, position.plays, hands)

    legal: tuple[Bid | Card, ...] = ()
    score, bags, winner = deal.score, deal.bags, None
    if deal.turn is None:
        sheet = score_deal(deal, position.deal)
        score, bags, winner = sheet.score, sheet.bags, sheet.winner
    elif deal.bidding:
        legal = deal.legal_bids(deal.turn, looked=False, hand=hands[deal.turn])
    else:
        held = tuple(card for card in hands[deal.turn] if card not in position.plays)
        legal = held if deal.passing else deal.legal_cards(held)
    return {
        "turn": deal.turn,
        "legal": list(legal),
        "tricks": list(deal.tricks),
        "score": list(score),
        "bags": list(bags),
        "winner": winner,
    } | ({"passing": True} if deal.passing else {})


def answer_move(request: Json) -> Json:
    position = _Move.model_validate(request)
    move = players.choose(_view(position), position.level, position.rng())
    return {"move": BID_OF_MOVE.get(move, move.split(":")[-1])}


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
        **deal_key(deal.rules, view.number),
    } | ({"passes": list(view.passed)} if view.passed or deal.passing else {})


def read_move(view: View, answered: object) -> str:
    if type(answered) is int:
        if not 1 <= answered <= TRICKS:
            raise ValueError('a numbered bid is 1 to 13, and none is "nil"')
        return bid_move(answered)
    if not isinstance(answered, str):
        raise ValueError('a move is a whole number, "nil", "blind nil", "look" or a card')
    named = {LOOK: LOOK, NIL: bid_move(NIL), BLIND_NIL: bid_move(BLIND_NIL)}
    card_move = pass_move if view.deal.passing else play_move
    return named.get(answered) or card_move(parse_card_or_joker(answered))


def _view(position: _Move) -> View:
    seat, hand = position.seat, position.hand
    position.require_known_cards(hand or ())
    require_distinct(hand or ())
    deal = position.after_bids()
    in_exchange = seat in (deal.exchange or ())
    if position.passes and not in_exchange:
        raise BadRequest(f'Seat {seat} does not see the exchange, so leave out "passes".')
    while deal.passing and not (in_exchange and deal.passes == len(position.passes)):
        deal = deal.with_pass()
    opening = deal
    for card in position.plays:
        unplayed = card not in position.plays[: len(deal.plays)]
        deal.check_card(card, (card,) if unplayed else ())
        deal = deal.with_card(card)

    if hand is not None:
        givers = deal.passers[: len(position.passes)]
        gained = len(givers) - 2 * givers.count(seat)
        require_count(hand, TRICKS + gained - sum(by == seat for by, _ in deal.plays), seat)
        require_distinct(chain(hand, position.plays))
    elif not deal.bidding:
        raise BadRequest('"hand" can be null only before the seat has bid.')
    in_order = None if hand is None else position.rules.deck.in_order(hand)
    view = View(seat, in_order, deal, position.deal, passed=tuple(position.passes))
    played_out(opening, position.plays, known_hands(view))

    if deal.turn is None:
        raise BadRequest("The deal is over, so there is no move to make.")
    if deal.turn != seat:
        raise BadRequest(f"It is seat {deal.turn}'s turn here, not seat {seat}'s.")
    check_possible(view)
    return view
