"""The rules of one Spades match, as data. docs/house-rules.md describes each."""

from typing import Final, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from engine.game import SEATS, Json, Rules, SenselessRules
from engine.spades.deck import TRUMPS as TRUMPS
from engine.spades.deck import Deck as Deck
from engine.spades.deck import Pack, deck_of

NIL: Final = "nil"
BLIND_NIL: Final = "blind nil"
Bid: TypeAlias = int | Literal["nil", "blind nil"]

TRICKS = 13
TARGETS = (100, 1000)
LEAST_CONTRACT = 4
"""Under the minimum contract, and in Suicide."""
BONUS_CONTRACT = 10
BLIND_NIL_DEFICIT = 100
CARDS_EXCHANGED = 2
_LOWEST_FLOOR_IN_REACH = -1000
_DEALS_WITHOUT_A_FLOOR = 50

PRESETS: dict[str, Json] = {
    "classic": {},
    "quick": {"target": 250},
    "mirror": {"bidding": "mirror"},
    "whiz": {"bidding": "whiz"},
    "suicide": {"bidding": "suicide"},
    "solo": {"solo": True},
    "jjdd": {"pack": "jjdd"},
}
HOUSE_RULES: dict[str, Json] = {
    "mirror": {"bidding": "mirror"},
    "whiz": {"bidding": "whiz"},
    "suicide": {"bidding": "suicide"},
    "solo": {"solo": True},
    "jokers": {"pack": "jokers"},
    "jjdd": {"pack": "jjdd"},
    "deuces-high": {"deuces_high": True},
    "blind-nil-off": {"blind_nil": "off"},
    "blind-nil-exchange": {"blind_nil": "exchange"},
    "minimum-contract": {"minimum_contract": True},
    "ten-for-two-hundred": {"ten_for_two_hundred": True},
    "bags-off": {"bags": "off"},
    "bags-five": {"bags": "five"},
    "floor-off": {"floor": None},
    "floor-100": {"floor": -100},
    "floor-300": {"floor": -300},
    "floor-500": {"floor": -500},
}


class SpadesRules(Rules):
    target: int = Field(default=500, ge=TARGETS[0], le=TARGETS[1])
    floor: int | None = Field(default=-200, le=0)
    """The score at which a side loses; None switches it off."""
    bags: Literal["ten", "five", "off"] = "ten"
    blind_nil: Literal["on", "off", "exchange"] = "on"
    minimum_contract: bool = False
    ten_for_two_hundred: bool = False
    bidding: Literal["free", "mirror", "whiz", "suicide"] = "free"
    solo: bool = False
    pack: Pack = "standard"
    deuces_high: bool = False

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        exchange = self.blind_nil == "exchange"
        if self.solo and self.bidding == "suicide":
            code, why = "rules-solo-suicide", "Suicide needs partners, and Solo has none"
        elif self.solo and self.minimum_contract:
            code, why = "rules-solo-minimum", "a minimum contract needs partners, and Solo has none"
        elif self.solo and exchange:
            code, why = "rules-solo-exchange", "Solo has no partner to exchange cards with"
        elif self.bids_count_spades and self.minimum_contract:
            code = "rules-forced-minimum"
            why = "Mirror and Whiz bid the spades held, which may not reach a minimum contract"
        elif self.bidding == "mirror" and exchange:
            code, why = "rules-mirror-exchange", "Mirror has no blind nil to exchange cards for"
        else:
            return self
        raise SenselessRules(code, why)

    @property
    def sides(self) -> tuple[int, ...]:
        return SEATS if self.solo else (0, 1, 0, 1)

    @property
    def deck(self) -> Deck:
        return deck_of(self.pack, self.deuces_high)

    @property
    def deal_limit(self) -> int | None:
        """The deal after which the best score wins. With no floor, all could sink for ever."""
        in_reach = self.floor is not None and self.floor >= _LOWEST_FLOOR_IN_REACH
        return self.deals or (None if in_reach else _DEALS_WITHOUT_A_FLOOR)

    @property
    def bids_count_spades(self) -> bool:
        """Whether a numbered bid is the number of spades that its bidder was dealt."""
        return self.bidding in ("mirror", "whiz")

    @property
    def bag_limit(self) -> int:
        return 5 if self.bags == "five" else 10

    @property
    def bag_penalty(self) -> int:
        return 0 if self.bags == "off" else 10 * self.bag_limit

    def nil_value(self, bid: Bid) -> int:
        return (50 if self.solo else 100) * (2 if bid == BLIND_NIL else 1)

    def contract_value(self, contract: int) -> int:
        """What a made contract scores, without its overtricks."""
        return 200 if self.ten_for_two_hundred and contract >= BONUS_CONTRACT else 10 * contract

    def seats_of(self, side: int) -> tuple[int, ...]:
        return (side,) if self.solo else (side, side + 2)

    def partner(self, seat: int) -> int | None:
        return None if self.solo else (seat + 2) % 4
