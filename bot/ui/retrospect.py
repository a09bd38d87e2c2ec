"""What a game must draw for /history and /stats."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from bot.ui.components import Part
from bot.ui.scene import Scene


class Retrospect(ABC):
    statistics: Mapping[str, tuple[str, str | None]]
    """By a tally's name: the key of its line, and of the line for when it has counted nothing."""

    @abstractmethod
    def steps(self, scene: Scene) -> list[str]:
        """The titles of a finished deal's steps. Its score sheet follows the last."""

    @abstractmethod
    def step(self, scene: Scene, deal: int, step: int) -> list[Part]:
        """One of those steps, counted from 0, of a deal counted from 1."""
