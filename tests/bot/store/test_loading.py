"""Live tables at a start: after a faulty release, and after a restore."""

from dataclasses import replace

import pytest

from bot.base.errors import HostError
from bot.store import open_store, tables
from bot.store.backup import back_up
from bot.store.transfer import restore
from engine.games import GAMES
from engine.record.read import read_record
from engine.record.write import write_record
from tests.engine.played import begun, played

INSERT = "INSERT INTO moves (table_id, number, seat, move, mover) VALUES (?, ?, ?, ?, ?)"


async def store_live(store, game, seed, steps=6):
    table, log = played(
        begun(game, seed=seed, target=500),
        until=lambda t: t.match.last and t.match.last.number >= steps,
    )
    await store.tables.create(table, 0)
    await store.database.commit(*((INSERT, (table.id, *move)) for move in log))
    return table, log


def break_replay(monkeypatch, when=lambda table: True):
    replayed = tables.replayed

    def faulty(table, log):
        if when(table):
            raise RuntimeError
        return replayed(table, log)

    monkeypatch.setattr(tables, "replayed", faulty)


async def loaded(store, **how):
    return {each.table.id for each in await store.tables.load_live(**how)}


async def test_a_table_that_cannot_be_loaded_is_tried_at_the_next_start(location, monkeypatch):
    async with open_store(location) as store:
        for seed in range(3):
            await store_live(store, "spades", seed)
        with monkeypatch.context() as faulty:
            break_replay(faulty, lambda table: table.id == "t1")
            assert await loaded(store) == await loaded(store) == {"t0", "t2"}
            await store.tables.create(replace(begun("spades", seed=9), channel=1), 0)
        assert await loaded(store) >= {"t0", "t1", "t2"}


@pytest.mark.parametrize(("spades", "broken"), [(3, 3), (14, 10)])
async def test_many_failing_at_once_stop_the_start(location, monkeypatch, spades, broken):
    async with open_store(location) as store:
        for seed in range(spades + 1):
            await store_live(store, "spades" if seed < spades else "hazari", seed)
        with monkeypatch.context() as faulty:
            break_replay(faulty, lambda table: table.channel < broken)
            for _ in range(2):
                with pytest.raises(HostError, match=f"{broken} of {spades + 1} live tables"):
                    await loaded(store)
            assert len(await loaded(store, insist=True)) == spades + 1 - broken
        assert len(await loaded(store)) == spades + 1


@pytest.mark.parametrize("game", GAMES)
async def test_a_restored_match_keeps_its_cards_and_deals_no_more_from_its_seed(
    location, tmp_path, game
):
    async with open_store(location) as store:
        table, log = await store_live(store, game, 1)
    await back_up(location, tmp_path / "copy.bak")
    await restore(tmp_path / "copy.bak", location, replace=True)
    async with open_store(location) as store:
        [(restored, _)] = await store.tables.load_live()
        [(again, _)] = await store.tables.load_live()

    def view(of):
        return of.engine.view(of.match.state, 0)

    def second_hand(of):
        def dealt(table):
            progress = table.match.progress
            return progress.deals_scored and progress.waiting and view(table).hand

        return view(played(of, until=dealt)[0]).hand

    assert again.reseeds == restored.reseeds
    assert view(restored) == view(table)
    assert second_hand(restored) != second_hand(table)
    assert restored.next_seed != table.next_seed
    ended, rest = played(restored)
    record = read_record(write_record(ended, [*log, *rest], "2026-12-25").encode())
    assert record.reseeds == restored.reseeds


async def test_a_backup_put_in_place_by_hand_is_a_restore_too(tmp_path):
    location, copy = str(tmp_path / "fourhand.db"), tmp_path / "copy.bak"
    async with open_store(location) as store:
        await store_live(store, "spades", 1)
    await back_up(location, copy)
    for opened, reseeds in ((location, 0), (copy, 1), (copy, 1)):
        async with open_store(str(opened)) as store:
            [(table, _)] = await store.tables.load_live()
        assert len(table.reseeds) == reseeds
