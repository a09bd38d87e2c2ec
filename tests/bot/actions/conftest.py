from unittest.mock import AsyncMock

import pytest

from bot.client import Fourhand
from bot.store import open_store


@pytest.fixture
async def actions(tmp_path):
    """With no Discord at all: nothing is shown, and the clocks stand still."""
    async with open_store(str(tmp_path / "fourhand.db")) as store:
        bot = Fourhand(store, pace=0, limits=None)
        bot.publisher.changed = lambda _: None
        bot.actions.opening.threads.for_table = AsyncMock(return_value=99)
        yield bot.actions
        await bot.tables.close()
