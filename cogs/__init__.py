"""Slash commands and buttons. Cogs decode, call the bot and answer; they hold no rules."""

COGS = (
    "lobby",
    "bidding",
    "play",
    "arranging",
    "spades",
    "hazari",
    "standings",
    "help",
)
"""What the client loads, by name."""
