"""Events that a release left in progress are clicked through to their end, on either database."""

import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
import simcord

from bot.demo.stage import StageClock
from bot.store import open_store
from bot.store.transfer import restore
from tests.cogs.organising import Night
from tests.cogs.room import Person, Room, make_bot
from tests.released.contents import GUILD, NOW

HERE = Path(__file__).parent
SAMPLES = sorted(HERE.glob("*.sqlite"))


def set_up_discord(room, held):
    """The server, people, threads and public messages that the sample refers to, with their ids."""
    backend = room.env.backend

    def numbered(snowflake, make, *arguments, **options):
        with patch.object(backend, "snowflake", lambda: snowflake):
            return make(*arguments, **options)

    backend.advance_clock(held["now"] - room.bot.clock.now() + 1)
    home, *threads = held["channels"]
    room.guild = room.env.create_guild(id=held["guild"])
    room.channel = numbered(home, room.guild.create_text_channel, "cards")
    for thread in threads:
        backend.create_thread(
            home, "Table", backend.bot_user.id, message_id=thread, broadcast=False
        )
    for channel, message, flags, content, components in held["messages"]:
        author, fields = backend.bot_user.id, {"components": components, "flags": flags}
        numbered(message, backend.create_message, channel, author, content, **fields)
    nights = {}
    for kind, event in held["events"].items():
        users = [numbered(n, room.env.create_user, name) for name, n in event["people"].items()]
        people = [Person(room, room.guild.add_member(user), room.channel) for user in users]
        night = nights[kind] = Night(room, people[0])
        night.id, night.message_id, night.people = event["id"], event["message"], people
    return nights


@asynccontextmanager
async def upgraded(sample, held, location, tmp_path):
    """Today's bot, started on a sample. Gives its events."""
    if "://" in location:
        await restore(sample, location)
    else:
        shutil.copy(sample, location)
    clock = StageClock()
    async with (
        open_store(str(tmp_path / "empty.db")) as empty,
        open_store(location) as store,
        simcord.run(make_bot(empty, clock, pace=0), settle_timeout=90) as env,
    ):
        clock.attach(env)
        room = Room(env, store)
        nights = set_up_discord(room, held)
        await room.restart()
        yield nights


async def get_ready(night):
    event, by_id = await night.event(), {person.id: person for person in night.people}
    for fixture in (each for each in event.fixtures if not each.opened and not each.how):
        for number in (each for each in event.seating(fixture) if each is not None):
            person = by_id[event.people[number].member]
            page = await night.press(person, "table")
            if "ready" in page.actions:
                await person.press("ready", page)


async def finish(night):
    for _ in range(4):
        if (await night.event()).closing:
            break
        await get_ready(night)
        if (await night.event()).plan.game == "spades":
            await night.concede_round()
        else:
            await night.play_round()
    event = await night.event()
    assert event.closing == "finished"
    assert event.champions
    assert "🏆" in night.message.text
    assert all(event.people[person].name in night.message.text for person in event.champions)
    return event


def test_there_is_a_sample():
    assert SAMPLES


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
async def test_every_kind_of_event_plays_on(sample, location, tmp_path, caplog):
    held = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    async with upgraded(sample, held, location, tmp_path) as nights:
        for kind, night in nights.items():
            assert len(await night.tables()) == held["events"][kind]["live tables"]
        await nights["sign-up"].press(nights["sign-up"].organiser, "begin")
        tables = {}
        for kind, night in nights.items():
            await night.play_round()
            tables[kind] = len(list((await finish(night)).played()))
        assert tables == {"sign-up": 1, "night": 6, "knockout": 3, "league": 4}
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []


async def test_the_league_beside_the_matches_of_0_2_0_plays_on(location, tmp_path):
    league = {"id": "league", "message": None, "people": {f"P{n}": n for n in range(1, 8)}}
    held = {"now": NOW, "guild": GUILD, "channels": [98], "messages": [], "events": {"it": league}}
    async with upgraded(HERE.parent / "0.2.0.sqlite", held, location, tmp_path) as nights:
        night = nights["it"]
        # It was stored before its message had been posted.
        [night.message_id] = [s.id for s in night.organiser.screens if "organise" in s.actions]
        assert len(list((await finish(night)).played())) == 4


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
async def test_a_stored_table_charges_only_those_who_had_sat_down(sample, location, tmp_path):
    held = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    async with upgraded(sample, held, location, tmp_path) as nights:
        room = nights["night"].room
        tables = room.bot.tables.in_guild(room.guild.id)
        for _ in range(12):
            await room.wait(60)
        expected, charged = set(), set()
        for table in tables:
            expected |= {(table.id, s.member.id) for s in table.seats if s.member and s.arrived}
            select = "SELECT table_id, member_id FROM results WHERE table_id = ? AND member_id > 0"
            charged |= set(map(tuple, await room.store.database.fetch(select, table.id)))
        assert any(s.member and not s.arrived for table in tables for s in table.seats)
        assert charged == expected
