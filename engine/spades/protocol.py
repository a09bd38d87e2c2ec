"""The Spades requests of the engine protocol."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Any, Literal, cast, get_args

from pydantic import AfterValidator, BaseModel, Field, PlainValidator

from engine.cards import JOKERS, Card, Cards, parse_card_or_joker
from engine.errors import BadRequest, IllegalMove
from engine.game import SEATS, Json
from engine.requests import MoveRequest, Request, SeatField, require_count, require_distinct
from engine.spades import grade, players
from engine.spades.deal import Deal, Trick
from engine.spades.moves import BID_OF_MOVE, BLIND, LOOK, REDEAL, bid_move, pass_move, play_move
from engine.spades.possible import check_possible, known_hands, played_out
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, Bid, SpadesRules
from engine.spades.scoring import Scoresheet, score_deal
from engine.spades.state import after_pass
from engine.spades.view import View, actions, bids_and_cards

_CardField = Annotated[str, AfterValidator(parse_card_or_joker)]
_Counts = list[Annotated[int, Field(ge=0)]]
_BlindBid = Literal["blind 6", "blind 7"]
_BLIND_BIDS = get_args(_BlindBid)
_MOST_EARLIER_DEALS = 50


def _read_bid(value: object) -> object:
    # Any whole number is a bid in form; whether it is allowed is for the rules to say.
    if value is None or type(value) is int or value in (NIL, BLIND_NIL, *_BLIND_BIDS):
        return value
    raise ValueError('a bid is a whole number, "nil", "blind nil", "blind 6", "blind 7" or null')


_Bids = Annotated[
    list[Annotated[Bid | _BlindBid | None, PlainValidator(_read_bid)]],
    Field(min_length=4, max_length=4),
]


def _blind_word(rules: SpadesRules) -> str:
    return f"blind {rules.blind_bid}" if rules.blind_bid else BLIND_NIL


class _Position(Request):
    bids: _Bids = Field(default=[None, None, None, None])
    passes: list[_CardField] = Field(default=[], max_length=4)
    plays: list[_CardField] = Field(default=[])
    score: list[int] = Field(default=[])
    bags: list[Annotated[int, Field(ge=0, le=9)]] = Field(default=[])
    sets: _Counts = Field(default=[])
    running: _Counts = Field(default=[])
    rules: SpadesRules = SpadesRules()

    def after_bids(self, hands: Sequence[Cards | None] = (None,) * 4) -> Deal:
        """The deal once its bids are made. `hands` are those known, as dealt."""
        deal = Deal.begin(self.rules, self.dealer, self._by_side("score"), self._by_side("bags"))
        deal = deal._replace(
            sets=self._by_side("sets"),
            running=self._by_side("running"),
            bids_itself=self.rules.bids_itself(self.deal),
        )
        for seat in self.rules.bidding_order(self.dealer):
            bid = self.bids[seat]
            if bid is None or bid == deal.bids[seat]:
                continue
            if bid not in _BLIND_BIDS:
                deal = deal.with_bid(seat, cast(Bid, bid), looked=False, hand=hands[seat])
            elif bid == _blind_word(self.rules):
                deal = deal.with_blind_bid(seat, looked=False)
            else:
                raise IllegalMove("bid-against-rule", f'The house rules have no "{bid}".')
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


class _Earlier(BaseModel):
    """A finished deal of the same match."""

    model_config = Request.model_config

    dealer: SeatField
    bids: _Bids
    plays: list[_CardField] = Field(min_length=4 * TRICKS, max_length=4 * TRICKS)
    leader: SeatField | None = None
    score: list[int] = Field(default=[])
    deal: int = Field(default=0, ge=1)


class _Move(_Position, MoveRequest):
    hand: list[_CardField] | None
    may_redeal: bool = False
    earlier: list[_Earlier] = Field(default=[], max_length=_MOST_EARLIER_DEALS)


class _Grade(_Move):
    made: Any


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
    deal = played_out(deal.with_leader(hands), position.plays, hands)

    legal: tuple[Bid | Card, ...] = ()
    sheet = None
    if deal.turn is None:
        sheet = score_deal(deal, position.deal)
    elif deal.bidding:
        legal = deal.legal_bids(deal.turn, looked=False, hand=hands[deal.turn])
        if deal.rules.blind_bid and deal.may_bid_blind(deal.turn):
            legal += (_blind_word(deal.rules),)
    else:
        held = tuple(card for card in hands[deal.turn] if card not in position.plays)
        legal = held if deal.passing else deal.legal_cards(held)
    totals = sheet or deal
    answer: Json = {
        "turn": deal.turn,
        "legal": list(legal),
        "tricks": list(deal.tricks),
        "score": list(totals.score),
        "bags": list(totals.bags),
        "winner": sheet.winner if sheet else None,
    }
    if deal.passing:
        answer["passing"] = True
    if deal.rules.counts_sets:
        answer |= {"sets": list(totals.sets), "running": list(totals.running)}
    if deal.rules.misdeal:
        answer["misdeal"] = [seat for seat in SEATS if deal.may_redeal(seat, hands[seat])]
    return answer


def answer_move(request: Json) -> Json:
    position = _Move.model_validate(request)
    choose = players.choose if position.may_redeal else players.bid_or_card
    move = choose(_view(position), position.level, position.rng(), position.effort)
    return {"move": _spelt(move, position.rules)}


def answer_grade(request: Json) -> Json:
    position = _Grade.model_validate(request)
    view, rng = _view(position), position.rng()
    made = _made(view, position)
    choose = players.choose if position.may_redeal else players.bid_or_card
    price = grade.price(view, made, choose(view, "expert", rng), rng).rounded()
    return {"best": _spelt(price.best, position.rules), "cost": price.cost}


def view_asked(request: Json) -> View:
    return _view(_Move.model_validate({"op": "move", "game": "spades"} | request))


def _made(view: View, position: _Grade) -> str:
    said = position.made
    try:
        is_bid = type(said) is int or said in (BLIND_NIL, *_BLIND_BIDS)
        blind = said == _blind_word(position.rules)
        made = f"bid:{said}" if is_bid and not blind else read_move(view, said)
    except ValueError as error:
        raise BadRequest(f'"made": {error}.') from None
    if made.partition(":")[0] in ("play", "pass"):
        position.require_known_cards([made.partition(":")[2]])
    if made not in (actions(view) if position.may_redeal else bids_and_cards(view)):
        raise IllegalMove("no-such-move", f'"made" is no move that seat {view.seat} has here.')
    return made


def _spelt(move: str, rules: SpadesRules) -> Bid | str:
    return _blind_word(rules) if move == BLIND else BID_OF_MOVE.get(move, move.split(":")[-1])


def move_request(view: View) -> Json:
    deal, rules = view.deal, view.deal.rules
    request: Json = {
        "seat": view.seat,
        "dealer": deal.dealer,
        "hand": None if view.hand is None else list(view.hand),
        "bids": [
            _blind_word(rules) if seat == deal.blind_bidder else bid
            for seat, bid in enumerate(deal.bids)
        ],
        "plays": [card for _, card in deal.plays],
        "score": list(deal.score),
        "bags": list(deal.bags),
    }
    # Each is sent only where it counts, since a player written for fewer rules may refuse it.
    if view.passed or deal.passing:
        request["passes"] = list(view.passed)
    if rules.deals or deal.bids_itself:
        request["deal"] = view.number
    if rules.counts_sets:
        request |= {"sets": list(deal.sets), "running": list(deal.running)}
    if view.may_redeal:
        request["may_redeal"] = True
    return request


def read_move(view: View, answered: object) -> str:
    if type(answered) is int:
        if view.deal.rules.has_nils and not 1 <= answered <= TRICKS:
            raise ValueError('a numbered bid is 1 to 13, and none is "nil"')
        if not 0 <= answered <= TRICKS:
            raise ValueError("a bid is 0 to 13")
        return bid_move(answered)
    if not isinstance(answered, str):
        raise ValueError('a move is a whole number, "nil", "blind nil", "look" or a card')
    named = {LOOK: LOOK, REDEAL: REDEAL, NIL: bid_move(NIL), _blind_word(view.deal.rules): BLIND}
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
    opening = _with_leader(deal, position)
    deal = _after_plays(opening, position.plays)

    if hand is not None:
        givers = deal.passers[: len(position.passes)]
        gained = len(givers) - 2 * givers.count(seat)
        require_count(hand, TRICKS + gained - sum(by == seat for by, _ in deal.plays), seat)
        require_distinct(chain(hand, position.plays))
    elif not deal.bidding:
        raise BadRequest('"hand" can be null only before the seat has bid.')
    in_order = None if hand is None else position.rules.deck.in_order(hand)
    sheets = tuple(_earlier_deal(position, place) for place in range(len(position.earlier)))
    view = View(seat, in_order, deal, position.deal, sheets, tuple(position.passes))
    played_out(opening, position.plays, known_hands(view))

    if deal.turn is None:
        raise BadRequest("The deal is over, so there is no move to make.")
    if deal.turn != seat:
        raise BadRequest(f"It is seat {deal.turn}'s turn here, not seat {seat}'s.")
    if deal.opening and hand is not None and not bids_and_cards(view):
        raise BadRequest(f"Seat {seat} does not hold the lowest club, so it is not its turn.")
    if position.may_redeal and not position.rules.misdeal:
        raise BadRequest('"may_redeal" needs the house rule "misdeal".')
    check_possible(view)
    return view


def _earlier_deal(position: _Move, place: int) -> Scoresheet:
    earlier = position.earlier[place]
    given = earlier.model_dump(exclude={"leader"}, exclude_unset=True)
    try:
        past = _Position(op=position.op, game=position.game, rules=position.rules, **given)
        past.require_known_cards()
        require_distinct(past.plays)
        deal = past.after_bids()
        while deal.passing:
            deal = deal.with_pass()
        if earlier.leader is not None:
            deal = deal._replace(trick=Trick(earlier.leader))
        sheet = score_deal(_after_plays(deal, past.plays), past.deal)
        played_out(deal, past.plays, sheet.hands)
    except (BadRequest, IllegalMove) as error:
        why = error.sentence if isinstance(error, IllegalMove) else error
        raise BadRequest(f'"earlier.{place}" is not a finished deal. {why}') from None
    return sheet


def _after_plays(deal: Deal, plays: Sequence[Card]) -> Deal:
    for card in plays:
        unplayed = card not in plays[: deal.cards_played]
        deal.check_card(card, (card,) if unplayed else ())
        deal = deal.with_card(card)
    return deal


def _with_leader(deal: Deal, position: _Move) -> Deal:
    """The request does not say who held the lowest club, but only one leader puts it on turn."""
    if deal.rules.opening != "low-club" or deal.bidding or deal.passing:
        return deal
    turn = _after_plays(deal, position.plays).turn or 0
    return deal._replace(trick=Trick((deal.trick.leader + position.seat - turn) % 4))
