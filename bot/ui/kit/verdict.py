"""How the answer to a drill begins, in any game."""

from bot.ui.kit.components import dotted
from bot.ui.kit.words import Words
from engine.grading.drills import Drill


def verdict_lines(words: Words, drill: Drill, tapped: str, own: str, best: str) -> list[str]:
    """`own` and `best` name the move that was tapped, and the expert's."""
    if tapped == drill.best:
        return [words("drill-right", move=best)]
    if drill.is_right(tapped):
        return [words("drill-as-good", move=own), words("drill-expert", move=best)]
    cost = drill.costs[tapped]
    points = "" if cost is None else words("review-points", count=round(cost))
    return [dotted((f"❌ {own}", points)), words("review-better", move=best)]
