"""Apply the numbered SQL files that a database has not had, each in one transaction."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from importlib.resources import files

from bot.base.errors import HostError
from bot.store.database import Database, StoreError

CREATE_LEDGER = "CREATE TABLE IF NOT EXISTS schema_migrations (version INTEGER PRIMARY KEY);"
READ_LEDGER = "SELECT version FROM schema_migrations"


def shipped_migrations() -> dict[int, str]:
    scripts = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return {int(file.name.split("_")[0]): file.read_text(encoding="utf-8") for file in scripts}


def latest_version() -> int:
    return max(shipped_migrations())


def recorded(version: int, script: str) -> str:
    return f"{script}\nINSERT INTO schema_migrations VALUES ({version});"


def refuse_newer(name: str, applied: Collection[int], latest: int) -> None:
    if applied and max(applied) > latest:
        raise HostError(
            f"The database {name} has schema {max(applied)} from a newer Fourhand, "
            f"and this one knows up to {latest}; upgrade Fourhand to open it."
        )


async def migrate(
    database: Database,
    scripts: Mapping[int, str] | None = None,
    *,
    before: Callable[[int], Awaitable[None]] | None = None,
) -> None:
    """Bring a database up to date. Raises HostError.

    `before` is given the present version of a database that has one and is about to change.
    """
    scripts = shipped_migrations() if scripts is None else scripts
    try:
        await database.commit_script(CREATE_LEDGER)
        applied = {row[0] for row in await database.fetch(READ_LEDGER)}
        refuse_newer(database.name, applied, max(scripts))
        pending = sorted(scripts.keys() - applied)
        if pending and applied and before is not None:
            await before(max(applied))
        for version in pending:
            await database.commit_script(recorded(version, scripts[version]))
    except StoreError as error:
        raise HostError(
            f"The database {database.name} could not be brought up to date ({error}); nothing "
            "was lost, so check that it is Fourhand's, writable and not in use, and start again."
        ) from None
