"""A lesson: a position that one person answers by tapping, with no table, clock or rating.

Where a person stands in one is its start plus their taps, so only the taps are stored.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from engine.cards import Cards
from engine.errors import Refused
from engine.game import Hint

LEARNER = 0
"""The learner's seat."""
Outcome: TypeAlias = Literal["open", "passed", "missed"]


class Remark(NamedTuple):
    """What is said of a tap. Its words are `GAME-lesson-LESSON-VERDICT`."""

    verdict: str
    cards: Cards = ()
    """The cards that it is about."""
    others: Cards = ()
    """The cards that those are set against."""


class Attempt(NamedTuple):
    """How far a person has got in one lesson."""

    state: Any
    """The game's own state."""
    actions: tuple[str, ...] = ()
    """What may be tapped now."""
    taps: tuple[str, ...] = ()
    """The taps that lead here. A wrong one is left out, since it is tried again."""
    outcome: Outcome = "open"
    remark: Remark | None = None
    """On a lesson that is still open, it explains a wrong tap."""
    hint: Hint | None = None


@dataclass(frozen=True)
class Lesson(ABC):
    name: str
    """Stored, and part of a button's id. The words that open it are `GAME-lesson-NAME`."""
    optional: bool = field(default=False, kw_only=True)
    """Whether it comes after the offer of a first match."""

    @abstractmethod
    def start(self) -> Attempt: ...

    @abstractmethod
    def answer(self, attempt: Attempt, action: str) -> Attempt:
        """What a tap in an open attempt comes to. Raises Refused if the rules forbid it."""

    def step(self, attempt: Attempt) -> int:
        """A number that changes with each new decision, so that a stale tap can be told."""
        return len(attempt.taps)

    def tap(self, attempt: Attempt, step: int | None, action: str) -> Attempt:
        """A person's tap. One that is stale or repeated changes nothing."""
        if attempt.outcome != "open" or step != self.step(attempt):
            return attempt
        return self.answer(attempt._replace(remark=None), action)

    def after(self, taps: Iterable[str]) -> Attempt:
        """Where stored taps lead; the start, if the lesson has changed so that they do not fit."""
        attempt = self.start()
        try:
            for action in taps:
                attempt = self.tap(attempt, self.step(attempt), action)
        except Refused:
            return self.start()
        return attempt


def cards(spelt: str) -> Cards:
    return tuple(spelt.split())
