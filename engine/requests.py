"""The parts of a protocol request that all games share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from engine.cards import Card, parse_card
from engine.errors import BadRequest
from engine.game import LEAST_EFFORT, Level

CardField = Annotated[str, AfterValidator(parse_card)]
SeatField = Annotated[int, Field(ge=0, le=3)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    op: str
    game: str
    dealer: SeatField
    deal: int = Field(default=0, ge=1)
    """Its number. Left out it is 0, to which no rule about the first or last deal applies."""


class MoveRequest(Request):
    seat: SeatField
    level: Level = "expert"
    seed: int | None = None
    effort: float = Field(default=1.0, ge=LEAST_EFFORT, le=1, allow_inf_nan=False)

    def rng(self) -> Random:
        return Random(self.seed)


def require_count(cards: Sequence[Card], count: int, seat: int) -> None:
    if len(cards) != count:
        raise BadRequest(f"Seat {seat} should hold {count} cards here, not {len(cards)}.")


def require_distinct(cards: Iterable[Card]) -> None:
    for card, copies in Counter(cards).items():
        if copies > 1:
            raise BadRequest(f"{card} is dealt twice; each card is in the pack once.")
