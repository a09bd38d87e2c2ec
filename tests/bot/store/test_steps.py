import pytest

from bot.store import sqlite
from bot.store.database import StoreError
from bot.store.steps import folded, logging_moves, saving
from engine.table.state import Move

SCHEMA = """
CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT);
CREATE TABLE moves (table_id, number, seat, move, mover, PRIMARY KEY (table_id, number));
INSERT INTO tables VALUES ('a', ''), ('b', '');
"""
COPY = ("UPDATE tables SET state = (SELECT state FROM tables WHERE id = 'a') WHERE id = 'b'", ())


def moves(*numbers):
    return [Move(number, number % 4, f"card {number}", "person") for number in numbers]


@pytest.fixture
async def database(tmp_path):
    async with sqlite.connect(tmp_path / "steps.db") as opened:
        await opened.commit_script(SCHEMA)
        yield opened


async def states(database):
    return dict(await database.fetch("SELECT id, state FROM tables"))


async def test_steps_are_one_statement_and_store_what_they_would_apart(database):
    steps = [saving("a", "1"), logging_moves("a", moves(1, 2)), saving("b", "2"), saving("a", "3")]
    assert len(folded(steps)) == 1
    await database.commit(*steps)
    assert await states(database) == {"a": "3", "b": "2"}
    assert await database.fetch("SELECT * FROM moves") == [("a", *each) for each in moves(1, 2)]


async def test_another_statement_keeps_its_place_among_steps(database):
    await database.commit(saving("a", "before"), COPY, saving("a", "after"))
    assert await states(database) == {"a": "after", "b": "before"}


@pytest.mark.parametrize("count", [1, 3000])
async def test_a_step_that_fails_undoes_those_before_it(database, count):
    logs = [logging_moves("a", moves(number)) for number in (*range(count), 0)]
    with pytest.raises(StoreError, match="UNIQUE"):
        await database.commit(saving("a", "lost"), *logs)
    assert await states(database) == {"a": "", "b": ""}
    assert await database.fetch("SELECT * FROM moves") == []


async def test_a_migration_may_rebuild_the_tables_after_a_step(database):
    await database.commit(saving("a", "1"))
    await database.commit_script(
        "CREATE TABLE wider AS SELECT *, 0 AS more FROM tables;"
        "DROP TABLE tables; ALTER TABLE wider RENAME TO tables;"
    )
    await database.commit(saving("b", "2"))
    assert await states(database) == {"a": "1", "b": "2"}
