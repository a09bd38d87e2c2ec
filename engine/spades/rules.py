"""The rules of one Spades match, as data. docs/house-rules.md describes each."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, Self, TypeAlias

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
"""How far behind a side must be for a blind nil, or a blind bid."""
CARDS_EXCHANGED = 2
_LOWEST_FLOOR_IN_REACH = -1000
_DEALS_WITHOUT_A_FLOOR = 50
_CLUBS_FORCED = {"free": 0, "low-club": 1, "all-low-clubs": 4}

PRESETS: dict[str, Json] = {
    "classic": {},
    "quick": {"target": 250},
    "mirror": {"bidding": "mirror"},
    "whiz": {"bidding": "whiz"},
    "suicide": {"bidding": "suicide"},
    "solo": {"solo": True},
    "jjdd": {"pack": "jjdd"},
    "club": {
        "target": 350,
        "pack": "jjdd",
        "bidding": "team",
        "minimum_contract": True,
        "ten_for_two_hundred": True,
        "blind_bid": 6,
        "overtricks": 0,
        "bags": "off",
        "sets": 2,
    },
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
    bidding: Literal["free", "mirror", "whiz", "suicide", "team"] = "free"
    solo: bool = False
    pack: Pack = "standard"
    deuces_high: bool = False
    nil: bool = True
    blind_bid: int | None = Field(default=None, ge=6, le=7)
    first_deal: Literal["bid", "bids-itself"] = "bid"
    misdeal: bool = False
    spades_lead: Literal["broken", "any"] = "broken"
    opening: Literal["free", "low-club", "all-low-clubs"] = "free"
    overtricks: int = Field(default=1, ge=0, le=1)
    """The points for each, and for each trick of a broken nil."""
    ten_worth: int = Field(default=200, ge=110, le=300)
    boston: bool = False
    sets: int | None = Field(default=None, ge=2, le=3)
    sets_running: int | None = Field(default=None, ge=2, le=2)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for clash in CLASHES:
            if clash.holds(self):
                raise SenselessRules(clash.code, clash.why)
        return self

    @property
    def sides(self) -> tuple[int, ...]:
        return SEATS if self.solo else (0, 1, 0, 1)

    @property
    def dialect(self) -> str | None:
        opens = (
            self.bids_itself(1) or self.misdeal or self.clubs_forced or self.spades_lead == "any"
        )
        scores = not self.overtricks or self.contract_value(BONUS_CONTRACT) not in (100, 200)
        ends, pack = self.boston or self.counts_sets, self.pack in ("jokers-red", "jjsd")
        return "club" if opens or scores or ends or pack or not self.has_nils else None

    @property
    def has_nils(self) -> bool:
        return self.nil and self.bidding != "team"

    @property
    def least_contract(self) -> int:
        """The lowest contract that a side with no nil may have."""
        return LEAST_CONTRACT if self.minimum_contract else 1

    @property
    def counts_sets(self) -> bool:
        return bool(self.sets or self.sets_running)

    @property
    def clubs_forced(self) -> int:
        """How many of a deal's first cards must each be its player's lowest club."""
        return _CLUBS_FORCED[self.opening]

    def bidding_order(self, dealer: int) -> tuple[int, ...]:
        places = (1, 3, 2, 4) if self.bidding == "team" else (1, 2, 3, 4)
        return tuple([(dealer + place) % 4 for place in places])

    def bids_itself(self, deal: int) -> bool:
        """Whether the deal with this number has no bids."""
        return deal == 1 and self.first_deal == "bids-itself"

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
        bonus = self.ten_for_two_hundred and contract >= BONUS_CONTRACT
        return self.ten_worth if bonus else 10 * contract

    def seats_of(self, side: int) -> tuple[int, ...]:
        return (side,) if self.solo else (side, side + 2)

    def partner(self, seat: int) -> int | None:
        return None if self.solo else (seat + 2) % 4


class Clash(NamedTuple):
    """A mix of rules that cannot be played."""

    code: str
    why: str
    holds: Callable[[SpadesRules], bool]


CLASHES = (
    Clash(
        "rules-solo-suicide",
        "Suicide needs partners, and Solo has none",
        lambda r: r.solo and r.bidding == "suicide",
    ),
    Clash(
        "rules-solo-team",
        "team bidding needs partners, and Solo has none",
        lambda r: r.solo and r.bidding == "team",
    ),
    Clash(
        "rules-solo-minimum",
        "a minimum contract needs partners, and Solo has none",
        lambda r: r.solo and r.minimum_contract,
    ),
    Clash(
        "rules-solo-exchange",
        "Solo has no partner to exchange cards with",
        lambda r: r.solo and r.blind_nil == "exchange",
    ),
    Clash(
        "rules-forced-minimum",
        "Mirror and Whiz bid the spades held, which may not reach a minimum contract",
        lambda r: r.bids_count_spades and r.minimum_contract,
    ),
    Clash(
        "rules-mirror-exchange",
        "Mirror has no blind nil to exchange cards for",
        lambda r: r.bidding == "mirror" and r.blind_nil == "exchange",
    ),
    Clash(
        "rules-blind-needs-team",
        "a blind bid is a side's whole contract, so it needs team bidding",
        lambda r: r.blind_bid is not None and r.bidding != "team",
    ),
    Clash(
        "rules-needs-nil",
        "Mirror, Whiz and Suicide need nil, which these rules switch off",
        lambda r: not r.nil and r.bidding in ("mirror", "whiz", "suicide"),
    ),
    Clash(
        "rules-needs-nil",
        "the exchange is for a blind nil, and these rules have no nil",
        lambda r: not r.has_nils and r.blind_nil == "exchange",
    ),
)
