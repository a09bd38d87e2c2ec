"""For the tests by clicks that run on PostgreSQL as well as SQLite."""

import pytest

from bot.store import open_store


class OnBothDatabases:
    @pytest.fixture
    async def store(self, location):
        async with open_store(location) as opened:
            yield opened
