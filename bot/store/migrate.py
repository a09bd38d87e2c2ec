"""Apply the numbered SQL files that a database has not had, each in one transaction."""

from collections.abc import Mapping
from importlib.resources import files

from bot.errors import HostError
from bot.store.database import Database, StoreError


def shipped_migrations() -> dict[int, str]:
    scripts = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return {int(file.name.split("_")[0]): file.read_text(encoding="utf-8") for file in scripts}


async def migrate(database: Database, scripts: Mapping[int, str] | None = None) -> None:
    scripts = shipped_migrations() if scripts is None else scripts
    try:
        await database.commit_script(
            "CREATE TABLE IF NOT EXISTS schema_migrations (version INTEGER PRIMARY KEY);"
        )
        applied = {row[0] for row in await database.fetch("SELECT version FROM schema_migrations")}
        if applied and max(applied) > max(scripts):
            raise HostError(
                f"The database {database.name} has schema {max(applied)} from a newer Fourhand, "
                f"and this one knows up to {max(scripts)}; upgrade Fourhand to open it."
            )
        for version in sorted(scripts.keys() - applied):
            await database.commit_script(
                f"{scripts[version]}\nINSERT INTO schema_migrations VALUES ({version});"
            )
    except StoreError as error:
        raise HostError(
            f"The database {database.name} could not be brought up to date ({error}); nothing "
            "was lost, so check that it is Fourhand's, writable and not in use, and start again."
        ) from None
