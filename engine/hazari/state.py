"""A whole Hazari match, hidden cards included, and how a move changes it."""

from typing import NamedTuple

from engine.cards import PACK, Cards
from engine.errors import IllegalMove
from engine.game import AFRESH, SEATS, TIME_UP, Automatic, Progress
from engine.hazari import moves
from engine.hazari.deal import Deal
from engine.hazari.hand import Hand
from engine.hazari.rules import ROUNDS, HazariRules
from engine.hazari.scoring import Scoresheet, score_deal
from engine.hazari.splits import check_order
from engine.shuffle import Shuffle

_BEATS_BEFORE_THE_FIRST_ROUND = 1
_BEATS_TO_READ_A_ROUND = 3
_BEATS_TO_READ_THE_SCORE = _BEATS_TO_READ_A_ROUND + 4
"""The last round comes with it."""


class State(NamedTuple):
    shuffle: Shuffle
    number: int
    deal: Deal
    hands: tuple[Hand, ...]
    sheets: tuple[Scoresheet, ...]
    """One for each finished deal."""
    underway: bool
    """Whether anyone has called Up in this match, even if they took it back."""
    steps: tuple[int, ...]
    called: frozenset[int] = frozenset()
    """The seats that have ever called Up."""

    @property
    def scored(self) -> bool:
        return len(self.sheets) == self.number

    def __repr__(self) -> str:
        return f"<Hazari match, deal {self.number}>"


def start(rules: HazariRules, shuffle: Shuffle) -> State:
    deal = Deal(rules, shuffle.first_dealer(), (0,) * len(SEATS))
    return State(shuffle, 1, deal, _hands(shuffle, 1), (), False, (1,) * len(SEATS))


def apply(state: State, seat: int | None, move: str) -> State:
    if seat is None:
        if move == TIME_UP and not state.deal.time_up and progress(state).winner is None:
            return state._replace(deal=state.deal._replace(time_up=True))
        if move == AFRESH and state.scored:
            following = _next_deal(state)
            return following._replace(deal=following.deal._replace(score=(0,) * len(SEATS)))
        automatic = _automatic(state)
        if automatic is None or move != automatic.move:
            raise moves.not_open()
        return _next_deal(state) if state.scored else _reveal(state)
    deal = state.deal
    if move == moves.DOWN and seat in deal.up and deal.arranging:
        return state._replace(deal=deal._replace(up=deal.up - {seat}))
    if move == moves.THROW:
        check_throw(deal, seat)
        return _stepped(_showing(state, deal.with_throw(state.hands[seat].split)), (seat,))
    check_arranging(deal, seat)
    if move == moves.REDEAL:
        check_redeal(deal, state.hands[seat].cards)
        return _redeal(state, seat)
    hand = _arranged(state.hands[seat], seat, move)
    state = state._replace(hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))
    if move.startswith(f"{moves.UP}:"):
        deal = deal._replace(up=deal.up | {seat})
        state = state._replace(deal=deal, underway=True, called=state.called | {seat})
        if state.deal.turn is not None:
            # Throwing is a new decision, with a clock of its own.
            return _stepped(state, SEATS)
    return state


def check_arranging(deal: Deal, seat: int) -> None:
    if not deal.arranging:
        raise IllegalMove("all-up", "All four seats are Up, so the groups stand.")
    if seat in deal.up:
        raise IllegalMove("already-up", f"Seat {seat} is Up, and must take that back first.")


def check_throw(deal: Deal, seat: int) -> None:
    if seat != deal.turn:
        raise IllegalMove("not-your-turn", f"It is not seat {seat}'s turn to throw.")


def check_redeal(deal: Deal, hand: Cards) -> None:
    if not deal.may_redeal(hand):
        raise IllegalMove(
            "redeal-closed",
            "A redeal needs its house rule and a hand with no Run or better, once a deal.",
        )


def progress(state: State) -> Progress:
    arranging = tuple([seat for seat in SEATS if seat not in state.deal.up])
    return Progress(
        deal=state.number,
        deals_scored=len(state.sheets),
        underway=state.underway,
        begun=tuple(state.called),
        waiting=arranging if state.deal.turn is None else (state.deal.turn,),
        steps=state.steps,
        automatic=_automatic(state),
        score=state.sheets[-1].score if state.scored else state.deal.score,
        winner=state.sheets[-1].winner if state.scored else None,
        ended_by=state.sheets[-1].ended_by if state.scored else None,
        last_deal=state.deal.rules.last_by(state.number, time_up=state.deal.time_up) is not None,
        time_up=state.deal.time_up,
    )


def _automatic(state: State) -> Automatic | None:
    if state.deal.arranging or state.deal.turn is not None:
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
    return _showing(state, state.deal.with_round([hand.split for hand in state.hands]))


def _showing(state: State, deal: Deal) -> State:
    sheets = state.sheets
    if len(deal.rounds) == ROUNDS:
        sheets += (score_deal(deal, state.number),)
    return state._replace(deal=deal, sheets=sheets)


def _stepped(state: State, seats: tuple[int, ...]) -> State:
    return state._replace(steps=tuple([state.steps[seat] + (seat in seats) for seat in SEATS]))


def _hands(shuffle: Shuffle, number: int) -> tuple[Hand, ...]:
    return tuple(Hand(cards) for cards in shuffle.hands(number, PACK))


def _redeal(state: State, seat: int) -> State:
    # Deal N's second cards are those of "deal -N", so no later deal depends on a redeal.
    deal = state.deal._replace(up=frozenset(), redealt_by=seat)
    return _stepped(state._replace(deal=deal, hands=_hands(state.shuffle, -state.number)), SEATS)


def _next_deal(state: State) -> State:
    last = state.deal
    deal = Deal(last.rules, (last.dealer + 1) % 4, state.sheets[-1].score, time_up=last.time_up)
    number = state.number + 1
    hands = _hands(state.shuffle, number)
    return _stepped(state._replace(number=number, deal=deal, hands=hands), SEATS)
