"""A contest's figures, in the shape that `--json` prints."""

from collections.abc import Callable, Sequence
from statistics import median

from bot.arena.duplicate import A, B, Contest, Outcome
from bot.arena.intervals import average, percentile, share
from engine.game import Json


def summarise(contest: Contest, sets: Sequence[Sequence[Outcome]]) -> Json:
    outcomes = [outcome for its in sets for outcome in its]
    merit = contest.game.merit

    def a_deal(points: Callable[[Outcome], float]) -> Json:
        totals = [(sum(map(points, its)), sum(one.deals for one in its)) for its in sets]
        return average(totals)._asdict()

    return {
        "game": contest.game.name,
        "rules": contest.rules.model_dump(mode="json"),
        "house_rules": contest.rules.model_dump(mode="json", exclude_defaults=True),
        "seed": contest.seed,
        "players": {role: player.name for role, player in contest.players.items()},
        "sets": len(sets),
        "matches": None if contest.single_deals else len(outcomes),
        "capped": sum(outcome.capped for outcome in outcomes),
        "deals": sum(outcome.deals for outcome in outcomes),
        "fair_win_rate": 1 / len(set(contest.rules.sides)),
        "win_rate": share([(sum(one.won for one in its), len(its)) for its in sets])._asdict(),
        "points_a_deal": {
            A: a_deal(lambda outcome: outcome.points[A]),
            B: a_deal(lambda outcome: outcome.points[B]),
            "lead": a_deal(lambda outcome: merit(outcome.points[A]) - merit(outcome.points[B])),
        },
        "move_ms": {role: _times(contest.seconds[role]) for role in contest.players},
        "rates": {role: _rates(outcomes, role) for role in (A, B)},
    }


def _times(seconds: Sequence[float]) -> Json:
    return {
        "moves": len(seconds),
        "median": 1000 * median(seconds),
        "p99": 1000 * percentile(seconds, 0.99),
    }


def _rates(outcomes: Sequence[Outcome], role: str) -> Json:
    tallies = [tally for outcome in outcomes for tally in outcome.tallies[role]]
    rates = {}
    for name, first in tallies[0].items():
        amount = sum(tally[name].amount for tally in tallies)
        out_of = sum(tally[name].out_of for tally in tallies)
        value = amount / out_of if out_of else None
        rates[name] = {"value": value, "amount": amount, "out_of": out_of, "share": first.share}
    return rates
