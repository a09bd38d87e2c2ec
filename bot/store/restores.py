"""When the database was last restored. A backup of any schema can be, so no migration makes it."""

import time

from bot.store.database import Database, StoreError


def marking_script() -> str:
    """SQL that records a restore as happening now."""
    return (
        "DROP TABLE IF EXISTS last_restore; CREATE TABLE last_restore (at BIGINT NOT NULL);"
        f" INSERT INTO last_restore VALUES ({int(time.time())});"
    )


async def last_restore(database: Database) -> int:
    """When the database was last restored, or 0 for never."""
    try:
        return int((await database.fetch("SELECT at FROM last_restore"))[0][0])
    except StoreError as error:
        if "last_restore" not in str(error):
            raise
        return 0
