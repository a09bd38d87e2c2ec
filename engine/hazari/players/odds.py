"""What a group can expect in each round, as learnt by `engine.hazari.players.train`."""

import json
from pathlib import Path
from typing import NamedTuple

SHIPPED = Path(__file__).with_name("odds.json")
SCALE = 10_000
"""Figures are whole ten-thousandths, so that training and play agree on every machine."""


class Odds(NamedTuple):
    """Both are indexed by round, then by strength."""

    chance: list[list[int]]
    """Of taking the round."""
    captured: list[list[int]]
    """The points taken from the other three, counting a lost round as none."""

    @classmethod
    def read(cls, path: Path) -> "Odds":
        return cls(**json.loads(path.read_bytes()))

    def write(self, path: Path) -> None:
        path.write_bytes(json.dumps(self._asdict(), separators=(",", ":")).encode() + b"\n")
