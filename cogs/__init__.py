"""Slash commands and buttons. Cogs decode, call the bot and answer; they hold no rules."""

COGS = (
    "lobby",
    "options",
    "company",
    "coaching",
    "daily",
    "preferences",
    "admin",
    "privacy",
    "departures",
    "bidding",
    "play",
    "arranging",
    "spades",
    "hazari",
    "board",
    "outages",
    "standings",
    "stats",
    "history",
    "help",
)
"""What the client loads, by name."""
