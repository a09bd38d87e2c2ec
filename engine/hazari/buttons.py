"""The buttons open to a seat, and the logged move that each stands for."""

from engine.cards import Card
from engine.errors import AlreadyDone
from engine.hazari import moves
from engine.hazari.splits import Split, check_order, nearest_legal, out_of_order, swapped
from engine.hazari.state import check_arranging, check_redeal, check_throw
from engine.hazari.view import View


def actions(view: View) -> tuple[str, ...]:
    """The actions open to a seat. Any other split of its cards is taken too, such as a hint's."""
    if view.must_throw:
        return (moves.THROW,)
    if view.seat is None or not view.deal.arranging:
        return ()
    if view.is_up:
        return (moves.DOWN,)
    return (
        *map(moves.pick_move, view.split),
        *map(moves.split_move, view.menu),
        *([moves.UNDO] if view.can_undo else []),
        *([moves.REDEAL] if view.deal.may_redeal(view.cards) else []),
        moves.FIX if out_of_order(view.split) else moves.UP,
    )


def move_for(view: View, action: str) -> str:
    if view.seat is None:
        raise moves.not_open()
    if action == moves.DOWN and view.is_up and view.deal.arranging:
        return action
    if action == (moves.UP if view.is_up else moves.DOWN):
        raise AlreadyDone
    if action == moves.THROW:
        check_throw(view.deal, view.seat)
        return action
    check_arranging(view.deal, view.seat)
    match action.split(":"):
        case [moves.PICK, card]:
            return _pick(view, moves.read_card(card, view.cards))
        case [moves.SPLIT, cards]:
            return _change_to(view, moves.read_split(cards, view.cards))
        case [moves.FIX]:
            return _change_to(view, nearest_legal(view.split))
        case [moves.UNDO] if view.can_undo:
            return action
        case [moves.REDEAL]:
            check_redeal(view.deal, view.cards)
            return action
        case [moves.UP]:
            check_order(view.split, view.seat)
            return moves.up_move(view.split)
    raise moves.not_open()


def _pick(view: View, card: Card) -> str:
    if view.picked is None:
        return moves.pick_move(card)
    return _change_to(view, swapped(view.split, view.picked, card))


def _change_to(view: View, split: Split) -> str:
    # What changes nothing must leave no step for Undo to waste a click on.
    return moves.UNPICK if split == view.split else moves.split_move(split)
