"""Collect the drills for players who have none of their own, from the experts' play.

python -m engine.grading.collect [GAME]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

from engine.game import LEVELS, AnyGame, Priced
from engine.games import GAMES
from engine.grading.drills import DRILL, LEAST_COST, Drill, drill_from
from engine.shuffle import Shuffle

_WANTED, _DEALS_BETWEEN_ALIKE = 60, 10
_OTHERS_EFFORT = 0.1


def positions(game: AnyGame, number: int) -> Iterator[Any]:
    """The decisions of one deal among four experts."""
    state, rng = game.start(game.rules_from({}), Shuffle("drills", str(number))), Random(number)
    while not (progress := game.progress(state)).deals_scored:
        seat, move, _ = progress.automatic or (progress.waiting[0], "", 0)
        if not move:
            view = game.view(state, seat)
            move = game.choose(view, "expert", rng, _OTHERS_EFFORT)
            if game.is_graded(view, move):
                yield view
        state = game.apply(state, seat, move)


def clear_drill(game: AnyGame, view: Any, rng: Random) -> Drill | None:
    """One where a beginner goes wrong, and every move is either plainly right or plainly not."""
    made = game.choose(view, rng.choice(LEVELS[:2]), rng)
    if made == game.choose(view, "expert", rng, _OTHERS_EFFORT):
        return None
    best = game.choose(view, "expert", rng)
    if made == best or not game.reason(view, best, made):
        return None
    priced = Priced(0, made, game.price(view, made, best, rng).rounded())
    drill = drill_from(game, game.rules_from({}), [(view, priced)], rng)
    if drill is None:
        return None
    wrong = {move: cost for move, cost in drill.costs.items() if not drill.is_right(move)}
    right = drill.costs.keys() - wrong.keys()
    alone = all(game.price(view, move, best, rng).cost == 0 for move in right)
    clear = all(cost is None or cost >= LEAST_COST for cost in wrong.values())
    known = all(game.reason(view, best, move) for move in wrong)
    return drill if alone and clear and known else None


def drills(game: AnyGame) -> Iterator[Drill]:
    """Drills from the experts' play: at most one from a deal, and few with the same reason."""
    seen: Counter[str] = Counter()
    for number in count():
        rng, views = Random(number), list(positions(game, number))
        for view in rng.sample(views, len(views)):
            if drill := clear_drill(game, view, rng):
                reason = game.reason(view, drill.best, drill.tempting)
                if seen[reason] <= number // _DEALS_BETWEEN_ALIKE:
                    seen[reason] += 1
                    yield drill
                    break


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        lines = (DRILL.dump_json(each).decode() for each in islice(drills(GAMES[name]), _WANTED))
        Path(__file__).with_name(f"{name}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
