"""What a table's `guild` is: its server's id, or in a DM a number that stands for the DM.

Standings, history and the daily deal are kept under it. A group DM counts as a DM.
"""


def guild_of(server: int | None, channel: int) -> int:
    """A DM's is its channel's id made negative, which no server can have."""
    return -channel if server is None else server


def is_dm(guild: int) -> bool:
    return guild < 0
