"""What a game must draw. The frame around it, the same for every game, is in table/."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import Component, Part, Picture, dotted, text
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene
from engine.game import Hint, Json, Slip
from engine.grading.drills import Drill
from engine.lesson import Attempt, Lesson, Remark

ViewT = TypeVar("ViewT", default=Any)


class LessonParts(NamedTuple):
    """What a lesson's panel takes from a match's, from the top down."""

    head: list[Component]
    prompt: str
    controls: list[Component]
    beside_more: Sequence[Component] = ()
    hint: str = ""


class GameScreens(ABC, Generic[ViewT]):
    targets: tuple[int, ...]
    """The targets that a menu offers."""

    @abstractmethod
    def position(self, scene: Scene[ViewT]) -> list[Component]:
        """The deal being played, for the board and the top of a panel."""

    @abstractmethod
    def picture(self, scene: Scene[ViewT], deal: int) -> Picture | None:
        """The board's picture of the deal being played, or of a finished one, counted from 1."""

    @abstractmethod
    def score_sheet(self, scene: Scene[ViewT], deal: int) -> list[Component]:
        """A finished deal, counted from 1."""

    @abstractmethod
    def prompt(self, scene: Scene[ViewT]) -> str:
        """What the table is waiting for, as the reader should be told."""

    @abstractmethod
    def guidance(self, scene: Scene[ViewT]) -> str:
        """One line for a first-time player."""

    @abstractmethod
    def controls(self, scene: Scene[ViewT]) -> list[Component]:
        """The reader's cards and moves."""

    @abstractmethod
    def advice(self, scene: Scene[ViewT], hint: Hint) -> str:
        """A hint and its reason; nothing if the hint no longer applies."""

    @abstractmethod
    def review(self, scene: Scene[ViewT], deal: int, findings: Any) -> list[Part]:
        """A finished deal's hands, and what `Game.review` found; None for a bystander."""

    def lesson_parts(self, scene: Scene[ViewT], lesson: Lesson, attempt: Attempt) -> LessonParts:
        """The whole panel. Override it to leave out what has not been taught yet."""
        view = scene.view
        playing, hint = view.deals_scored < view.deal, attempt.hint
        return LessonParts(
            self.panel_head(scene),
            self.prompt(scene) if view.waiting else "",
            self.controls(scene) if playing else [],
            self.beside_more(scene) if playing else [],
            self.advice(scene, hint) if hint else "",
        )

    def drill(self, scene: Scene[ViewT], drill: Drill, tapped: str | None) -> LessonParts:
        """A drill's question, or once tapped its answer. A game with `choices` needs it."""
        raise NotImplementedError

    def remark(self, scene: Scene[ViewT], lesson: Lesson, remark: Remark) -> str:
        """What a lesson says of a tap."""
        cards, others = (cards_text(scene.display, each) for each in remark[1:])
        key = f"{scene.view.game}-lesson-{lesson.name}-{remark.verdict}"
        return scene.words(key, cards=cards, others=others)

    def panel_head(self, scene: Scene[ViewT]) -> list[Component]:
        """All of a panel that is above its prompt."""
        view = scene.view
        title = dotted((f"**{scene.words(f'{view.game}-name')}**", *scene.whereabouts()))
        scored = view.deals_scored == view.deal
        return [
            text(title),
            *(self.score_sheet(scene, view.deal) if scored else self.position(scene)),
        ]

    def beside_more(self, scene: Scene[ViewT]) -> list[Component]:
        """The buttons for the panel's last row, where the thumb is."""
        return []

    def under_more(self, scene: Scene[ViewT]) -> list[Component]:
        """Buttons that take the last row from More, for as long as they are shown."""
        return []

    def deal_in_full(self, scene: Scene[ViewT], deal: int) -> list[Component]:
        """A finished deal, for a page of its own."""
        return self.score_sheet(scene, deal)

    def slip(self, scene: Scene[ViewT], slip: Slip) -> list[str]:
        """The lines for one of `Game.slips`."""
        return [scene.words("deal", number=slip.deal)]

    def may_ask_why(self, scene: Scene[ViewT]) -> bool:
        """Whether the reader has a computer partner whose moves can be explained."""
        return False

    def why(self, scene: Scene[ViewT]) -> list[Part]:
        """Its odd-looking moves, each with a reason that gives no hidden card away."""
        return []

    def rules_in_force(self, words: Words, game: str, rules: Json, *, alone: bool) -> str:
        """The rules page, before its house rules. Deals that stand `alone` have no target."""
        return words(f"{game}-rules")


class Retrospect(ABC, Generic[ViewT]):
    statistics: Mapping[str, tuple[str, str | None]]
    """The words of `/stats`, by tally: the key of its line, and of that for a count of nothing."""

    @abstractmethod
    def steps(self, scene: Scene[ViewT]) -> list[str]:
        """The titles of a finished deal's steps. Its score sheet follows the last."""

    @abstractmethod
    def step(self, scene: Scene[ViewT], deal: int, step: int) -> list[Part]:
        """One of those steps, counted from 0, of a deal counted from 1."""

    def totals(self, scene: Scene[Any], deal: int) -> Sequence[int]:
        """Each side's total after a finished deal. Override it if the view has no `sheets`."""
        return tuple(scene.match.sheets[deal - 1].score)
