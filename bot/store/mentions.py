"""The index from a member to the tables that name them."""

from collections.abc import Iterator

from bot.store.database import Statement
from engine.table.erasure import named_members
from engine.table.state import Table


def mention_statements(before: Table | None, after: Table) -> Iterator[Statement]:
    """The index rows for members whom a change newly names."""
    for member in named_members(after) - (named_members(before) if before else set()):
        yield (
            "INSERT INTO mentions (member_id, table_id, guild_id) VALUES (?, ?, ?)"
            " ON CONFLICT (member_id, table_id) DO NOTHING",
            (member, after.id, after.guild),
        )
