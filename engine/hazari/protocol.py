"""The Hazari requests of the engine protocol."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from engine.cards import Card
from engine.errors import BadRequest, IllegalMove
from engine.game import Json
from engine.hazari import grade, players
from engine.hazari.deal import Deal
from engine.hazari.hand import Hand
from engine.hazari.moves import REDEAL, THROW, up_move
from engine.hazari.rules import GROUP_SIZES, HAND_SIZE, ROUNDS, HazariRules
from engine.hazari.scoring import Scoresheet, score_deal
from engine.hazari.splits import Split, check_order, groups_of
from engine.hazari.view import View
from engine.requests import (
    CardField,
    MoveRequest,
    Request,
    SeatField,
    require_count,
    require_distinct,
)

_GROUPS = TypeAdapter(list[list[CardField]])
_FourSplits = Annotated[list[list[list[CardField]]], Field(min_length=4, max_length=4)]


class _Position(Request):
    score: list[int] = Field(default=[0, 0, 0, 0], min_length=4, max_length=4)
    rules: HazariRules = HazariRules()


class _Judge(_Position):
    groups: _FourSplits


class _Move(_Position, MoveRequest):
    hand: list[CardField]
    redealt_by: SeatField | None = None
    throwing: bool = False
    earlier: list[_FourSplits] = Field(default=[], max_length=50)


class _Grade(_Move):
    made: Any


def _thrown(position: _Position, by_seat: _FourSplits) -> Deal:
    hands = [list(chain(*groups)) for groups in by_seat]
    for seat, hand in enumerate(hands):
        require_count(hand, HAND_SIZE, seat)
    require_distinct(chain(*hands))
    splits = [_split_of(groups) for groups in by_seat]
    for seat, split in enumerate(splits):
        check_order(split, seat)

    deal = Deal(position.rules, position.dealer, tuple(position.score))
    for _ in range(ROUNDS):
        deal = deal.with_round(splits)
    return deal


def answer_judge(request: Json) -> Json:
    position = _Judge.model_validate(request)
    deal = _thrown(position, position.groups)
    sheet = score_deal(deal, position.deal)
    return {
        "rounds": [thrown.taker for thrown in deal.rounds],
        "score": list(sheet.score),
        "winner": sheet.winner,
    }


def answer_move(request: Json) -> Json:
    position = _Move.model_validate(request)
    view = _view(position)
    if position.throwing:
        return {"move": THROW}
    move = players.choose(view, position.level, position.rng(), position.effort)
    return {"move": _spelt(view, move)}


def answer_grade(request: Json) -> Json:
    position = _Grade.model_validate(request)
    view = _view(position)
    try:
        made = read_move(position.made)
    except ValueError as error:
        raise BadRequest(f'"made": {error}.') from None
    if (made == THROW) != position.throwing or (
        made == REDEAL and not view.deal.may_redeal(view.cards)
    ):
        raise IllegalMove("no-such-move", f'"made" is no move that seat {view.seat} has here.')
    if made not in (THROW, REDEAL):
        check_order(grade.split_of(view, made), position.seat)
    best = THROW if position.throwing else players.choose(view, "expert", position.rng())
    return {"best": _spelt(view, best), "cost": grade.price(view, made, best).rounded().cost}


def view_asked(request: Json) -> View:
    return _view(_Move.model_validate({"op": "move", "game": "hazari"} | request))


def _view(position: _Move) -> View:
    require_count(position.hand, HAND_SIZE, position.seat)
    require_distinct(position.hand)
    rules, hand = position.rules, tuple(position.hand)
    if position.redealt_by is not None and not rules.redeal:
        raise BadRequest('"redealt_by" needs the house rule "redeal".')
    if position.throwing and not rules.throw_by_hand:
        raise BadRequest('"throwing" needs the house rule "throw_by_hand".')
    deal = Deal(rules, position.dealer, tuple(position.score), redealt_by=position.redealt_by)
    sheets = (Scoresheet(_thrown(position, each), deal.score, None) for each in position.earlier)
    return View(position.seat, Hand(hand), deal, position.deal, tuple(sheets))


def _spelt(view: View, move: str) -> str | list[list[Card]]:
    if move in (REDEAL, THROW):
        return move
    return [list(group) for group in groups_of(grade.split_of(view, move))]


def move_request(view: View) -> Json:
    request: Json = {
        "seat": view.seat,
        "dealer": view.deal.dealer,
        "hand": list(view.cards),
        "score": list(view.deal.score),
    }
    if view.deal.rules.deals:
        request["deal"] = view.number
    if view.deal.redealt_by is not None:
        request["redealt_by"] = view.deal.redealt_by
    if view.must_throw:
        request["throwing"] = True
    return request


def read_move(answered: object) -> str:
    if answered in (REDEAL, THROW):
        return str(answered)
    try:
        groups = _GROUPS.validate_python(answered, strict=True)
    except ValidationError:
        raise ValueError("a move is four lists of cards") from None
    return up_move(_split_of(groups))


def _split_of(groups: Sequence[Sequence[Card]]) -> Split:
    if tuple(map(len, groups)) != GROUP_SIZES:
        raise IllegalMove(
            "no-such-move", "The groups must hold 3, 3, 3 and 4 cards, in that order."
        )
    return tuple(chain(*groups))
