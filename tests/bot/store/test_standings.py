import asyncio
import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.store import open_store
from bot.store.database import StoreError
from engine.standings import ORDERS, Ladder
from engine.table import endings
from engine.table.state import DAY_SECONDS, Member, RatingChange
from tests.engine.played import begun, decided, store_match, store_result

FOUR, ALONE = (1, 2, 3, 4), (1, None, None, None)
WIN, LOSS = (500, 0), (0, 500)
JANUARY, FEBRUARY = 1_768_000_000.0, 1_770_000_000.0
_ids = count(1)


@pytest.fixture
async def store(location):
    async with open_store(location) as opened:
        yield opened


def match(people, score, game="spades", **how):
    number = next(_ids)
    return decided(game, people, score, id=f"m{number:06}", channel=number, **how)


async def finish(store, people, score, now=JANUARY, **how):
    return await store_result(store, match(people, score, **how), now)


async def records(store, period="s1", people_only=0, order="wins", guild=1, game="spades"):
    page = await store.standings.page(Ladder(guild, game, period, people_only), order, 1, 0)
    return {row.members: (row.matches, row.wins) for row in page.rows}


async def test_the_changes_are_stored_with_the_table_and_chain_from_match_to_match(store):
    first = await finish(store, (1, 2, None, None), WIN, seats={1: {"hinted": True}})
    second = await finish(store, ALONE, LOSS)
    assert [result.rating for result in first.results] == [
        RatingChange(1000, 1049),
        RatingChange(1000, 966),
        None,
        None,
    ]
    assert second.results[0].rating.before == 1049
    assert (await store.tables.load(1, second.id)).results == second.results
    page = await store.standings.page(Ladder(1, "spades", "s1"), "rating", 1, 2)
    assert [(row.names, row.rating) for row in page.rows] == [
        (("Ana",), second.results[0].rating.after),
        (("Ben",), 966),
    ]
    assert (page.own.place, page.own.matches) == (2, 1)


async def test_matches_that_end_together_lose_no_update(store):
    tables = await asyncio.gather(*(finish(store, ALONE, WIN) for _ in range(5)))
    changes = sorted((t.results[0].rating.before, t.results[0].rating.after) for t in tables)
    assert [before for before, _ in changes] == [1000, *(after for _, after in changes[:-1])]
    assert await records(store) == {(1,): (5, 5)}


async def test_a_result_cannot_be_counted_twice(store):
    table = await finish(store, FOUR, WIN)
    with pytest.raises(StoreError):
        await store.results.commit(table, JANUARY, lambda _: [])
    assert (await records(store))[1,] == (1, 1)


async def test_each_ladder_counts_its_own_matches(store):
    await finish(store, FOUR, WIN)
    await finish(store, (1, None, 3, None), LOSS, FEBRUARY)
    await store.seasons.start(1, 2, FEBRUARY)
    latest = await finish(store, ALONE, WIN, FEBRUARY)
    await finish(store, ALONE, WIN, guild=2)
    await finish(store, ALONE, (4, 3, 2, 1), game="hazari")

    assert latest.results[0].rating.before == 1000
    periods = {"s1": (2, 1), "s2": (1, 1), "all": (3, 2), "2026-01": (1, 1), "2026-02": (2, 1)}
    assert {period: (await records(store, period))[1,] for period in periods} == periods
    assert (await records(store, "all", people_only=1))[1,] == (1, 1)
    assert await records(store, "all", order="partners") == {(1, 3): (2, 1), (2, 4): (1, 0)}
    assert await records(store, guild=2) == {(1,): (1, 1)}
    assert await store.seasons.current(2) == 1


async def test_repeated_wins_count_less_until_a_day_has_passed(store):
    async def second_gain(guild, later):
        await finish(store, FOUR, WIN, guild=guild)
        change = (await finish(store, FOUR, WIN, JANUARY + later, guild=guild)).results[0].rating
        return change.after - change.before

    soon, next_day = await second_gain(1, 3600), await second_gain(2, DAY_SECONDS + 1)
    assert soon == pytest.approx(0.75 * next_day, abs=1)


@pytest.mark.parametrize("order", ORDERS)
async def test_places_on_every_page_are_those_of_a_plain_sort(store, order):
    rng = Random(1)
    for _ in range(25):
        await finish(store, rng.sample(range(1, 27), 4), rng.choice((WIN, LOSS)))
    ladder = Ladder(1, "spades", "s1")
    pages = (await store.standings.page(ladder, order, 1, 0)).pages
    rows = [
        row
        for number in range(1, pages + 1)
        for row in (await store.standings.page(ladder, order, number, 0)).rows
    ]

    def merit(row):
        return (row.rating, row.wins) if order == "rating" else (row.wins, -row.matches)

    assert pages >= 3
    assert len({row.members for row in rows}) == len(rows)
    assert sum(row.matches * len(row.members) for row in rows) == 100
    assert rows == sorted(rows, key=merit, reverse=True)
    for row in rows:
        assert row.place == 1 + sum(merit(other) > merit(row) for other in rows)
        own = (await store.standings.page(ladder, order, 99, row.members[-1])).own
        assert own.place == min(r.place for r in rows if row.members[-1] in r.members)


