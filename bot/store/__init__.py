"""Every line of SQL, and the migration runner."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store.choices import Choices
from bot.store.daily import DailyStore
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.store.records import Preferences, ServerSettings
from bot.store.results import Results
from bot.store.sqlite import connect
from bot.store.standings import StandingsStore
from bot.store.tables import TableStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.results = Results(database)
        self.tables = TableStore(database, self.results)
        self.standings = StandingsStore(database)
        self.daily = DailyStore(database)
        self.preferences = Choices(database, Preferences, "members", "member_id", "preferences")
        self.servers = Choices(database, ServerSettings, "servers", "guild_id", "settings")


@asynccontextmanager
async def open_store(location: str) -> AsyncIterator[Store]:
    """Open the database, creating or migrating it as needed. Raises HostError."""
    async with connect(Path(location)) as database:
        await migrate(database)
        yield Store(database)
