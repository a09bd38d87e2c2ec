import gc
import os
import pickle
import secrets
import sys
from pathlib import Path
from random import Random
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

POSTGRES = "FOURHAND_TEST_POSTGRES"
SEED_BYTES = 32

if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    # Compiling every library anew would be most of the time of each process that a test starts.
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path(__file__).parents[1] / ".pytest_cache/bytecode")


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch):
    """Shuffles, seatings and computers' choices repeat. Ids stay unique across processes."""
    chance, token_hex = Random(1), secrets.token_hex
    monkeypatch.setattr(secrets, "SystemRandom", lambda: Random(1))
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)
    monkeypatch.setattr(
        secrets,
        "token_hex",
        lambda size: chance.randbytes(size).hex() if size == SEED_BYTES else token_hex(size),
    )


@pytest.fixture(autouse=True)
def ungraded(monkeypatch):
    """A module that tests grading overrides this with a fixture that does nothing."""
    if (grader := sys.modules.get("bot.grading.grader")) is not None:
        from tests.ungraded import only_when_asked

        monkeypatch.setattr(grader.Grader, "_grade", only_when_asked)


@pytest.fixture
async def postgres_url(tmp_path, monkeypatch):
    """A new, empty PostgreSQL database."""
    server = os.environ.get(POSTGRES)
    if not server:
        pytest.skip(f"needs PostgreSQL: set {POSTGRES} to the URL that .ci/postgres prints")
    import asyncpg

    # Safety copies of a PostgreSQL database go to the current folder.
    monkeypatch.chdir(tmp_path)
    name = f"fourhand_test_{uuid4().hex}"
    admin = await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name}")
    yield urlsplit(server)._replace(path=f"/{name}").geturl()
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """A value for FOURHAND_DATABASE or `open_store`. The test runs once on each database."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "fourhand.db")


def pytest_collection_modifyitems(items):
    """Wire tests mostly wait, so two of four workers begin on them while the others compute."""
    wire = [item for item in items if item.path.parent.name == "wire"]
    others = [item for item in items if item.path.parent.name != "wire"]
    first = [item for item in wire if item.path.name < "test_i"]
    second = [item for item in wire if item.path.name >= "test_i"]
    middle = max(len(items) // 2 - len(first), 0)
    items[:] = [*first, *others[:middle], *second, *others[middle:]]


def pytest_collection_finish():
    """Everything imported lives to the end, so no collection of garbage need look at it."""
    gc.freeze()
    gc.set_threshold(50_000)
    if (components := sys.modules.get("simcord.components")) is not None:
        # SimCord copies each message to check it, and deepcopy would be a fifth of the time.
        components.deepcopy = lambda value: pickle.loads(pickle.dumps(value))


def pytest_xdist_setupnodes():
    """Compile the Spades search once, before every worker and bot process would do it itself."""
    from engine.games import GAMES

    GAMES["spades"].warm_up()
