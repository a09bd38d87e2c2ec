"""Learn the expert's odds by self-play: `python -m engine.hazari.players.train`.

Each generation plays the best reply to all the generations before it taken together
(fictitious play). Replying to the last one alone would go round in circles.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from engine.cards import PACK, Cards
from engine.hazari.groups import DESCRIPTIONS, strength
from engine.hazari.menu import strongest_first
from engine.hazari.players.expert import Expert
from engine.hazari.players.odds import SCALE, SHIPPED, Odds
from engine.hazari.rules import ROUNDS, points_of
from engine.hazari.splits import Split, groups_of
from engine.shuffle import Shuffle


class Opposition:
    """What a seat has had to face, by round and by the strength of the best group."""

    def __init__(self) -> None:
        self._times = [[0] * len(DESCRIPTIONS) for _ in range(ROUNDS)]
        self._points = [[0] * len(DESCRIPTIONS) for _ in range(ROUNDS)]

    def record(self, splits: Sequence[Split]) -> None:
        for number, groups in enumerate(zip(*map(groups_of, splits), strict=True)):
            strengths, points = list(map(strength, groups)), list(map(points_of, groups))
            for seat in range(len(splits)):
                to_beat = max(strengths[:seat] + strengths[seat + 1 :])
                self._times[number][to_beat] += 1
                self._points[number][to_beat] += sum(points) - points[seat]

    def odds(self) -> Odds:
        faced = sum(self._times[0])

        def beaten(amounts: list[int]) -> list[int]:
            # An equal group is beaten half the time: it depends on who throws later.
            running = zip(accumulate(amounts), amounts, strict=True)
            return [SCALE * (2 * so_far - equal) // (2 * faced) for so_far, equal in running]

        return Odds(list(map(beaten, self._times)), list(map(beaten, self._points)))


def train(seed: int, generations: int, deals: int) -> Iterator[Odds]:
    """The odds after each generation. The first has none to go by, and plays as `normal`."""
    opposition = Opposition()
    arrange: Callable[[Cards], Split] = strongest_first
    for generation in range(generations):
        shuffle = Shuffle(f"training-{seed}", str(generation))
        for deal in range(1, deals + 1):
            opposition.record([arrange(hand) for hand in shuffle.hands(deal, PACK)])
        odds = opposition.odds()
        arrange = Expert(odds).arrange
        yield odds


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(
        prog="python -m engine.hazari.players.train",
        description="Learn the Hazari expert's odds. The defaults give the shipped ones.",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=5)
    parser.add_argument("--deals", type=int, default=10_000, help="in each generation")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="default: the shipped file")
    options = parser.parse_args(argv)
    if min(options.generations, options.deals) < 1:
        parser.error("--generations and --deals must be 1 or more")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error("--output must name a file in a folder that exists")
    history = []
    for odds in train(options.seed, options.generations, options.deals):
        history.append(odds)
        print(f"Generation {len(history)} of {options.generations}", flush=True)
    history[-1].write(options.output)
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
