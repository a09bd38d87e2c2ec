"""The rules of one Hazari match, as data."""

from collections.abc import Iterable

from pydantic import Field

from engine.cards import Card
from engine.game import Json, Rules
from engine.rule_book import DEALS_RULE, RuleBook, switch

GROUP_SIZES = (3, 3, 3, 4)
ROUNDS = len(GROUP_SIZES)
HAND_SIZE = sum(GROUP_SIZES)
TARGETS = (360, 2000)

PRESETS: dict[str, Json] = {"classic": {}, "quick": {"target": 500}}
HOUSE_RULES: dict[str, Json] = {
    "redeal": {"redeal": True},
    "throw-by-hand": {"throw_by_hand": True},
}
RULE_BOOK: RuleBook = {
    "cards": (
        switch("redeal", "redeal", False, True),
        switch("throw-by-hand", "throw_by_hand", False, True),
    ),
    "end": (DEALS_RULE,),
}


class HazariRules(Rules):
    target: int = Field(default=1000, ge=TARGETS[0], le=TARGETS[1])
    redeal: bool = False
    throw_by_hand: bool = False


def points_of(cards: Iterable[Card]) -> int:
    return sum([10 if card[0] in "AKQJT" else 5 for card in cards])
