"""The computer players. Each works from a seat's own cards and those already shown."""

from random import Random

from engine.cards import Cards
from engine.game import Hint, Level
from engine.hazari.menu import strongest_first
from engine.hazari.moves import REDEAL, THROW, split_move, up_move
from engine.hazari.players import easy, endgame, expert
from engine.hazari.players.habits import rivals_who_just_press_up
from engine.hazari.splits import Split
from engine.hazari.state import check_arranging
from engine.hazari.view import View

_EFFORT_TO_READ_THE_MATCH = 0.25
"""Recalling hands and weighing the score take most of the time, for two points a deal."""
_LOST_WITHOUT_READING = 0.1
"""Those two points, of the 21 by which it beats a fair share against `normal`."""


def arrange(hand: Cards, level: Level, rng: Random) -> Split:
    if level == "easy":
        return easy.arrange(hand, rng)
    return strongest_first(hand) if level == "normal" else expert.arrange(hand)


def choose(view: View, level: Level, rng: Random, effort: float = 1.0) -> str:
    if view.must_throw:
        return THROW
    if view.deal.may_redeal(view.cards):
        # Every hand that may ask expects fewer points than a fresh one does.
        return REDEAL
    if level == "expert" and effort >= _EFFORT_TO_READ_THE_MATCH:
        return up_move(best_split(view)[0])
    return up_move(arrange(view.cards, level, rng))


def strength_lost(effort: float) -> float:
    return 0.0 if effort >= _EFFORT_TO_READ_THE_MATCH else _LOST_WITHOUT_READING


def best_split(view: View) -> tuple[Split, bool]:
    """The expert's at full effort, and whether it gives up points to win the match."""
    player = expert.against(rivals_who_just_press_up(view))
    most_points = player.arrange(view.cards)
    split = endgame.arrange(view, player.odds, most_points)
    return split, split != most_points


def hint(view: View) -> Hint:
    if view.must_throw:
        return Hint(THROW, "only-move")
    check_arranging(view.deal, view.seat or 0)
    if view.deal.may_redeal(view.cards):
        return Hint(REDEAL, "weak-hand")
    split, to_win = best_split(view)
    return Hint(split_move(split), "to-win" if to_win else "most-points")
