"""Hazari's lessons, in order. The referee decides what each tap comes to."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from engine.cards import PACK, Cards
from engine.game import SEATS, Hint
from engine.hazari import buttons, moves, players
from engine.hazari.deal import Deal
from engine.hazari.groups import Kind, describe, strength
from engine.hazari.hand import Hand
from engine.hazari.rules import HazariRules
from engine.hazari.splits import groups_of
from engine.hazari.state import State, apply
from engine.hazari.view import view_of
from engine.lesson import LEARNER, Attempt, Lesson, Remark, cards
from engine.shuffle import Shuffle


def _dealt(*hands: Hand) -> State:
    deal = Deal(HazariRules(), LEARNER, (0,) * len(SEATS))
    return State(Shuffle("", ""), 1, deal, hands, (), False, (1,) * len(SEATS))


def _hand(held: Cards, *, as_it_lies: bool = False) -> Hand:
    return Hand(tuple(sorted(held, key=PACK.index)), held if as_it_lies else None)


def _moved(state: State, action: str) -> State:
    return apply(state, LEARNER, buttons.move_for(view_of(state, LEARNER), action))


def _taps_to(hand: Hand) -> tuple[str, ...]:
    """The fewest taps that come to an arrangement, so that what is stored stays small."""
    splits = map(moves.split_move, filter(None, (*hand.earlier, hand.chosen)))
    return (*splits, *([moves.pick_move(hand.picked)] if hand.picked else []))


@dataclass(frozen=True)
class Ranking(Lesson):
    """The learner taps groups from the strongest down, until one is left."""

    groups: tuple[str, ...]

    def rows(self, attempt: Attempt) -> list[Cards]:
        """The groups as they lie: those that have been tapped first."""
        groups = list(map(cards, self.groups))
        placed = sorted(groups, key=strength, reverse=True)[: len(attempt.taps)]
        return [*placed, *(group for group in groups if group not in placed)]

    def start(self) -> Attempt:
        held = tuple(chain.from_iterable(map(cards, self.groups)))
        return Attempt(_dealt(_hand(held, as_it_lies=True)), tuple(map(moves.pick_move, held)))

    def answer(self, attempt: Attempt, action: str) -> Attempt:
        if action not in attempt.actions:
            raise moves.not_open()
        left = sorted(self.rows(attempt)[len(attempt.taps) :], key=strength, reverse=True)
        [tapped] = [group for group in left if action in map(moves.pick_move, group)]
        best, *rest = left
        if tapped != best:
            return attempt._replace(remark=Remark("beats", best, tapped))
        taps = (*attempt.taps, action)
        if len(rest) == 1:
            return Attempt(attempt.state, (), taps, "passed", Remark("beats", best, rest[0]))
        return Attempt(attempt.state, tuple(map(moves.pick_move, chain(*rest))), taps)


@dataclass(frozen=True)
class OneSwap(Lesson):
    """The learner swaps two cards, to make the first group of a kind."""

    split: str
    kind: Kind

    def start(self) -> Attempt:
        held = cards(self.split)
        return Attempt(_dealt(_hand(held, as_it_lies=True)), tuple(map(moves.pick_move, held)))

    def step(self, attempt: Attempt) -> int:
        return 0

    def answer(self, attempt: Attempt, action: str) -> Attempt:
        if action not in attempt.actions:
            raise moves.not_open()
        state = _moved(attempt.state, action)
        hand = state.hands[LEARNER]
        if not hand.earlier:
            return attempt._replace(state=state, taps=(action,) if hand.picked else ())
        first = groups_of(hand.split)[0]
        if describe(first).kind is not self.kind:
            return self.start()._replace(remark=Remark("wrong", first))
        return Attempt(state, (), (*attempt.taps, action), "passed", Remark("right", first))


@dataclass(frozen=True)
class WholeDeal(Lesson):
    """Any legal split stands. It is passed by taking the most points."""

    hands: tuple[str, ...]
    """From the learner's seat round to their right. The others keep the split that opens."""

    def start(self) -> Attempt:
        return self._arranging(self._others_up)

    def step(self, attempt: Attempt) -> int:
        return 0

    def answer(self, attempt: Attempt, action: str) -> Attempt:
        state = _moved(attempt.state, action)
        if state.deal.arranging:
            return self._arranging(state)
        while not state.scored:
            state = apply(state, None, moves.REVEAL)
        taps, points = (*attempt.taps, action), state.deal.points
        if points[LEARNER] < max(points):
            return Attempt(state, (), taps, "missed", Remark("missed"))
        return Attempt(state, (), taps, "passed", Remark("right"))

    def _arranging(self, state: State) -> Attempt:
        actions = buttons.actions(view_of(state, LEARNER))
        return Attempt(state, actions, _taps_to(state.hands[LEARNER]), hint=self._hint)

    @cached_property
    def _others_up(self) -> State:
        state = _dealt(*(_hand(cards(hand)) for hand in self.hands))
        for seat in SEATS[LEARNER + 1 :]:
            state = apply(state, seat, moves.up_move(state.hands[seat].split))
        return state

    @cached_property
    def _hint(self) -> Hint:
        return players.hint(view_of(self._others_up, LEARNER))


LESSONS = (
    Ranking("pair", ("AD 9S 4C", "5S 5D QC")),
    Ranking("run", ("6H 5S 4D", "KC JC 2C")),
    Ranking("troy", ("AH KH QH", "3S 3H 3D")),
    OneSwap("swap", "QS QH 4D 9C 9D 2H AC 8S 5H QD 7C 6S 3H", Kind.TROY),
    Ranking("order", ("KH JH 2H", "8S 8H 8D", "TC 9D 8C", "5S 5D QC 3D")),
    WholeDeal(
        "deal",
        (
            "KC KH KS 7S 6D 5S 5D 4H 3H QS TS 3D 2C",
            "TH 9D 8C 7D 6H 5H TC 7C 5C 4C 4S AS 2H",
            "JD JH JS 9S 8S 7H AC JC 9C 3C 3S QH 8H",
            "AD KD QD TD 9H 8D 6C 6S AH 2D 2S QC 4D",
        ),
    ),
)
