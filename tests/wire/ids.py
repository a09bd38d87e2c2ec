"""Snowflakes, and the fixed identity of the bot."""

import itertools
import time

DISCORD_EPOCH_MS = 1_420_070_400_000
BOT_ID = 900_000_000_000_000_001
BOT_TOKEN = "loopback.not-a-real.token"
BOT_USER = {
    "id": str(BOT_ID),
    "username": "Fourhand",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
LONG_AGO = "2020-01-01T00:00:00+00:00"

_serial = itertools.count()
_latest = 0


def new_id():
    """Rises strictly and holds the present time: a bot reads a token's age from it."""
    global _latest
    _latest = max(_latest + 1, (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22)
    return _latest


def new_guild_id():
    """Consecutive servers fall on consecutive shards, whatever the shard count."""
    return ((1 << 37) + next(_serial)) << 22
