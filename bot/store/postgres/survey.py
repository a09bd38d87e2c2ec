"""A look at a PostgreSQL database that takes no lock of the bot's and writes nothing."""

import secrets
from typing import NamedTuple

import asyncpg  # type: ignore[import-untyped]

from bot.base.errors import HostError
from bot.store.files import BadDatabase
from bot.store.location import name_of
from bot.store.migrate import READ_LEDGER, latest_version, refuse_newer
from bot.store.postgres import connections
from bot.store.postgres.claim import running_shards
from bot.store.schema import layout_for, quoted
from bot.values.shards import Shards

_REQUIREMENTS = {
    "SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')": (
        "cannot hold every member's name; create it again with the encoding UTF8, from template0"
    ),
    "SELECT current_setting('transaction_read_only') = 'off'": (
        "is read-only; point FOURHAND_DATABASE at the primary server"
    ),
    "SELECT has_schema_privilege(current_schema(), 'CREATE')": (
        "does not let this user create tables; make the user in its URL the owner of the database"
    ),
}


class Survey(NamedTuple):
    """A database's schema versions, its count of live tables, and the shards that are running."""

    versions: set[int]
    live: int
    running: Shards | None


async def survey(url: str) -> Survey:
    """Look at a database for `doctor`. Raises HostError or BadDatabase."""
    async with connections.connected(url) as session:
        with connections.as_host_error(url):
            await require_usable(session, url)
            versions = await applied_versions(session)
            refuse_newer(name_of(url), versions, latest_version())
            live = await _live_tables(session, versions) if versions else 0
            return Survey(versions, live, await running_shards(session))


async def require_usable(session: asyncpg.Connection, url: str) -> None:
    """Raise HostError unless Fourhand can run on this database."""
    await _require_a_session_of_its_own(session, url)
    for question, complaint in _REQUIREMENTS.items():
        if not await session.fetchval(question):
            raise HostError(f"The database {name_of(url)} {complaint}.")


async def _require_a_session_of_its_own(session: asyncpg.Connection, url: str) -> None:
    """Refuse a pooler that shares sessions between transactions, and so the shards' locks."""
    mark = secrets.token_hex(8)
    # Plain queries, since such a pooler also mixes up prepared ones.
    marked = f"SELECT 1 WHERE current_setting('fourhand.mark', true) = '{mark}'"
    await session.execute(f"SET fourhand.mark = '{mark}'")
    async with connections.connected(url) as other, other.transaction():
        shared = (
            await other.execute(marked) != "SELECT 0" or await session.execute(marked) != "SELECT 1"
        )
    if shared:
        raise HostError(
            f"The database {name_of(url)} is behind a pooler in transaction mode, which cannot "
            "hold Fourhand's locks; use the provider's direct or session connection."
        )


async def applied_versions(session: asyncpg.Connection) -> set[int]:
    if await session.fetchval("SELECT to_regclass('schema_migrations')") is None:
        return set()
    return {row[0] for row in await session.fetch(READ_LEDGER)}


async def _live_tables(session: asyncpg.Connection, versions: set[int]) -> int:
    for table, columns in layout_for(versions).items():
        try:
            await session.execute(f"SELECT {quoted(*columns)} FROM {quoted(table)} LIMIT 0")
        except (asyncpg.UndefinedTableError, asyncpg.UndefinedColumnError):
            raise BadDatabase(f"it lacks all or part of the table {table}") from None
    return int(await session.fetchval("SELECT COUNT(*) FROM tables WHERE live = 1"))
