import pytest

from tests.bot.virtual_time import leaping_loop


@pytest.fixture
def run():
    """Runs a coroutine in virtual time."""
    loop = leaping_loop()
    yield loop.run_until_complete
    loop.close()
