"""Tables and their move logs."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from secrets import token_hex

from bot.base.errors import HostError
from bot.base.logs import about
from bot.store import challenges, grades
from bot.store.answers import AnswerStore
from bot.store.database import Database, Statement
from bot.store.mentions import mention_statements
from bot.store.records import TABLE_JSON, Posted, StoredTable, table_json
from bot.store.restores import last_restore
from bot.store.results import Results
from bot.values.shards import UNSHARDED, Shards
from engine.record.restoring import reseeded
from engine.table.kinds import KindName
from engine.table.play import replayed
from engine.table.state import Move, Table

log = logging.getLogger(__name__)


FAILED = 2
"""In `tables.live`: an open table that could not be loaded or run. Every start tries it again."""
_PERHAPS_MANY, _SURELY_MANY = 3, 10


class TableStore:
    """Reads and writes tables."""

    def __init__(self, database: Database, results: Results) -> None:
        self._database = database
        self._results = results
        self.answers = AnswerStore(database)

    async def create(self, table: Table, now: float) -> None:
        claim = table.channel if table.kind.claims_channel else None
        await self._database.commit(
            (
                "INSERT INTO tables (id, guild_id, game, claim, live, opened_at, state, posted)"
                " VALUES (?, ?, ?, ?, 1, ?, ?, '{}')",
                (table.id, table.guild, table.game, claim, int(now), table_json(table)),
            ),
            *_moves_so_far(table),
            *challenges.opening_statements(table),
            *mention_statements(None, table),
        )

    async def save(self, before: Table, after: Table, now: float) -> Table:
        """Commit one change: the table, the moves that it made, and the result if it ended.

        Returns the table as stored, which at the end of a match holds the rating changes.
        """
        if after.results and before.ending is None:
            return await self._results.commit(after, now, partial(_change, before))
        await self._database.commit(*_change(before, after))
        return after

    async def save_posted(self, table_id: str, posted: Posted) -> None:
        await self._database.commit(
            ("UPDATE tables SET posted = ? WHERE id = ?", (posted.model_dump_json(), table_id))
        )

    async def posted(self, table_id: str) -> Posted:
        [(posted,)] = await self._database.fetch("SELECT posted FROM tables WHERE id = ?", table_id)
        return Posted.model_validate_json(posted)

    async def retire(self, table_id: str) -> None:
        """Leave a table out of every later start-up."""
        await self._database.commit(
            ("UPDATE tables SET live = 0, claim = NULL WHERE id = ?", (table_id,))
        )

    async def untold(self, kind: KindName) -> Sequence[tuple[int, str]]:
        """The server and id of each ended table whose follower has yet to commit its receipt."""
        return await self._database.fetch(
            "SELECT guild_id, table_id FROM untold_endings WHERE kind = ?", kind
        )

    async def receipt_due(self, table_id: str) -> Statement | None:
        """The statement that records a table's ending as dealt with, or None if it has been."""
        row = "FROM untold_endings WHERE table_id = ?"
        due = await self._database.fetch(f"SELECT 1 {row}", table_id)
        return (f"DELETE {row}", (table_id,)) if due else None

    async def exists(self, table_id: str) -> bool:
        return bool(await self._database.fetch("SELECT 1 FROM tables WHERE id = ?", table_id))

    async def load(self, guild: int, table_id: str, *, replay: bool = True) -> Table | None:
        """One of a server's tables. Without `replay` it is far cheaper, but has no `match`."""
        rows = await self._database.fetch(
            "SELECT state, posted FROM tables WHERE id = ? AND guild_id = ?", table_id, guild
        )
        if not rows:
            return None
        [(state, posted)] = rows
        read = partial(_read, table_id, guild, state, posted)
        # Replaying a whole match takes long enough to hold up other tables' clicks.
        stored = await asyncio.to_thread(read, await self.moves(table_id)) if replay else read(None)
        return stored.table if stored else None

    async def load_live(
        self, shards: Shards = UNSHARDED, *, insist: bool = False
    ) -> list[StoredTable]:
        """These shards' open tables. One that cannot be read is marked as failed.

        Raises HostError, changing nothing, if so many fail that the fault is likely the release's.
        With `insist` they are all marked.
        """
        select = "SELECT id, guild_id, game, state, posted, live, opened_at FROM tables WHERE live"
        rows = await self._database.fetch(f"{select} = 1 UNION ALL {select} = {FAILED}")
        tables, failed, changes = [], dict[str, str](), list[Statement]()
        restored_at = await last_restore(self._database)
        for table_id, guild, game, state, posted, live, opened_at in rows:
            if not shards.owns(guild):
                continue
            moves = await self.moves(table_id)
            if (stored := _read(table_id, guild, state, posted, moves)) is None:
                if live != FAILED:
                    failed[table_id] = game
                continue
            table = stored.table
            if opened_at <= restored_at > table.restored_at and not (table.ending or table.private):
                # Tables that share their cards never show their seed, and must go on sharing it.
                seed = table.seed if table.kind.sealed else token_hex(32)
                table = reseeded(table, moves, restored_at, seed, token_hex(32))
                changes.append(_save_state(table))
            if live == FAILED:
                changes.append(("UPDATE tables SET live = 1 WHERE id = ?", (table_id,)))
            tables.append(stored._replace(table=table))
        if not insist:
            _refuse_many_failures(
                Counter(failed.values()), Counter(each.table.game for each in tables)
            )
        if changes := [*changes, *map(_mark_failed, failed)]:
            await self._database.commit(*changes)
        return tables

    async def mark_failed(self, table_id: str) -> None:
        """Free a broken table's channel, and leave the table as it is for the next start."""
        await self._database.commit(_mark_failed(table_id))

    async def may_be_known(self, finished: Table) -> bool:
        """Whether a table's rematch may have been played, and its seed shown, before a restore."""
        return finished.restored_at < await last_restore(self._database) >= finished.moved_at

    async def moves(self, table_id: str) -> list[Move]:
        rows = await self._database.fetch(
            "SELECT number, seat, move, mover FROM moves WHERE table_id = ? ORDER BY number",
            table_id,
        )
        return [Move(*row) for row in rows]


