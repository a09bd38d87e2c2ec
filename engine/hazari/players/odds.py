"""What a group can expect in each round, as learnt by `engine.hazari.players.train`."""

import json
from pathlib import Path
from typing import NamedTuple

SHIPPED = Path(__file__).with_name("odds.json")
AGAINST_UP = SHIPPED.with_name("odds-against-up.json")
"""Against three who keep the split that the panel opens on."""
SCALE = 10_000
"""Figures are whole ten-thousandths, so that training and play agree on every machine."""


class Odds(NamedTuple):
    """Both are indexed by round, then by strength."""

    chance: list[list[int]]
    """The chance of taking the round."""
    captured: list[list[int]]
    """The points taken from the other three, counting a lost round as none."""

    @classmethod
    def read(cls, path: Path) -> "Odds":
        return cls(**json.loads(path.read_bytes()))

    def towards(self, other: "Odds", thirds: int) -> "Odds":
        def mixed(ours: list[int], theirs: list[int]) -> list[int]:
            return [a + (b - a) * thirds // 3 for a, b in zip(ours, theirs, strict=True)]

        return Odds(*(list(map(mixed, *tables)) for tables in zip(self, other, strict=True)))

    def write(self, path: Path) -> None:
        path.write_bytes(json.dumps(self._asdict(), separators=(",", ":")).encode() + b"\n")
