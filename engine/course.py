"""A game's lessons in order, and a person's way through them."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from engine.errors import Refused
from engine.game import AnyGame
from engine.lesson import Attempt, Lesson


class Bookmark(BaseModel):
    """What is stored of a person's way. A new field needs a default."""

    model_config = ConfigDict(frozen=True)

    lesson: str = ""
    taps: tuple[str, ...] = ()


class Standing(NamedTuple):
    """The lesson that a person is at, and how far they have got in it."""

    game: AnyGame
    lesson: Lesson
    attempt: Attempt

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(lesson=self.lesson.name, taps=self.attempt.taps)

    @property
    def following(self) -> Lesson | None:
        return next(iter(self.game.lessons[self.game.lessons.index(self.lesson) + 1 :]), None)

    @property
    def ends_a_part(self) -> bool:
        """Whether a first match is offered next: after the main lessons, and after the rest."""
        return self.following is None or self.following.optional != self.lesson.optional


def opened_at(game: AnyGame, bookmark: Bookmark) -> Standing:
    if not game.lessons:
        raise Refused("unknown-button")
    lesson = next((each for each in game.lessons if each.name == bookmark.lesson), None)
    if lesson is None:
        return Standing(game, game.lessons[0], game.lessons[0].start())
    return Standing(game, lesson, lesson.after(bookmark.taps))


def turn_to(at: Standing, name: str) -> Standing:
    """The lesson of this name, or with none where the person left off. One under way goes on."""
    if not name:
        onward = at.attempt.outcome == "passed" and not at.ends_a_part
        return turn_to(at, at.following.name) if onward and at.following else at
    if name == at.lesson.name and at.attempt.outcome == "open":
        return at
    return opened_at(at.game, Bookmark(lesson=name))


def tap(at: Standing, lesson: str, step: int | None, action: str) -> Standing:
    """A tap on a lesson's panel. One on a lesson that the person has left changes nothing."""
    if lesson != at.lesson.name:
        return at
    return at._replace(attempt=at.lesson.tap(at.attempt, step, action))