def _save_state(table: Table) -> Statement:
    return "UPDATE tables SET state = ? WHERE id = ?", (table_json(table), table.id)


def _log_moves(table_id: str, moves: Sequence[Move]) -> Statement:
    rows = ", ".join(["(?, ?, ?, ?, ?)"] * len(moves))
    values = tuple(value for move in moves for value in (table_id, *move))
    return f"INSERT INTO moves (table_id, number, seat, move, mover) VALUES {rows}", values


def _mark_failed(table_id: str) -> Statement:
    return f"UPDATE tables SET live = {FAILED}, claim = NULL WHERE id = ?", (table_id,)


def _refuse_many_failures(failed: Counter[str], loaded: Counter[str]) -> None:
    """Raise HostError if many tables failed to load. Both counts are by game.

    A few are many when no other table of their game shows that the code is sound.
    """
    unproven = sum(count for game, count in failed.items() if not loaded[game])
    if failed.total() >= _SURELY_MANY or unproven >= _PERHAPS_MANY:
        raise HostError(
            f"{failed.total()} of {(failed + loaded).total()} live tables cannot be loaded, so "
            "Fourhand has stopped and left them as they are; start the release that ran them, or "
            "set FOURHAND_SKIP_UNREADABLE=yes to go on without them until a later start."
        )


def _read(
    table_id: str, guild: int, state: str, posted: str, moves: list[Move] | None
) -> StoredTable | None:
    try:
        table = TABLE_JSON.validate_json(state)
        if (table.id, table.guild, len(table.seats)) != (table_id, guild, len(table.rules.sides)):
            raise ValueError("the state is not this row's")
        if table.salt is not None and moves is not None:
            table = replace(table, match=replayed(table, moves))
        return StoredTable(table, Posted.model_validate_json(posted))
    except Exception as error:
        # Only the kind of fault: its text could quote the seed or a hand.
        kind = type(error).__name__
        log.error(
            "The table cannot be read (%s), and is marked as failed",
            kind,
            extra=about(guild, table_id),
        )
        return None


def _change(before: Table, after: Table) -> list[Statement]:
    statements = [_save_state(after)]
    move, run = (after.match.last, after.match.run) if after.match else (None, ())
    if move is not None and before.match is not None and move is not before.match.last:
        statements.append(_log_moves(after.id, (*run, move)))
    if (after.aside, after.channel) != (before.aside, before.channel):
        claim = None if after.aside else after.channel
        statements.append(("UPDATE tables SET claim = ? WHERE id = ?", (claim, after.id)))
    if after.channel != before.channel:
        statements.append(("UPDATE tables SET posted = '{}' WHERE id = ?", (after.id,)))
    if after.ending is not None and before.ending is None:
        statements.append(("UPDATE tables SET claim = NULL WHERE id = ?", (after.id,)))
        statements += challenges.ending_statements(after)
        if after.kind.followed:
            insert = "INSERT INTO untold_endings (table_id, guild_id, kind) VALUES (?, ?, ?)"
            statements.append((insert, (after.id, after.guild, after.kind.name)))
    return [*statements, *grades.due_statements(before, after), *mention_statements(before, after)]


def _moves_so_far(table: Table) -> list[Statement]:
    """The log of a table that opens in mid-match, in pieces that both databases take."""
    match = table.match
    moves = (*match.run, match.last) if match and match.last else ()
    if moves and moves[0].number != 1:
        return []  # Only part of a log, so the caller has the rest.
    pieces = (moves[first : first + 100] for first in range(0, len(moves), 100))
    return [_log_moves(table.id, piece) for piece in pieces]
