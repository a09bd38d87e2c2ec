"""Whether the grade is true: each player's grade, beside what they really lose in that seat.

python -m tests.benchmarks.grade [GAME] [--deals N] [--graded N] [--seed S] [--player COMMAND]

Each player sits among three experts and plays the same deals as `expert` does there. The real loss
is the difference in results. It is far noisier than the grade, so fewer deals are graded.
"""

import argparse
import time
from contextlib import ExitStack
from random import Random
from statistics import fmean, stdev

from bot.arena.players import open_player
from engine.games import GAMES
from engine.hazari.moves import up_move
from engine.shuffle import Shuffle

OTHERS_EFFORT = {"spades": 0.1, "hazari": 1.0}
SET = 6


def expert_at(game, effort):
    return lambda view, rng: game.choose(view, "expert", rng, effort)


def spades_styles(game):
    sound = expert_at(game, 0.05)

    def bidding(more):
        def player(view, rng):
            move = sound(view, rng)
            other = f"bid:{int(move[4:]) + more}" if move[4:].isdigit() else move
            return other if other in game.actions(view) else move

        return player

    def careless(view, rng):
        slips = not view.deal.bidding and rng.random() < 0.25
        return rng.choice(game.actions(view)) if slips else sound(view, rng)

    hasty = expert_at(game, 0.01)
    return {"expert at 1%": hasty, "overbids": bidding(1), "careless": careless}


def hazari_styles(game):
    return {
        "any on the menu": lambda view, rng: up_move(rng.choice(view.menu)),
        "last on the menu": lambda view, rng: up_move(view.menu[-1]),
    }


def play(game, rules, cards, player, answers):
    """Seat 0's result and decisions. The others answer the same moves alike, from `answers`."""
    state, moves, decisions = game.start(rules, Shuffle(*cards)), (), []
    while not (progress := game.progress(state)).deals_scored:
        seat, move, _ = progress.automatic or (progress.waiting[-1], None, 0)
        if move is None:
            view, rng = game.view(state, seat), Random(f"{cards}:{seat}:{progress.steps[seat]}")
            if view.hand is None:
                move = "look"
            elif seat == 0:
                move = player(view, rng)
                decisions += [(view, move)] * game.is_graded(view, move)
            elif (move := answers.get(moves)) is None:
                move = answers[moves] = game.choose(view, "expert", rng, OTHERS_EFFORT[game.name])
        state, moves = game.apply(state, seat, move), (*moves, move)
    return game.deal_result(state, 0), decisions


def grade(game, decisions, rng):
    began = time.process_time()
    prices = [game.price(v, made, game.choose(v, "expert", rng), rng) for v, made in decisions]
    return sum(price.cost for price in prices), time.process_time() - began


def with_error(values):
    return f"{fmean(values):5.1f} ± {stdev(values) / len(values) ** 0.5:3.1f}"


def ordered_rightly(experts, normals):
    """The share of sets of six deals, drawn from those graded, in which `expert` grades better."""
    leads, rng = [n - e for e, n in zip(experts, normals, strict=True)], Random(0)
    return fmean(sum(rng.sample(leads, SET)) > 0 for _ in range(10_000))


def measure(game, rules, players, options):
    results, grades = ({name: [] for name in players} for _ in range(2))
    seconds = []
    for number in range(options.deals):
        cards, answers = (f"grade-{options.seed}", str(number)), {}
        for name, player in players.items():
            result, decisions = play(game, rules, cards, player, answers)
            results[name].append(result)
            if number < options.graded:
                cost, took = grade(game, decisions, Random(f"{cards}:{name}"))
                grades[name].append(cost)
                seconds.append(took)
    print(f"{game.name}: points a deal, with one standard error")
    for name in players:
        lost = [best - own for best, own in zip(results["expert"], results[name], strict=True)]
        print(f"{name[-20:]:20} grade {with_error(grades[name])}  real loss {with_error(lost)}")
    rightly = ordered_rightly(grades["expert"], grades["normal"])
    print(f"Six deals put expert above normal in {rightly:.1%} of sets.")
    print(f"Grading a deal: {fmean(seconds):.3f} s on average, and {max(seconds):.3f} s at most.")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?", default="spades", choices=OTHERS_EFFORT)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--graded", type=int, default=200)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--preset", default="classic")
    parser.add_argument(
        "--player", action="append", default=[], help="one that speaks the protocol"
    )
    options = parser.parse_args()
    game = GAMES[options.game]
    rules = game.rules_alone(game.rules_from(game.presets[options.preset]))
    game.warm_up()
    styles = spades_styles if game.name == "spades" else hazari_styles
    with ExitStack() as stack:
        outside = (stack.enter_context(open_player(game, rules, c, 30)) for c in options.player)
        measure(game, rules, {**game.players, **styles(game), **dict(outside)}, options)


if __name__ == "__main__":
    main()
