"""Every line of SQL, and the migration runner."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from bot.base.errors import HostError
from bot.store.backup import back_up_before_migrating, safety_copies
from bot.store.bookmarks import Bookmarks
from bot.store.careers import Careers
from bot.store.challenges import ChallengeStore
from bot.store.choices import Choices
from bot.store.club import Club
from bot.store.cooldowns import Cooldowns
from bot.store.database import Database
from bot.store.departures import Departures
from bot.store.drills import Drills
from bot.store.events import EventStore
from bot.store.grades import Grades
from bot.store.history import History
from bot.store.location import is_postgres, require_postgres_extra, sqlite_path
from bot.store.logins import LoginLedger
from bot.store.migrate import migrate
from bot.store.names import Names
from bot.store.permissions import make_private
from bot.store.privacy import Privacy
from bot.store.results import Results
from bot.store.seasons import Seasons
from bot.store.series import SeriesStore
from bot.store.sqlite import connect
from bot.store.standings import StandingsStore
from bot.store.tables import TableStore
from bot.store.welcomes import Welcomes
from bot.values.choices import Preferences, ServerSettings
from bot.values.shards import UNSHARDED, Shards


class Store:
    """Every part of the store, over one database."""

    def __init__(self, database: Database, shards: Shards = UNSHARDED) -> None:
        self.database = database
        self.seasons = Seasons(database)
        self.results = Results(database, self.seasons)
        self.tables = TableStore(database, self.results)
        self.standings = StandingsStore(database)
        self.careers = Careers(database, self.standings)
        self.history = History(database)
        self.names = Names(database)
        self.privacy = Privacy(database, self.results)
        self.departures = Departures(database)
        self.logins = LoginLedger(database)
        self.events = EventStore(database, shards)
        self.series = SeriesStore(database, shards)
        self.club = Club(database)
        self.cooldowns = Cooldowns(database)
        self.challenges = ChallengeStore(database)
        self.grades = Grades(database)
        self.drills = Drills(database)
        self.bookmarks = Bookmarks(database)
        self.welcomes = Welcomes(database)
        self.preferences = Choices(database, Preferences, "members", "member_id", "preferences")
        self.servers = Choices(database, ServerSettings, "servers", "guild_id", "settings")


@asynccontextmanager
async def open_store(
    location: str,
    shards: Shards = UNSHARDED,
    on_shards_lost: Callable[[HostError], None] = lambda _: None,
) -> AsyncIterator[Store]:
    """Open the database, creating or migrating it as needed. Raises HostError.

    `on_shards_lost` is called if another process takes the shards; every later write fails.
    """
    make_private(safety_copies(location))
    prepare = partial(migrate, before=partial(back_up_before_migrating, location))
    if is_postgres(location):
        require_postgres_extra()
        from bot.store import postgres

        async with postgres.connect(location, shards, prepare, on_shards_lost) as shared:
            yield Store(shared, shards)
    else:
        async with connect(sqlite_path(location)) as database:
            await prepare(database)
            yield Store(database, shards)
