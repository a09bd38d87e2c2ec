"""Random mixes of every Spades rule."""

from contextlib import suppress

from engine.errors import Refused
from engine.games import GAMES

CLUB_CHOICES = {
    "nil": (True, True, False),
    "blind_bid": (None, 6, 7),
    "first_deal": ("bid", "bid", "bids-itself"),
    "misdeal": (False, True),
    "spades_lead": ("broken", "any"),
    "opening": ("free", "low-club", "all-low-clubs"),
    "overtricks": (1, 0),
    "ten_worth": (200, 110, 300),
    "boston": (False, True),
    "sets": (None, None, 2, 3),
    "sets_running": (None, None, 2),
    "deals": (None, None, 1, 3, 6),
}
CHOICES = CLUB_CHOICES | {
    "target": (100, 250, 350, 500),
    "floor": (None, -100, -200, -200, -500),
    "bags": ("ten", "five", "off"),
    "blind_nil": ("on", "off", "exchange"),
    "minimum_contract": (False, False, True),
    "ten_for_two_hundred": (False, True),
    "bidding": ("free", "mirror", "whiz", "suicide", "team"),
    "solo": (False, False, True),
    "pack": ("standard", "jokers", "jjdd", "jokers-red", "jjsd"),
    "deuces_high": (False, False, True),
}


def random_mix(rng):
    # The bidding is drawn once, or the kinds that clash with most would be rare.
    bidding = rng.choice(("free", "team", *CHOICES["bidding"]))
    while True:
        mix = {key: rng.choice(values) for key, values in CHOICES.items()}
        with suppress(Refused):
            return GAMES["spades"].rules_from(mix | {"bidding": bidding})
