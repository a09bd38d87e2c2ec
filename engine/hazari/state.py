"""A whole Hazari match, hidden cards included, and how a move changes it."""

from typing import NamedTuple

from engine.cards import PACK
from engine.errors import IllegalMove
from engine.game import SEATS, Automatic, Progress
from engine.hazari import moves
from engine.hazari.deal import Deal
from engine.hazari.hand import Hand
from engine.hazari.rules import ROUNDS, HazariRules
from engine.hazari.scoring import Scoresheet, score_deal
from engine.hazari.splits import check_order
from engine.shuffle import Shuffle

_BEATS_BEFORE_THE_FIRST_ROUND = 1
_BEATS_TO_READ_A_ROUND = 3
_BEATS_TO_READ_THE_SCORE = 4


class State(NamedTuple):
    shuffle: Shuffle
    number: int
    deal: Deal
    hands: tuple[Hand, ...]
    sheets: tuple[Scoresheet, ...]
    """One for each finished deal."""
    underway: bool
    """Whether anyone has called Up in this match, even if they took it back."""

    @property
    def scored(self) -> bool:
        return len(self.sheets) == self.number

    def __repr__(self) -> str:
        return f"<Hazari match, deal {self.number}>"


def start(rules: HazariRules, shuffle: Shuffle) -> State:
    return _dealt(shuffle, Deal(rules, shuffle.first_dealer(), (0,) * len(SEATS)), ())


def apply(state: State, seat: int | None, move: str) -> State:
    if seat is None:
        automatic = _automatic(state)
        if automatic is None or move != automatic.move:
            raise moves.not_open()
        return _next_deal(state) if state.scored else _reveal(state)
    deal = state.deal
    if move == moves.DOWN and seat in deal.up and deal.arranging:
        return state._replace(deal=deal._replace(up=deal.up - {seat}))
    check_arranging(deal, seat)
    hand = _arranged(state.hands[seat], seat, move)
    state = state._replace(hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))
    if move.startswith(f"{moves.UP}:"):
        return state._replace(deal=deal._replace(up=deal.up | {seat}), underway=True)
    return state


def check_arranging(deal: Deal, seat: int) -> None:
    if not deal.arranging:
        raise IllegalMove("all-up", "All four seats are Up, so the groups stand.")
    if seat in deal.up:
        raise IllegalMove("already-up", f"Seat {seat} is Up, and must take that back first.")


def progress(state: State) -> Progress:
    return Progress(
        deal=state.number,
        deals_scored=len(state.sheets),
        underway=state.underway,
        waiting=tuple([seat for seat in SEATS if seat not in state.deal.up]),
        steps=(state.number,) * len(SEATS),
        automatic=_automatic(state),
        score=state.sheets[-1].score if state.scored else state.deal.score,
        winner=state.sheets[-1].winner if state.scored else None,
    )


def _automatic(state: State) -> Automatic | None:
    if state.deal.arranging:
        return None
    if not state.scored:
        beats = _BEATS_TO_READ_A_ROUND if state.deal.rounds else _BEATS_BEFORE_THE_FIRST_ROUND
        return Automatic(None, moves.REVEAL, beats)
    if state.sheets[-1].winner is None:
        return Automatic(None, moves.NEXT_DEAL, _BEATS_TO_READ_THE_SCORE)
    return None


def _arranged(hand: Hand, seat: int, move: str) -> Hand:
    match move.split(":"):
        case [moves.PICK, card]:
            return hand._replace(picked=moves.read_card(card, hand.cards))
        case [moves.UNPICK]:
            return hand._replace(picked=None)
        case [moves.SPLIT, cards]:
            return hand.rearranged(moves.read_split(cards, hand.cards))
        case [moves.UNDO] if hand.earlier:
            return hand.undone()
        case [moves.UP, cards]:
            split = moves.read_split(cards, hand.cards)
            check_order(split, seat)
            return hand._replace(chosen=split, picked=None)
    raise moves.not_open()


def _reveal(state: State) -> State:
    deal = state.deal.with_round([hand.split for hand in state.hands])
    sheets = (*state.sheets, score_deal(deal)) if len(deal.rounds) == ROUNDS else state.sheets
    return state._replace(deal=deal, sheets=sheets)


def _dealt(shuffle: Shuffle, deal: Deal, sheets: tuple[Scoresheet, ...]) -> State:
    number = len(sheets) + 1
    hands = tuple(Hand(cards) for cards in shuffle.hands(number, PACK))
    return State(shuffle, number, deal, hands, sheets, underway=bool(sheets))


def _next_deal(state: State) -> State:
    deal = Deal(state.deal.rules, (state.deal.dealer + 1) % 4, state.sheets[-1].score)
    return _dealt(state.shuffle, deal, state.sheets)
