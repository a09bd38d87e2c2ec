"""/privacy, and the removal of a server that the bot has left."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.hosting.retention import sweep
from bot.store import Store, open_store
from bot.store.migrate import shipped_migrations
from bot.store.schema import layout_for
from bot.values.shards import UNSHARDED, Shards
from engine.table.state import DAY_SECONDS
from tests.cogs.organising import Night
from tests.wire.message_limits import MAX_FILE_BYTES

TABLE_NAMES = list(layout_for(shipped_migrations()))


@pytest.fixture
async def store(location):
    async with open_store(location) as opened:
        yield opened


async def everything_stored(store):
    return {
        name: [tuple(r) for r in await store.database.fetch(f"SELECT * FROM {name}")]
        for name in TABLE_NAMES
    }


async def leave_traces(room):
    """Ana plays with Cleo, does the daily deal, challenges Ben, is invited, and asks for a seat."""
    await room.ana.command("preferences")
    await room.ana.press("prefer:pings:off")
    await room.start("spades", room.ana, room.ben, room.cleo, target=100)
    await room.play(room.ana, room.ben, room.cleo)
    await room.ana.command("daily", game="hazari")
    await room.ana.press("daily-play:hazari")
    await room.ana.press("up")
    await room.ana.press_id("fhx:daily-play:spades", room.ana.board)
    await room.ana.command("challenge", game="hazari", opponent=room.ben.actor)
    await room.ana.press("play")
    await room.start("hazari", room.dev, invite=room.ana.actor)
    await room.ana.press("sit")
    await room.ana.press("sit:1")


async def test_the_export_holds_the_members_own_data(room):
    await leave_traces(room)
    await room.ana.command("privacy")
    [file] = (await room.ana.press("privacy-export")).stored.attachments
    data = json.loads(room.env.backend.cdn.get(file["url"]))
    server = data["servers"][str(room.guild.id)]
    assert data["preferences"]["pings"] is False
    assert (server["players"], len(server["results"])) == ([{"name": "Ana"}], 1)
    assert server["partnerships"][0]["partner"] == str(room.cleo.id)
    assert len({each["challenge"] for each in data["challenges"]}) == 3
    assert "Ben" not in json.dumps(data)


async def test_an_export_that_discord_would_refuse_comes_zipped(room, monkeypatch):
    grades = ["x" * 1024] * 11 * 1024

    async def many(*_):
        return grades

    monkeypatch.setattr(room.store.grades, "export", many)
    await room.ana.command("privacy")
    [file] = (await room.ana.press("privacy-export")).stored.attachments
    sent = room.env.backend.cdn.get(file["url"])
    assert len(sent) <= MAX_FILE_BYTES
    assert json.loads(ZipFile(BytesIO(sent)).read("fourhand.json"))["grades"] == grades


async def test_erasing_leaves_no_trace_and_the_others_results_whole(room):
    await leave_traces(room)
    cleo = (await room.cleo.command("leaderboard")).text.splitlines()[-1].split(":", 1)[1]
    await room.ana.command("privacy")
    await room.ana.press("privacy-erase")
    assert "Ana" in repr(await everything_stored(room.store))
    assert "is erased." in (await room.ana.press("privacy-erase:confirm")).text

    stored = await everything_stored(room.store)
    assert "Ana" not in repr(stored)
    assert str(room.ana.id) not in repr(stored)
    assert len(stored["results"]) == 4
    assert (await room.cleo.command("leaderboard")).text.endswith(cleo)
    match = await room.cleo.press_id(f"fhx:history:{stored['matches'][0][0]}", room.cleo.board)
    assert "Former player" in match.text
    assert "Former player" in (await room.cleo.command("history")).text
    assert not (await room.ana.press_id("fhx:daily-play:hazari", room.ana.board)).moves
    await room.play(room.dev)


async def test_a_table_that_was_set_aside_does_not_block_erasing(room, caplog):
    await room.start("spades")
    await room.ana.press("look")
    await room.store.database.commit(("UPDATE moves SET move = 'nonsense'", ()))
    await room.restart()
    caplog.clear()
    page = await room.ana.command("privacy")
    assert "is erased." in (await room.ana.press_id("fhx:privacy-erase:confirm", page)).text
    assert "Ana" not in repr(await everything_stored(room.store))


async def erase(person):
    return await person.press_id("fhx:privacy-erase:confirm", await person.command("privacy"))


@pytest.mark.parametrize(
    "damage", ["moves SET move = '!' || move", "tables SET state = '!' || state"]
)
async def test_a_table_that_is_set_aside_keeps_nobody_who_has_erased(room, caplog, damage):
    await room.start("spades", room.ana, room.ben)
    await room.play(room.ana, room.ben, until=lambda: room.table.match.progress.underway)
    await room.store.database.commit((f"UPDATE {damage}", ()))
    await room.restart()
    caplog.clear()
    assert "is erased." in (await erase(room.ana)).text
    stored = repr(await everything_stored(room.store))
    assert ("Ana" in stored, str(room.ana.id) in stored) == (False, False)


async def test_a_match_that_comes_back_goes_on_without_its_erased_player(room, caplog):
    await room.start("spades", room.ana, room.ben, target=100)
    await room.play(room.ana, room.ben, until=lambda: room.table.match.progress.underway)
    table_id, commit = room.table.id, room.store.database.commit
    await commit(("UPDATE moves SET move = '!' || move", ()))
    await room.restart()
    caplog.clear()
    await erase(room.ana)
    await commit(("UPDATE moves SET move = SUBSTR(move, 2)", ()))
    await room.restart()
    await room.ben.press("hand")
    await room.play(room.ben)
    assert (await room.store.tables.load(room.guild.id, table_id)).results[0].lapse == "left"


@pytest.mark.parametrize("alone", [False, True])
async def test_a_lobby_that_comes_back_has_its_erased_players_seat_free(room, caplog, alone):
    await room.ana.command("spades start")
    if not alone:
        await room.ben.press("join:1")
    commit = room.store.database.commit
    await commit(("UPDATE tables SET posted = '!' || posted", ()))
    await room.restart()
    caplog.clear()
    await erase(room.ana)
    await commit(("UPDATE tables SET posted = SUBSTR(posted, 2)", ()))
    await room.restart()
    if alone:
        await room.ben.press("join:1")
    assert [seat.member.name for seat in room.table.seats if seat.member] == ["Ben"]


async def test_an_event_that_cannot_be_read_forgets_a_member_and_comes_back_without(room, caplog):
    night, commit = await Night.create(room, "hazari", "night", 3), room.store.database.commit
    await commit(("UPDATE events SET opening = '!' || opening", ()))
    await room.restart()
    caplog.clear()
    answer = await erase(night.people[0])
    stored = repr(await everything_stored(room.store))
    assert ("Player1" in stored, str(night.people[0].id) in stored) == (False, False)
    assert "is erased." in answer.text

    await commit(("UPDATE events SET opening = SUBSTR(opening, 2)", ()))
    await room.restart()
    await night.press(night.organiser, "begin")
    [table] = room.bot.tables.in_guild(room.guild.id)
    assert sorted(s.member.name for s in table.seats if s.member) == ["Player2", "Player3"]


async def test_a_closed_event_whose_result_is_yet_to_be_shown_forgets_a_member(room):
    night = await Night.create(room, "hazari", "night", 1)
    room.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await night.organiser.press_id(f"fhe:{night.id}:end:confirm", night.message)
    assert await room.store.database.fetch("SELECT 1 FROM events WHERE live = 1")
    assert "is erased." in (await erase(night.people[0])).text
    assert "Player1" not in repr(await everything_stored(room.store))


async def test_an_open_event_is_left_to_the_process_that_runs_it(room):
    night = await Night.create(room, "hazari", "night", 1)
    elsewhere = Shards(2, (1 - Shards(2, ()).shard_of(room.guild.id),))
    assert await Store(room.store.database, elsewhere).events.erase(night.people[0].id, ()) == 1
    assert await room.store.events.erase(night.people[0].id, {night.id}) == 1
    assert "Player1" in repr(await everything_stored(room.store))


async def test_erasing_is_no_way_out_of_a_match(room):
    await room.start("spades")
    page = await room.ana.command("privacy")
    assert "leave it first" in (await room.ana.press_id("fhx:privacy-erase:confirm", page)).text
    assert room.table.seats[0].member.name == "Ana"


@pytest.mark.parametrize(
    ("location", "comes_back"),
    [("sqlite", False), ("sqlite", True), ("postgres", False)],
    indirect=["location"],
)
@pytest.mark.usefixtures("few_looks")
async def test_a_servers_data_goes_30_days_after_the_bot_left(room, monkeypatch, comes_back):
    await leave_traces(room)
    await room.play(room.dev)
    manager = room.person("Mo", manage_guild=True)
    await manager.command("settings")
    await manager.press("set-threads:on")
    other = room.another_server()
    await other.start("hazari", target=360)
    await other.play()

    with monkeypatch.context() as patch:
        known = room.bot.get_guild
        patch.setattr(room.bot, "get_guild", lambda g: None if g == room.guild.id else known(g))
        for days in (0, 29):
            await room.wait(days * DAY_SECONDS)
            await sweep(room.store, UNSHARDED, room.bot.get_guild, room.bot.clock.now())
        assert "Cleo" in repr(await everything_stored(room.store))
        if not comes_back:
            await room.wait(DAY_SECONDS + 1)
            await sweep(room.store, UNSHARDED, room.bot.get_guild, room.bot.clock.now())
    await room.wait(2 * DAY_SECONDS)
    await sweep(room.store, UNSHARDED, room.bot.get_guild, room.bot.clock.now())

    stored = await everything_stored(room.store)
    assert (str(room.guild.id) in repr(stored)) == comes_back
    assert str(other.guild.id) in repr(stored["standings"])
    assert stored["departures"] == []


async def test_a_practice_table_is_stored_whole_and_goes_with_its_player(room):
    await room.start("hazari", target=360)
    source = room.table.id
    await room.play()
    await room.ana.press_id(f"fh:{source}:0:again:2:0", room.ana.board)
    [table] = room.bot.tables.in_guild(room.guild.id)
    assert (await room.store.tables.load(room.guild.id, table.id)).match == table.match
    page = await room.ana.command("privacy")
    assert "is erased." in (await room.ana.press_id("fhx:privacy-erase:confirm", page)).text
    stored = repr(await everything_stored(room.store))
    assert (source in stored, table.id in stored) == (True, False)


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_once_told_that_it_is_done_a_member_is_in_no_file(room, tmp_path):
    zebedee = room.person("Zebedee")
    await room.start("hazari", zebedee, room.ben, target=360, level="easy")
    await room.play(zebedee, room.ben)
    await zebedee.command("privacy")
    await zebedee.press("privacy-erase")
    assert "is erased" in (await zebedee.press("privacy-erase:confirm")).text
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("fourhand.db*"))
    traces = (b"Ben", b"Zebedee", str(zebedee.id).encode(), zebedee.id.to_bytes(8))
    assert [trace in stored for trace in traces] == [True, False, False, False]