async def test_a_career_has_streaks_ratings_and_the_best_partner(store):
    games = [(3, WIN), (3, WIN), (4, WIN), (4, LOSS), (4, LOSS)]
    tables = [await finish(store, (partner, None, 1, None), score) for partner, score in games]
    career = await store.careers.of(1, "spades", 1, 1)
    assert (career.all_time.streak, career.all_time.best_streak) == (-2, 3)
    assert career.ratings == [(n, t.results[2].rating.after) for n, t in enumerate(tables, 1)]
    assert career.partnership.names == ("Ana", "Cleo")


@pytest.mark.parametrize("game", ["spades", "hazari"])
async def test_tallies_add_up_over_matches(store, game):
    tables = [await store_match(store, begun(game, seed=seed, target=360)) for seed in (1, 2)]
    first, second = (t.engine.statistics(t.engine.view(t.match.state, None), 0) for t in tables)
    assert (await store.careers.of(1, game, 1, 1)).tallies == {
        name: (first[name].amount + second[name].amount, first[name].out_of + second[name].out_of)
        for name in first
    }


async def test_history_is_paged_newest_first_for_a_member_or_the_server(store):
    tables = [await finish(store, (1 + n % 2, None, 3, None), WIN, JANUARY + n) for n in range(7)]
    await finish(store, ALONE, WIN, guild=2)
    newest = [table.id for table in reversed(tables)]
    first, second = [await store.history.page(1, None, number) for number in (1, 2)]
    assert [match.table for match in first.matches + second.matches] == newest
    assert (first.more, second.more) == (True, False)
    assert [match.table for match in (await store.history.page(1, 2, 1)).matches] == newest[1::2]
    assert [seat.name for seat in first.matches[0].seats] == ["Ana", "Cleo", "", ""]


async def test_an_erased_member_goes_on_no_ladder_and_the_others_are_rated(store):
    erased = {"member": Member(0, "")}
    table = await finish(store, FOUR, WIN, seats={0: erased, 1: erased})
    assert [result.rating is not None for result in table.results] == [False, False, True, True]
    assert await records(store) == {(3,): (1, 1), (4,): (1, 0)}
    assert await records(store, order="partners") == {}
    await finish(store, ALONE, WIN, seats={0: erased})
    assert len((await store.history.page(1, None, 1)).matches) == 2


async def test_a_void_match_counts_only_for_who_left(store):
    table = replace(match(FOUR, WIN), ending=None).with_seat(0, presence="left")
    await store_result(store, endings.void(table), JANUARY)
    assert await records(store) == {(1,): (1, 0)}
    assert await store.results.has_played(1, "spades", 1)
    assert not await store.results.has_played(1, "spades", 2)


async def test_no_leaderboard_reads_results_or_scans_a_table(tmp_path, monkeypatch):
    async with open_store(str(tmp_path / "plans.db")) as store:
        for first in range(1, 25, 4):
            await finish(store, range(first, first + 4), WIN)
        fetch, plans = store.database.fetch, []

        async def explained(sql, *values):
            plan = [row[3] for row in await fetch(f"EXPLAIN QUERY PLAN {sql}", *values)]
            if whose := re.search(r"(member|partner)_id(?= = \?)", sql):
                assert f"{whose[0]}=?" in plan[0], "one member's rows are found by a walk"
            plans.extend(plan)
            return await fetch(sql, *values)

        monkeypatch.setattr(store.database, "fetch", explained)
        for order in ORDERS:
            await store.standings.page(Ladder(1, "spades", "all"), order, 2, 3)
        await store.careers.matches_played(1, 3)
        await store.careers.of(1, "spades", 1, 3)
    assert any("standings_by_rating" in step for step in plans)
    slow = ("results", "SCAN", "TEMP B-TREE")
    assert [s for s in plans if any(word in s for word in slow) and "CONSTANT" not in s] == []


async def test_erasing_a_champion_leaves_their_closed_season_in_its_order(store):
    await finish(store, (1, 2, None, None), WIN)
    await store.seasons.start(1, 2, FEBRUARY)
    await finish(store, (1, 2, None, None), WIN, FEBRUARY)
    await store.privacy.erase(1, FEBRUARY)
    closed = await store.standings.page(Ladder(1, "spades", "s1"), "rating", 1, 2)
    assert [(row.place, row.names) for row in closed.rows] == [(1, ("",)), (2, ("Ben",))]
    assert closed.rows[0].members[0] < 0
    assert await records(store, "s2") == {(2,): (1, 0)}


async def test_erasing_a_long_history_takes_small_transactions(store, monkeypatch):
    for _ in range(60):
        await finish(store, ALONE, WIN)
    sizes, commit = [], store.database.commit

    async def counted(*statements):
        sizes.append(sum("UPDATE tables" in sql for sql, _ in statements))
        await commit(*statements)

    monkeypatch.setattr(store.database, "commit", counted)
    await store.privacy.erase(1, FEBRUARY)
    assert (sum(sizes), max(sizes)) == (60, 25)
    assert not await store.database.fetch("SELECT 1 FROM tables WHERE state LIKE '%Ana%'")
    assert not await store.database.fetch("SELECT 1 FROM results WHERE member_id = 1")
