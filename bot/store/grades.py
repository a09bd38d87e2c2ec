"""Each person's grade for each deal, and the queue of deals that have yet to get one."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.store.database import Database, Statement
from bot.store.drills import UNSPOILABLE, keeping
from engine.game import Priced
from engine.grading.deals import GradedDeal
from engine.grading.drills import Drill
from engine.grading.form import DEALS_RECALLED
from engine.table.state import Table

_DECISIONS = TypeAdapter(tuple[Priced, ...])
_GRADED = "decisions, cost, share, luck"
_ONE = "table_id = ? AND deal = ? AND seat = ?"
_DUE_AT_ONCE = 200


class Due(NamedTuple):
    """A table with a deal to grade. They sort in the order of the queue."""

    played_at: int
    table: str
    guild: int


def due_statements(before: Table, after: Table) -> Iterator[Statement]:
    """The rows that queue a deal, if this change has finished one."""
    if before.match and after.match:
        was, now = before.match.progress.deals_scored, after.match.progress.deals_scored
        for deal in range(was + 1, now + 1):
            for number, seat in enumerate(after.seats):
                if seat.held and seat.first_deal <= deal and after.is_graded:
                    yield _queueing(after, number, deal)


def _queueing(table: Table, seat: int, deal: int) -> Statement:
    member, kind = table.seats[seat].member, table.kind
    go = kind.go_at(table.guild, table.game, table.id)
    shared_with = go.challenge if go else kind.part_of if kind.computers_seed else None
    whose = member.id if member else 0
    return (
        "INSERT INTO grades"
        " (table_id, deal, seat, guild_id, member_id, game, played_at, shared_with)"
        # By way of `mentions`, so that a Review under way brings back nobody who has been erased.
        " SELECT table_id, ?, ?, guild_id, member_id, ?, ?, ? FROM mentions"
        " WHERE table_id = ? AND member_id = ? ON CONFLICT (table_id, deal, seat) DO NOTHING",
        (deal, seat, table.game, int(table.moved_at), shared_with, table.id, whose),
    )


class Grades:
    """Reads and writes grades."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def queue(self, table: Table, seat: int, deal: int) -> None:
        """Queue a deal that has no row: one from before grades, or of somebody who then left."""
        await self._database.commit(_queueing(table, seat, deal))

    async def due_after(self, last: Due) -> list[Due]:
        """The next part of the queue."""
        rows = await self._database.fetch(
            "SELECT played_at, table_id, guild_id FROM grades"
            " WHERE due = 1 AND (played_at, table_id) > (?, ?)"
            " ORDER BY played_at, table_id LIMIT ?",
            last.played_at,
            last.table,
            _DUE_AT_ONCE,
        )
        return [Due(*row) for row in rows]

    async def due_at(self, table_id: str) -> list[tuple[int, int]]:
        """The seats and deals that are due at one table."""
        query = "SELECT seat, deal FROM grades WHERE table_id = ? AND due = 1 ORDER BY deal, seat"
        return [(seat, deal) for seat, deal in await self._database.fetch(query, table_id)]

    async def keep(
        self, table_id: str, seat: int, deal: int, graded: GradedDeal, drill: Drill | None
    ) -> None:
        """Store a deal's grade and drill, unless its player was erased meanwhile."""
        one, decisions = (table_id, deal, seat), _DECISIONS.dump_json(graded.decisions).decode()
        await self._database.commit(
            (
                "UPDATE grades SET due = 0, decisions = ?, cost = ?, share = ?, luck = ?"
                f" WHERE {_ONE}",
                (decisions, *map(float, graded[1:]), *one),
            ),
            *([keeping(drill, *one)] if drill else []),
        )

    async def give_up(self, table_id: str, seat: int, deal: int) -> None:
        """Take a deal out of the queue. Its Review tries again."""
        update = f"UPDATE grades SET due = 0 WHERE {_ONE}"
        await self._database.commit((update, (table_id, deal, seat)))

    async def at_table(self, table_id: str, seat: int) -> dict[int, GradedDeal]:
        """A seat's graded deals, by number."""
        rows = await self._database.fetch(
            f"SELECT deal, {_GRADED} FROM grades"
            " WHERE table_id = ? AND seat = ? AND decisions IS NOT NULL",
            table_id,
            seat,
        )
        return {row[0]: _read(tuple(row)[1:]) for row in rows}

    async def latest(self, member: int, game: str) -> list[GradedDeal]:
        """A member's last deals that count, wherever played, oldest first."""
        rows = await self._database.fetch(
            f"SELECT {_GRADED} FROM grades WHERE member_id = ? AND game = ? AND share > 0"
            " ORDER BY played_at DESC, table_id, deal DESC LIMIT ?",
            member,
            game,
            DEALS_RECALLED,
        )
        return [_read(row) for row in reversed(rows)]

    async def export(self, member: int, now: float) -> list[dict[str, Any]]:
        """A member's graded deals. One whose cards somebody may still play has only its grade."""
        rows = await self._database.fetch(
            f"SELECT {UNSPOILABLE}, table_id, game, deal, played_at, {_GRADED} FROM grades"
            " WHERE member_id = ? ORDER BY played_at, table_id, deal",
            int(now),
            member,
        )
        return await asyncio.to_thread(list, map(_exported, rows))

    async def erase(self, member: int) -> None:
        """Their drills go too, in the same step, since a grade that is being kept makes one."""
        await self._database.commit(
            *((f"DELETE FROM {t} WHERE member_id = ?", (member,)) for t in ("grades", "drills"))
        )


def _exported(row: Sequence[Any]) -> dict[str, Any]:
    known, table, game, deal, played_at, *stored = row
    entry = {"table": table, "game": game, "deal": deal, "played_at": played_at}
    if stored[0] is not None:
        decisions, cost, share, luck = _read(stored)
        moves = [each._asdict() | {"price": each.price._asdict()} for each in decisions]
        entry |= {"cost": round(cost, 1), "share": round(share, 2)}
        entry |= {"luck": round(luck), "decisions": moves} if known else {}
    return entry


def _read(row: Sequence[Any]) -> GradedDeal:
    decisions, *figures = row
    return GradedDeal(_DECISIONS.validate_json(decisions), *figures)
