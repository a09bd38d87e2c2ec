"""A process's claim on its shards.

The claim is an advisory lock for each shard, held by the one session that makes all of the
process's writes: so a process that has lost its locks has also lost its means to write. A row in
`process_claims` outlives the session. Whoever takes any of those shards deletes it, which tells
a process that reconnects whether the tables in its memory are still the truth.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg  # type: ignore[import-untyped]

from bot.base.errors import HostError
from bot.store.writer import BUSY_SECONDS
from bot.values.shards import Shards

# The first key of each kind of advisory lock. Releases that share a database must agree on these.
_STARTUP, _SHARD, _SHARD_COUNT, _SCHEMA = range(0x46480000, 0x46480004)

# The session of a process that was just killed can take a moment to end.
PATIENCE_SECONDS = 2.0

_CREATE = """
CREATE TABLE IF NOT EXISTS process_claims (
    process TEXT PRIMARY KEY,
    shard_count INTEGER NOT NULL,
    shards INTEGER[] NOT NULL,
    schema_version INTEGER NOT NULL,
    commits BIGINT NOT NULL
)
"""
_LOCKS = """
SELECT classid::bigint, objid::bigint FROM pg_locks
WHERE locktype = 'advisory' AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
# The keepalives free the locks of a machine that vanished after half a minute, not two hours.
# A commit waits for the disk even on a server whose default is not to.
_SESSION = """
SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
SET tcp_user_timeout = 30000; SET application_name = '{process}';
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off'
"""


class ShardsTaken(HostError):
    """Another process holds what this one needs."""


@asynccontextmanager
async def startup_lock(session: asyncpg.Connection) -> AsyncIterator[None]:
    """The lock for claiming shards or migrating. After an error, close the session."""
    await session.execute("SELECT pg_advisory_lock($1, 0)", _STARTUP)
    yield
    await session.execute("SELECT pg_advisory_unlock($1, 0)", _STARTUP)


async def running_shards(session: asyncpg.Connection) -> Shards | None:
    """The shards that all running processes hold between them."""
    locks = await session.fetch(_LOCKS)
    counts = [key for kind, key in locks if kind == _SHARD_COUNT]
    held = sorted(key for kind, key in locks if kind == _SHARD)
    return Shards(counts[0], tuple(held)) if counts else None


class Claim:
    """One process's locks on its shards, and its row in `process_claims`."""

    def __init__(self, database: str, shards: Shards, schema: int) -> None:
        self._database = database
        self._shards = shards
        self._schema = schema
        self._process = f"fourhand-{secrets.token_hex(8)}"

    async def take(self, session: asyncpg.Connection) -> None:
        """Claim the shards, while holding `startup_lock`. Raises ShardsTaken."""
        deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        while obstacle := await self._obstacle(session):
            if asyncio.get_running_loop().time() > deadline:
                raise ShardsTaken(obstacle)
            await asyncio.sleep(0.1)
        await self._lock(session)
        terms = (self._shards.count, self._shards.ids, self._schema)
        await session.execute(_CREATE)
        await session.execute(
            "DELETE FROM process_claims"
            " WHERE shard_count <> $1 OR shards && $2 OR schema_version <> $3",
            *terms,
        )
        await session.execute(
            "INSERT INTO process_claims VALUES ($1, $2, $3, $4, 0)", self._process, *terms
        )

    async def take_back(self, session: asyncpg.Connection, confirmed: int) -> int:
        """Lock again on a new session, and count the stored commits. Raises ShardsTaken."""
        # The server may not have noticed that this process's old session is dead.
        await session.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1",
            self._process,
        )
        async with startup_lock(session):
            await self._commits(session)
            # With the row still there, only that old session can be in the way. Once it has
            # ended, the count of commits is final.
            await self._lock(session)
            stored = await self._commits(session)
        if stored < confirmed:
            raise ShardsTaken(
                "PostgreSQL came back without moves that it had confirmed, as after a failover "
                "or a restore; start Fourhand again to carry on from what it holds."
            )
        return stored

    async def begin(self, session: asyncpg.Connection, number: int) -> None:
        """Open a transaction and number it. A session whose claim is gone counts as broken."""
        updated = await session.execute(
            f"SET lock_timeout = '{BUSY_SECONDS}s'; BEGIN;"
            f" UPDATE process_claims SET commits = {number} WHERE process = '{self._process}'"
        )
        if updated != "UPDATE 1":
            raise ConnectionAbortedError

    async def _commits(self, session: asyncpg.Connection) -> int:
        # An UPDATE, so that a read-only standby does not pass for the database.
        try:
            commits: int | None = await session.fetchval(
                "UPDATE process_claims SET commits = commits WHERE process = $1 RETURNING commits",
                self._process,
            )
        except asyncpg.UndefinedTableError:
            commits = None
        if commits is None:
            raise ShardsTaken(
                f"Another Fourhand has taken over {self._shards} in the database {self._database}, "
                "so this one has stopped; run one process for each shard."
            )
        return commits

    async def _lock(self, session: asyncpg.Connection) -> None:
        await session.execute(_SESSION.format(process=self._process))
        await session.execute(
            "SELECT pg_advisory_lock($1, shard) FROM unnest($2::integer[]) shard",
            _SHARD,
            self._shards.ids,
        )
        for kind, key in ((_SHARD_COUNT, self._shards.count), (_SCHEMA, self._schema)):
            await session.execute("SELECT pg_advisory_lock_shared($1, $2)", kind, key)

    async def _obstacle(self, session: asyncpg.Connection) -> str | None:
        another = f"Another Fourhand is using the database {self._database}"
        running = await running_shards(session)
        if running is None:
            return None
        if running.count != self._shards.count:
            return (
                f"{another} with a shard count of {running.count}, and this one has "
                f"{self._shards.count}; give every process the same FOURHAND_SHARD_COUNT, "
                "and stop them all before you change it."
            )
        if both := tuple(shard for shard in self._shards.ids if shard in running.ids):
            return (
                f"{another} for {Shards(running.count, both)}; stop it, or give each process "
                "its own FOURHAND_SHARD_IDS."
            )
        for kind, schema in await session.fetch(_LOCKS):
            if kind == _SCHEMA and schema != self._schema:
                return (
                    f"{another} with schema {schema}, and this release has schema {self._schema}; "
                    "stop every process, then start them all from the newer release."
                )
        return None
