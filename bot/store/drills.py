"""Each member's drills, and when each is to be offered."""

from typing import Any

from bot.store.database import Database, Statement
from engine.grading.drills import DRILL, Drill, KeptDrill

UNSPOILABLE = (
    "(NOT EXISTS (SELECT 1 FROM challenges c WHERE c.id = shared_with AND c.closing IS NULL"
    " AND (c.day IS NULL OR c.closes_at > ?))"
    " AND NOT EXISTS (SELECT 1 FROM events e WHERE e.id = shared_with AND e.live = 1))"
)
"""Whether nobody may still play a row's cards. It takes the time."""
_COLUMNS = "id, drill, table_id IS NOT NULL, misses"


def keeping(drill: Drill, table_id: str, deal: int, seat: int) -> Statement:
    """Give a drill to whoever has the grade of that deal."""
    return (
        "INSERT INTO drills (member_id, id, game, table_id, shared_with, drill, due_at)"
        " SELECT member_id, ?, game, table_id, shared_with, ?, played_at FROM grades"
        " WHERE table_id = ? AND deal = ? AND seat = ? ON CONFLICT (member_id, id) DO NOTHING",
        (f"{table_id}-{deal}", DRILL.dump_json(drill).decode(), table_id, deal, seat),
    )


class Drills:
    """Reads and writes drills."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_due(self, member: int, game: str, now: float) -> KeptDrill | None:
        """One that was missed, or else the latest of their own."""
        return await self._first(
            f"member_id = ? AND game = ? AND due_at <= ? AND {UNSPOILABLE}"
            " ORDER BY misses DESC, table_id IS NULL, due_at DESC, id",
            *(member, game, int(now), int(now)),
        )

    async def find(self, member: int, drill_id: str, now: float) -> KeptDrill | None:
        where = f"member_id = ? AND id = ? AND {UNSPOILABLE}"
        return await self._first(where, member, drill_id, int(now))

    async def met(self, member: int, game: str) -> set[str]:
        """The ids of the experts' positions that a member has been given."""
        query = "SELECT id FROM drills WHERE member_id = ? AND game = ? AND table_id IS NULL"
        return {each for (each,) in await self._database.fetch(query, member, game)}

    async def give(self, member: int, kept: KeptDrill, now: float) -> None:
        await self._database.commit(
            (
                "INSERT INTO drills (member_id, id, game, drill, due_at) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (member_id, id) DO NOTHING",
                (member, kept.id, kept.drill.game, DRILL.dump_json(kept.drill).decode(), int(now)),
            )
        )

    async def answered(self, member: int, drill_id: str, now: float, again: int | None) -> None:
        """Note an answer. Only the first counts, until the drill is due `again`."""
        await self._database.commit(
            (
                "UPDATE drills SET due_at = ?, misses = misses + ?"
                " WHERE member_id = ? AND id = ? AND due_at <= ?",
                (again, int(again is not None), member, drill_id, int(now)),
            )
        )

    async def export(self, member: int, now: float) -> list[dict[str, Any]]:
        """A member's drills, without any position whose cards somebody may still play."""
        rows = await self._database.fetch(
            f"SELECT {UNSPOILABLE}, id, game, due_at, misses, drill FROM drills"
            " WHERE member_id = ? ORDER BY id",
            int(now),
            member,
        )
        return [
            {"id": drill_id, "game": game, "due_at": due_at, "misses": misses}
            | ({"drill": DRILL.dump_python(DRILL.validate_json(drill))} if known else {})
            for known, drill_id, game, due_at, misses, drill in rows
        ]

    async def _first(self, where: str, *values: int | str) -> KeptDrill | None:
        query = f"SELECT {_COLUMNS} FROM drills WHERE {where} LIMIT 1"
        for drill_id, drill, own, misses in await self._database.fetch(query, *values):
            return KeptDrill(drill_id, DRILL.validate_json(drill), bool(own), misses)
        return None
