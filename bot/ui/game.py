"""What a game must draw. The frame around it, the same for every game, is in table.py."""

from abc import ABC, abstractmethod

from bot.ui.components import Component
from bot.ui.scene import Scene


class GameScreens(ABC):
    @abstractmethod
    def position(self, scene: Scene) -> list[Component]:
        """The deal being played, for the board and the top of a panel."""

    @abstractmethod
    def score_sheet(self, scene: Scene, deal: int) -> list[Component]:
        """A finished deal, counted from 1."""

    @abstractmethod
    def prompt(self, scene: Scene) -> str:
        """What the table is waiting for, as the reader should be told."""

    @abstractmethod
    def controls(self, scene: Scene) -> list[Component]:
        """The reader's cards and moves."""
