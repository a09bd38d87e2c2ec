"""What the store asks of a database."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

Value: TypeAlias = str | int | float | None
Statement: TypeAlias = tuple[str, tuple[Value, ...]]


class StoreError(Exception):
    """The database could not be read or written. A failed write has changed nothing."""


class Database(Protocol):
    """A SQLite or PostgreSQL database. SQL is written once, with `?` for its values."""

    name: str
    """How to name this database to its host."""

    async def fetch(self, sql: str, *values: Value) -> Sequence[Any]:
        """Run a query. It sees only commits that are on the disk."""

    async def commit(self, *statements: Statement) -> None:
        """Run statements in one transaction. It waits for as long as the outcome is in doubt.

        Transactions that wait together may run in any order: await one that another depends on.
        """

    async def commit_script(self, sql: str) -> None:
        """Run a script in one transaction."""

    async def scrub(self, member: int) -> None:
        """Take a member who is in no row any more out of the database's files too."""
