"""What the arena shows in a terminal: progress while it plays, then the figures."""

import json
from collections.abc import Sequence

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from bot.arena.duplicate import MAX_DEALS, PARTNER, A, B, Contest, Outcome
from engine.game import Json

_LABELS = {A: "A", B: "B", PARTNER: "A's partner"}


def play_with_progress(contest: Contest, count: int) -> Sequence[Sequence[Outcome]]:
    """Play at least `count` matches or deals, in whole sets."""
    size = len(contest.seatings)
    wanted = -(-count // size)
    sets: list[list[Outcome]] = []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Drawing seldom keeps the bar's thread out of the move times.
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=1) as bar:
        task = bar.add_task("Deals" if contest.single_deals else "Matches", total=size * wanted)
        for number in range(wanted):
            sets.append([])
            for outcome in contest.play_set(number):
                sets[-1].append(outcome)
                bar.advance(task)
    return sets


def show(report: Json) -> None:
    console = Console(markup=False, highlight=False, emoji=False)

    def say(line: str) -> None:
        console.print(line, soft_wrap=True)

    for role, name in report["players"].items():
        say(f"{_LABELS[role]}: {name}")
    if report["effort"] < 1:
        say(f"A's effort: {report['effort']:g}")
    unit = "deals" if report["matches"] is None else "matches"
    matches = "" if report["matches"] is None else f"{report['matches']:,} matches, "
    say(
        f"{report['game'].title()}: {matches}{report['deals']:,} deals, "
        f"{report['sets']:,} duplicate sets, seed {report['seed']}"
    )
    if report["house_rules"]:
        say(f"House rules: {json.dumps(report['house_rules'])}")
    if report["capped"]:
        say(f"Stopped unfinished after {MAX_DEALS} deals, and won by nobody: {report['capped']:,}")

    results = _table("", "result", "95% interval")
    wins = f"A wins {unit} (a fair share is {report['fair_win_rate']:.0%})"
    points = report["points_a_deal"]
    results.add_row(wins, *_estimate(report["win_rate"], ".1%"))
    results.add_row("A's points a deal", *_estimate(points[A], ".1f"))
    results.add_row("B's points a deal", *_estimate(points[B], ".1f"))
    results.add_row("A's lead a deal", *_estimate(points["lead"], "+.1f"))
    console.print(results)

    times, rates = report["move_ms"], report["rates"]
    details = _table("", *(_LABELS[role] for role in times))
    for figure in ("median", "p99"):
        details.add_row(f"move time, {figure}", *(f"{ms[figure]:.2f} ms" for ms in times.values()))
    for name in rates[A]:
        details.add_row(name.replace("_", " "), _rate(rates[A][name]), _rate(rates[B][name]))
    console.print(details)


def _table(first: str, *others: str) -> Table:
    table = Table(first)
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def _estimate(estimate: Json, style: str) -> tuple[str, str]:
    value, low, high = estimate["value"], estimate["low"], estimate["high"]
    return f"{value:{style}}", "too few sets" if low is None else f"{low:{style}} to {high:{style}}"


def _rate(rate: Json) -> str:
    if rate["value"] is None:
        return "-"
    return format(rate["value"], ".1%" if rate["share"] else ".2f")
