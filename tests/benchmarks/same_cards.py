"""Whether the deals of a challenge are worth playing, and whether its experts play for the result.

python -m tests.benchmarks.same_cards [DEALS]
"""

import sys
from random import Random
from statistics import fmean, stdev

from engine.challenge.dealing import Cards, draw, played_by_experts
from engine.games import GAMES
from engine.hazari.one_deal import points_by_split
from engine.shuffle import Shuffle


def hazari(deals):
    game = GAMES["hazari"]
    rules = game.rules_from({})
    ways = {
        "as they come": lambda n: Cards(f"seed {n}", "0", ""),
        "as drawn": lambda n: draw(game, rules, "seed", "", n),
    }
    for name, deal in ways.items():
        rows = []
        for cards in map(deal, range(deals)):
            start = game.start(rules, Shuffle(cards.seed, cards.salt))
            points = [*points_by_split(start, 0).values()]
            par = game.deal_result(played_by_experts(game, rules, cards), 0)
            rows.append((len(set(points)) > 1, points[0] == max(points), not par, points[0] >= par))
        labels = "the split matters", "Up is best", "par is 0", "Up reaches par"
        rates = zip(labels, zip(*rows, strict=True), strict=True)
        print(f"Hazari, {name}:", ", ".join(f"{label} {fmean(r):.0%}" for label, r in rates))


def spades(deals):
    """A side that plays for the result, against one that plays for a match, both ways."""
    game = GAMES["spades"]

    def result(number, side):
        state = game.start(game.rules_from({}), Shuffle("seed", str(number)))
        while not (progress := game.progress(state)).deals_scored:
            seat, move, _ = progress.automatic or (progress.waiting[0], None, 0)
            # The same chance at each step, so that the two ways differ only where the players do.
            view, rng = game.view(state, seat), Random(f"{number}:{seat}:{progress.steps[seat]}")
            if move is None and seat % 2 == side:
                move = game.choose_for_result(view, rng)
            state = game.apply(state, seat, move or game.choose(view, "expert", rng))
        return game.deal_result(state, side)

    gains = [(result(number, 0) + result(number, 1)) / 2 for number in range(deals)]
    print(f"Spades: {fmean(gains):+.1f} ± {2 * stdev(gains) / deals**0.5:.1f} points a deal")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 400
    hazari(count)
    spades(count)
