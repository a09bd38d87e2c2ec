"""Whose turn it is to log in to the gateway, among the processes that share a database."""

from typing import NamedTuple

from bot.store.database import Database


class Turn(NamedTuple):
    """One process's turn to log in."""

    at: float
    ticket: str


class LoginLedger:
    """Stores the latest turn in each of Discord's login buckets."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, bucket: int) -> Turn:
        rows = await self._database.fetch(
            "SELECT taken_at_ms, ticket FROM login_turns WHERE bucket = ?", bucket
        )
        return Turn(rows[0][0] / 1000, rows[0][1]) if rows else Turn(0.0, "")

    async def take(self, bucket: int, turn: Turn, *, after: str) -> bool:
        """Take a turn. False if another has been taken since the turn whose ticket is `after`."""
        await self._database.commit(
            (
                "INSERT INTO login_turns (bucket, taken_at_ms, ticket) VALUES (?, ?, ?)"
                " ON CONFLICT (bucket) DO UPDATE"
                " SET taken_at_ms = excluded.taken_at_ms, ticket = excluded.ticket"
                " WHERE login_turns.ticket = ?",
                (bucket, int(turn.at * 1000), turn.ticket, after),
            )
        )
        return (await self.latest(bucket)).ticket == turn.ticket
