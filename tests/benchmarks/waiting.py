"""How long somebody who plays alone waits in a deal, at each speed.

    python -m tests.benchmarks.waiting

It adds up the pauses that the table's duties ask for, at a pace of one second, and sleeps through
none. The baseline is the same deals with company. Thinking and Discord's delay come on top.
"""

from dataclasses import replace
from random import Random
from statistics import mean

from engine.games import GAMES
from engine.table import play
from engine.table.duties import duties, perform
from engine.table.state import SPEEDS
from tests.engine.table.tables import PEOPLE, started

MATCHES = 10


def waits(game, speed, seed, pace=1.0):
    """The seconds of each deal of a match in which the person in the first seat moves at once.

    With a `speed` of None the second seat is a person who is away, so that it is not a match alone.
    """
    table = started(game, 1 if speed else 2, seed=str(seed))
    table = table.with_seat(0, member=replace(PEOPLE[0], speed=speed or "normal"))
    if speed is None:
        table = table.with_seat(1, presence="away")
    engine, rng, now, began = table.engine, Random(seed), 0.0, 0.0
    while table.ending is None:
        deal, duty = table.match.progress.deal, min(duties(table, pace))
        view = engine.view(table.match.state, duty.seat)
        if duty.kind == "remind":
            table = play.make_move(table, 0, engine.choose(view, "normal", rng), "person", now)
        else:
            move = engine.choose(view, "normal", rng) if duty.kind in ("computer", "cover") else ""
            now = max(now, duty.at)
            table = perform(table, duty, move, now)
        if table.match.progress.deal > deal:
            yield now - began
            began = now


def main():
    print(f"{'game':8}{'speed':12}{'deals':>6}{'mean s':>8}{'most s':>8}")
    for game in GAMES:
        for speed in (None, *SPEEDS):
            deals = [wait for seed in range(MATCHES) for wait in waits(game, speed, seed)]
            name = speed or "in company"
            print(f"{game:8}{name:12}{len(deals):6}{mean(deals):8.1f}{max(deals):8.1f}")


if __name__ == "__main__":
    main()
