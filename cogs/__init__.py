"""Slash commands and buttons. Cogs decode, call the bot and answer; they hold no rules."""
