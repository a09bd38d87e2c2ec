"""What the store relies on from either database."""

import asyncio

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.database import StoreError


def note(key, text="", amount=0):
    return "INSERT INTO notes (id, body, amount) VALUES (?, ?, ?)", (key, text, amount)


@pytest.fixture
async def database(location):
    async with open_store(location) as store:
        await store.database.commit_script(
            "CREATE TABLE notes (id BIGINT PRIMARY KEY, body TEXT NOT NULL, amount BIGINT);"
        )
        yield store.database


async def keys(database):
    return [key for (key,) in await database.fetch("SELECT id FROM notes ORDER BY id")]


async def test_values_come_back_as_they_went_in(database):
    row = (2**63 - 1, "Zoë ♠ 🂡 '; DROP TABLE notes; -- ? $1 \\", None)
    await database.commit(note(*row))
    assert await database.fetch("SELECT id, body, amount FROM notes") == [row]


async def test_a_quoted_question_mark_is_not_a_placeholder(database):
    await database.commit(note(1, "why?"))
    sql = "SELECT id -- whose? it's\nFROM notes WHERE body = 'why?' AND id = ?"
    assert await database.fetch(sql, 1) == [(1,)]


async def test_sums_and_averages_are_plain_numbers(database):
    await database.commit(note(1, amount=1), note(2, amount=2))
    [(total, mean)] = await database.fetch("SELECT SUM(amount), AVG(amount) FROM notes")
    assert (total, type(total), mean, type(mean)) == (3, int, 1.5, float)


async def test_a_failed_commit_changes_nothing(database):
    with pytest.raises(StoreError):
        await database.commit(note(1), note(2), note(1))
    await database.commit(note(3))
    assert await keys(database) == [3]


async def test_a_failed_script_changes_nothing(database):
    with pytest.raises(StoreError):
        await database.commit_script("INSERT INTO notes VALUES (1, '', 0); SELECT * FROM nowhere;")
    assert await keys(database) == []


@pytest.mark.parametrize("bad", [note(0), note(2**64), note(99, None), ("DELETE FROM no", ())])
async def test_one_bad_commit_spares_those_beside_it(database, bad):
    await database.commit(note(0))
    writes = [(note(1), note(2)), (note(50), bad), (note(3),), (note(4), note(5))]
    outcomes = await asyncio.gather(*(database.commit(*w) for w in writes), return_exceptions=True)
    assert [isinstance(each, StoreError) for each in outcomes] == [False, True, False, False]
    assert await keys(database) == [0, 1, 2, 3, 4, 5]


async def test_commits_at_once_all_count(database):
    await database.commit(note(0))
    add = ("UPDATE notes SET amount = amount + ? WHERE id = 0", (1,))
    await asyncio.gather(*(database.commit(add, note(key)) for key in range(1, 301)))
    assert await database.fetch("SELECT COUNT(*), SUM(amount) FROM notes") == [(301, 300)]


async def test_an_error_never_quotes_a_value(database):
    for statement in (note(None, "the-seed"), note(1, "the-seed", "the-seed" * 9)):
        with pytest.raises(StoreError) as refusal:
            await database.commit(statement, note(None, None))
        assert "the-seed" not in str(refusal.value)
        assert "the-seed" not in str(refusal.value.__cause__)


async def test_a_bad_read_is_a_store_error(database):
    with pytest.raises(StoreError):
        await database.fetch("SELECT * FROM nowhere")


async def test_a_second_process_is_refused_until_the_first_has_gone(location):
    async with open_store(location):
        with pytest.raises(HostError, match="Another Fourhand is using the database"):
            await open_store(location).__aenter__()
    async with open_store(location) as store:
        assert await store.database.fetch("SELECT COUNT(*) FROM tables") == [(0,)]
