"""Spades' house rules, as Options groups them."""

from engine.rule_book import DEALS_RULE, Choice, Rule, RuleBook, number_or_none, one_of, switch

_TEN = Rule(
    "ten",
    (
        Choice("ten-off", {"ten_for_two_hundred": False}, plain=True),
        *(
            Choice("ten", {"ten_for_two_hundred": True, "ten_worth": worth}, worth)
            for worth in (120, 150, 200)
        ),
    ),
    number_key="ten_worth",
)
_FLOOR = Rule(
    "floor",
    (
        Choice("floor-off", {"floor": None}),
        *(Choice("floor", {"floor": floor}, floor) for floor in (-100, -200, -300, -500)),
    ),
    number_key="floor",
)
_PACKS = {"pack-standard": "standard"} | {p: p for p in ("jokers", "jokers-red", "jjdd", "jjsd")}
_OPENINGS = {"opening-free": "free"} | {each: each for each in ("low-club", "all-low-clubs")}
_BIDDINGS = {"bidding-free": "free"} | {b: b for b in ("team", "mirror", "whiz", "suicide")}
_BLIND_NILS = {"blind-nil-on": "on", "blind-nil-off": "off", "blind-nil-exchange": "exchange"}

RULE_BOOK: RuleBook = {
    "cards": (
        one_of("pack", "pack", _PACKS),
        switch("deuces-high", "deuces_high", False, True, lambda r: r.pack not in ("jjdd", "jjsd")),
        one_of("opening", "opening", _OPENINGS),
        switch("spades-any", "spades_lead", "broken", "any"),
        switch("misdeal", "misdeal", False, True),
    ),
    "bidding": (
        switch("solo", "solo", False, True),
        one_of("bidding", "bidding", _BIDDINGS),
        switch("nil-off", "nil", True, False, lambda r: r.bidding != "team"),
        one_of(
            "blind-nil", "blind_nil", _BLIND_NILS, lambda r: r.has_nils and r.bidding != "mirror"
        ),
        number_or_none("blind", "blind_bid", "blind-off", (6, 7)),
        switch(
            "minimum-contract", "minimum_contract", False, True, lambda r: r.bidding != "suicide"
        ),
        switch("bids-itself", "first_deal", "bid", "bids-itself"),
    ),
    "scoring": (
        switch("overtricks-off", "overtricks", 1, 0),
        one_of("bags", "bags", {"bags-ten": "ten", "bags-five": "five", "bags-off": "off"}),
        _TEN,
    ),
    "end": (
        DEALS_RULE,
        _FLOOR,
        number_or_none("sets", "sets", "sets-off", (2, 3)),
        switch("sets-running", "sets_running", None, 2, lambda r: r.sets != 2),
        switch("boston", "boston", False, True),
    ),
}
