"""A drill: one position to answer with one tap, with what every answer costs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from engine.game import AnyGame, Json, Priced, Rules
from engine.games import GAMES

DAYS_UNTIL_AGAIN = 3
LEAST_COST = 8
"""A mistake that cost less is not worth drilling."""
_AS_GOOD, _AS_GOOD_AT_MOST, _SHARE_OF_THE_MISTAKE = 3, 6, 0.2
_STANDARD_ERRORS = 3
_TRIES = 2


@dataclass(frozen=True, slots=True)
class Drill:
    """A position and its answers' costs. It is stored as JSON, so a new field needs a default."""

    game: str
    request: Json = field(repr=False)
    """The position, as the protocol asks for a move in it."""
    best: str
    tempting: str
    """The mistake that was made there, or the obvious one."""
    costs: dict[str, float | None]
    """For each move on offer; None for one too bad to price."""

    @property
    def view(self) -> Any:
        return GAMES[self.game].view_asked(self.request)

    def is_right(self, move: str) -> bool:
        """Whether a move is about as good as the best."""
        cost, worst = self.costs[move], self.costs.get(self.tempting) or 0
        margin = min(max(_AS_GOOD, _SHARE_OF_THE_MISTAKE * worst), _AS_GOOD_AT_MOST)
        return cost is not None and cost <= margin


class KeptDrill(NamedTuple):
    """A drill as one member has it."""

    id: str
    drill: Drill
    own: bool = False
    """Whether it is from the member's own play."""
    misses: int = 0


DRILL = TypeAdapter(Drill)
DRILLS = TypeAdapter(list[Drill])


def drill_from(
    game: AnyGame, rules: Rules, decisions: Iterable[tuple[Any, Priced]], rng: Random
) -> Drill | None:
    """The costliest of these decisions that makes a fair question."""
    costliest = sorted(decisions, key=lambda each: -each[1].price.cost)[:_TRIES]
    for view, (_, made, price, *_) in costliest:
        if price.cost < max(LEAST_COST, _STANDARD_ERRORS * price.error):
            continue
        costs = game.choices(view, made, price, rng)
        # A second look must agree: the mistake is one, and no move is plainly better than the best.
        again = costs.get(made)
        doubted = again is not None and again < LEAST_COST / 2
        if not costs or doubted or min(cost or 0 for cost in costs.values()) < -_AS_GOOD:
            continue
        # The mistake keeps the grade's price, and so does any move that nothing tells from it.
        alike = [m for m, cost in costs.items() if m == made or (again and cost == again)]
        costs = {m: price.cost if m in alike else c and round(c, 1) for m, c in costs.items()}
        request = game.move_request(view) | {"rules": rules.model_dump(mode="json")}
        drill = Drill(game.name, request, price.best, made, costs)
        if not all(map(drill.is_right, costs)):
            return drill
    return None


@cache
def stock(game: str) -> Sequence[Drill]:
    """Positions from the experts' own play, as `python -m engine.grading.collect` found them."""
    file = files(__package__) / f"{game}.json"
    return DRILLS.validate_json(file.read_bytes()) if file.is_file() else ()
