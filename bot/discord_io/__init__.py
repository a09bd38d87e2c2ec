"""Talking to Discord: the gateway, HTTP, rate limits, replies, emoji and commands."""
