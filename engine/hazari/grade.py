"""What a split costs against the expert's, in points on average: all that its seat could know."""

from engine.game import Price
from engine.hazari.groups import strength
from engine.hazari.moves import REDEAL, THROW, read_split, up_move
from engine.hazari.players import expert
from engine.hazari.players.habits import rivals_who_just_press_up
from engine.hazari.players.odds import SCALE
from engine.hazari.rules import points_of
from engine.hazari.splits import Split, groups_of
from engine.hazari.view import View

USUAL = {"easy": 50, "normal": 12, "expert": 0}
"""Each level's grade against three experts."""
FAIR_SHARE = 90
_BORNE_OUT = 0.9
"""The share of a gap by the expert's own odds that real play shows."""
_OFFERED = 3


def price(view: View, made: str, best: str) -> Price:
    if made == best or THROW in (made, best):
        return Price(best)
    # Points that the expert would give up to win the match are no credit to whoever kept them.
    return Price(best, max(_gap(view, best, made), 0.0))


def habit(view: View, made: str, best: str) -> str:
    """The kind of fault that `made` would be, if it has a name. The names are stored."""
    if REDEAL in (made, best):
        return ""
    own, better = (_strengths(split_of(view, move)) for move in (made, best))
    if any(all(map(int.__ge__, _strengths(s), own)) and _strengths(s) != own for s in view.menu):
        return "overlooking"
    return "top-heavy" if own > better else "spreading"


def choices(view: View, made: str, best: str) -> dict[str, float | None]:
    """A few splits to choose between, strongest first group first, each with its cost."""
    if REDEAL in (made, best):
        return {}
    rivals = sorted(map(up_move, view.menu), key=lambda move: -_points(view, move))
    by_strengths: dict[tuple[int, ...], str] = {}
    for move in (best, made, *rivals):
        by_strengths.setdefault(_strengths(split_of(view, move)), move)
    offered = sorted([*by_strengths.items()][:_OFFERED], reverse=True)
    return {move: _gap(view, best, move) for _, move in offered}


def chances(view: View, split: Split) -> list[float]:
    """The chance that each group takes its round."""
    odds = expert.against(rivals_who_just_press_up(view)).odds
    return [row[each] / SCALE for row, each in zip(odds.chance, _strengths(split), strict=True)]


def split_of(view: View, move: str) -> Split:
    return read_split(move.partition(":")[2], view.cards)


def _strengths(split: Split) -> tuple[int, ...]:
    return tuple(map(strength, groups_of(split)))


def _gap(view: View, best: str, made: str) -> float:
    return _BORNE_OUT * (_points(view, best) - _points(view, made))


def _points(view: View, move: str) -> float:
    if move == REDEAL:
        return FAIR_SHARE
    odds = expert.against(rivals_who_just_press_up(view)).odds
    rounds = zip(groups_of(split_of(view, move)), odds.chance, odds.captured, strict=True)
    worth = (
        chance[strength(group)] * points_of(group) + captured[strength(group)]
        for group, chance, captured in rounds
    )
    return sum(worth) / SCALE
