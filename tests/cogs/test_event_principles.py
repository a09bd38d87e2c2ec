"""Nobody loses at a table that they never sat down at, whatever an organiser or an outage does."""

import asyncio
import time

import pytest

from bot.actions.caller import Caller, Place
from bot.actions.events import EventWishes
from bot.store.restores import marking_script
from engine.event import course
from engine.event.formats import format_of
from engine.event.state import Person
from engine.table.state import DAY_SECONDS, Member
from tests.cogs.organising import Night
from tests.cogs.test_event_changes import first_table, organise, ready
from tests.cogs.test_events import begun


async def marks(room, person):
    """The names of the stored tables that hold anything of a member's record."""
    tables = ("results", "standings", "partnerships", "rating_history", "tallies")
    fetch = room.store.database.fetch
    return [t for t in tables if await fetch(f"SELECT 1 FROM {t} WHERE member_id = ?", person.id)]


async def pass_minutes(room, minutes):
    for _ in range(minutes):
        await room.wait(60)


@pytest.mark.parametrize("game", ["spades", "hazari"])
async def test_add_and_begin_leave_no_mark(room, game):
    night = await Night.create(room, game, "night", 0)
    await night.press(night.organiser, "organise")
    await night.organiser.choose("add", room.ana.actor)
    await night.press(night.organiser, "begin")
    await pass_minutes(room, 15)
    assert (len(room.bot.tables), await marks(room, room.ana)) == (0, [])
    assert (await room.store.history.page(room.guild.id, None, 1)).matches == []
    board = room.ana.at(room.channel.threads[0]).screens
    assert any("does not count in the rating or record of Ana" in each.text for each in board)
    assert not any("counts as a loss" in each.text for each in board)


async def test_a_no_show_keeps_no_points_in_a_match_of_one_deal(room):
    night = await begun(room, "hazari", "night", 2, rounds=1, deals=1)
    absent, present = night.people
    await night.play_round(absent=[absent])
    event = await night.event()
    points = {row.team: row.points for row in format_of(event).standings()}
    assert points[event.number_of(absent.id)] == 0
    assert event.number_of(absent.id) not in event.champions
    assert await marks(room, absent) == []
    assert "standings" in await marks(room, present)


async def test_whoever_sat_down_and_went_away_still_loses(room):
    night = await begun(room, "spades", "night", 1)
    [[person]] = await night.tables()
    await person.press("hand")
    await pass_minutes(room, 6)
    assert "standings" in await marks(room, person)


async def test_a_ready_from_three_days_ago_is_asked_for_anew(room):
    night = await begun(room, "spades", "league", 4)
    people = await first_table(night)
    assert "You are ready. That lapses" in (await ready(night, people[::2])).text
    assert sum("ready to play now" in ping.content for ping in night.pings(people[1])) == 1
    await room.wait(3 * DAY_SECONDS)
    await ready(night, people[1::2])
    assert len(room.bot.tables) == 0
    assert "ready to play now" in night.pings(people[0])[-1].content
    await ready(night, people[::2])
    assert len(room.bot.tables) == 1


async def test_begin_before_the_start_asks_and_opens_the_check_in(room):
    night = await Night.create(room, "hazari", "night", 3, starts="in 72h")
    question = await night.press(night.organiser, "begin")
    assert question.private
    assert (await night.event()).check_in_at is None
    twice = question.controls["begin:check-in"]["custom_id"]
    for _ in range(2):
        await night.organiser.press_id(twice, question)
    assert [len(night.pings(person)) for person in night.people] == [1, 1, 1]
    for person in night.people[:2]:
        await person.press("join")
    assert "left out: Player3" in (await night.press(night.organiser, "begin")).text
    await room.wait(590)
    assert len(room.bot.tables) == 0
    await room.wait(15)
    assert list(map(len, await night.tables())) == [2]


@pytest.mark.parametrize("stopped", [True, False])
async def test_a_leagues_week_is_given_back(room, stopped):
    night = await begun(room, "spades", "league", 4)
    await room.wait(DAY_SECONDS)
    if stopped:
        await room.bot.events.close()
        await room.restart(down_for=8 * DAY_SECONDS)
    else:
        room.bot.tables.set_available(room.guild.id, False)
        await room.wait(8 * DAY_SECONDS)
        room.bot.tables.set_available(room.guild.id, True)
    await room.wait(301)
    event = await night.event()
    left = event.window_ends - room.bot.clock.now()
    assert event.fixtures[0].how is None
    assert left == pytest.approx(6 * DAY_SECONDS, abs=16 * 60)


async def test_a_leagues_round_is_given_back_while_its_last_table_plays(room):
    night = await begun(room, "spades", "league", 4)
    await ready(night, await first_table(night))
    await room.bot.events.close()
    await room.restart(down_for=3 * DAY_SECONDS)
    await organise(night, "replay:1:0")
    left = (await night.event()).window_ends - room.bot.clock.now()
    assert left == pytest.approx(7 * DAY_SECONDS, abs=60)


async def test_a_sign_ups_two_weeks_are_given_back(room):
    night = await Night.create(room, "hazari", "night", 2)
    await room.wait(13 * DAY_SECONDS)
    await room.bot.events.close()
    await room.restart(down_for=2 * DAY_SECONDS)
    await room.wait(DAY_SECONDS - 60)
    assert "begin" in night.message.actions
    await room.wait(DAY_SECONDS / 2)
    assert "Nobody began it" in night.message.text


async def test_a_check_in_is_given_back(room):
    night = await Night.create(room, "hazari", "night", 2, starts="in 20m")
    await room.wait(12 * 60)
    await room.bot.events.close()
    await room.restart(down_for=30 * 60)
    await room.wait(1)
    left = course.start_at(await night.event()) - room.bot.clock.now()
    assert 8 * 60 - 10 <= left <= 9 * 60 + 10


@pytest.mark.parametrize("minutes", [1, 12])
async def test_a_start_missed_by_over_an_hour_waits_for_the_organiser(room, minutes):
    night = await Night.create(room, "hazari", "night", 2, starts="in 20m")
    await room.wait(minutes * 60)
    await room.bot.events.close()
    await room.restart(down_for=2 * 3600)
    await room.wait(3600)
    assert "offline at its start" in night.message.text
    assert "Press **Begin**" in night.pings(night.organiser)[-1].content
    await night.press(night.organiser, "begin")
    assert list(map(len, await night.tables())) == [2]


async def restore(room, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: room.bot.clock.now() + 1)
        script = marking_script()
    await room.store.database.commit(*((sql, ()) for sql in script.split(";") if sql))
    await room.restart()


@pytest.mark.parametrize("policy", ["cover", "forfeit"])
async def test_after_a_restore_staying_away_is_no_loss(room, monkeypatch, policy):
    await room.start("spades", *room.four, timeout=policy)
    await restore(room, monkeypatch)
    await pass_minutes(room, 40)
    assert room.table is None
    assert [await marks(room, person) for person in room.four] == [[]] * 4


async def test_after_a_restore_a_leagues_deserted_table_is_played_again(room, monkeypatch):
    night = await begun(room, "spades", "league", 4)
    await ready(night, await first_table(night))
    for person in (await night.tables())[0]:
        await person.press("hand")
    await restore(room, monkeypatch)
    await pass_minutes(room, 10)
    assert [await marks(room, person) for person in night.people] == [[]] * 4
    event = await night.event()
    assert (event.fixtures[0].how, event.fixtures[0].attempt, len(event.entrants)) == (None, 1, 4)


async def play_a_card(night):
    [people] = await night.tables()
    for person in people:
        await person.press("hand")
    tables, guild = night.room.bot.tables, night.room.guild.id
    while not tables.in_guild(guild)[0].underway:
        assert any([await person.move() for person in people])
    return people, tables.in_guild(guild)[0]


@pytest.mark.parametrize("manager", [False, True])
async def test_after_a_card_a_friends_replay_spares_no_loss(room, manager):
    night = await begun(room, "spades", "knockout", 4, manager=manager)
    people, table = await play_a_card(night)
    await organise(night, "replay:1:0")
    await room.restart()
    [live] = room.bot.tables.in_guild(room.guild.id)
    assert (live.id == table.id) == (not manager)
    if not manager:
        assert "plays on and is rated" in night.message.text
        assert "hand" in (await night.press(night.people[0], "table")).actions
        await night.concede(people[1::2])
        [again] = room.bot.tables.in_guild(room.guild.id)
        assert again.id != table.id
    assert ("rating_history" in await marks(room, people[1])) == (not manager)


@pytest.mark.parametrize("approved", [False, True])
async def test_the_role_needs_a_managers_approval(room, approved):
    role, manager = room.guild.create_role("Champion"), room.person("Mo", manage_guild=True)
    await room.store.servers.change(
        room.guild.id, lambda old: old.model_copy(update={"champion_role": role.id})
    )
    night = await begun(room, "spades", "knockout", 4)
    assert "approve" not in (await night.press(night.organiser, "organise")).actions
    assert "Manage Server" in (await organise(night, "approve")).text
    if approved:
        await manager.press("approve", await night.press(manager, "organise"))
    await night.concede_round()
    members = room.env.backend.guilds[room.guild.id].members.values()
    assert sum(role.id in member.role_ids for member in members) == 2 * approved
    assert ("No manager made or approved" in night.message.text) != approved


def caller(room, person):
    return Caller(Member(person.id, person.actor.name), Place(room.guild.id, room.channel.id))


async def at_once(room, calls):
    async def together():
        return await asyncio.gather(*calls, return_exceptions=True)

    return await room.as_the_bot(together())


async def test_twelve_requests_at_once_and_after_a_restart_keep_to_the_limit(room):
    night, others = await Night.create(room, "spades", "league", 1), []
    for _ in range(2):
        asker, event = caller(room, night.people[0]), await night.event()
        asked = [room.person(f"Other{n}") for n in range(12)]
        ask = room.bot.actions.entrants.ask_for
        await at_once(room, [ask(asker, event, Person(each.id, "Other")) for each in asked])
        await room.restart()
        others += asked
    assert (await night.event()).chores_done == 5
    assert sum(len(night.pings(person)) for person in others) <= 1


async def test_events_created_and_repeated_at_once_keep_to_the_limit(room):
    night, organisers = await Night.create(room, "hazari", "night", 0), room.bot.actions.organisers
    await organise(night, "end:confirm")
    ended, ana = await night.event(), caller(room, room.ana)
    await at_once(room, [organisers.again(ana, ended) for _ in range(4)])
    assert len(room.bot.events.in_guild(room.guild.id)) == 1
    await at_once(room, [organisers.create(ana, EventWishes("hazari", "night")) for _ in range(14)])
    await room.restart()
    assert "10 open" in (await room.ana.command("event create", game="spades", format="night")).text
    assert len(room.bot.events.in_guild(room.guild.id)) == 10


@pytest.mark.parametrize("answer", ["public", "private", "withdrawn", "begun"])
async def test_a_request_that_is_settled_loses_its_accept(room, answer):
    night = await Night.create(room, "spades", "league", 4)
    asker, asked, *_ = night.people
    await asker.choose("partner", asked.actor)
    await room.restart()
    if answer == "withdrawn":
        await night.press(asker, "leave")
    elif answer == "begun":
        await night.press(night.organiser, "begin")
    else:
        await asked.press(
            "accept:1", await night.press(asked, "table") if answer == "private" else None
        )
        assert any("agreed to be partners" in screen.text for screen in room.ana.screens)
    assert not any("accept:1" in screen.actions for screen in room.ana.screens)


async def test_a_second_night_within_a_minute_has_a_thread_of_its_own(room):
    first = await begun(room, "hazari", "night", 1)
    second = await begun(room, "hazari", "night", 1)
    assert len({thread.name for thread in room.channel.threads}) == 1
    [[one]], [[other]] = await first.tables(), await second.tables()
    assert one.channel.id != other.channel.id


@pytest.mark.parametrize("format", ["league", "night"])
async def test_an_outage_in_an_events_first_minute_is_given_back(room, format):
    if format == "league":
        night, deadline = await begun(room, "spades", format, 4), lambda event: event.window_ends
    else:
        night = await Night.create(room, "spades", format, 4, starts="in 9m")
        deadline = course.start_at
    left = deadline(await night.event()) - room.bot.clock.now()
    await room.bot.events.close()
    await room.restart(down_for=300)
    await room.wait(1)
    assert deadline(await night.event()) - room.bot.clock.now() == pytest.approx(left, abs=5)


@pytest.mark.parametrize(
    ("powers", "entered", "voids"),
    [
        (["manage_messages"], False, False),
        (["manage_messages", "manage_guild"], True, False),
        (["manage_guild"], False, True),
    ],
)
async def test_only_a_manager_outside_an_event_stops_its_table(room, powers, entered, voids):
    night = await begun(room, "spades", "night", 4)
    people, table = await play_a_card(night)
    friend = room.person("Mo", **dict.fromkeys(powers, True))
    if entered:
        await night.press(friend, "join")
    answer = await friend.at(people[0].channel).command("spades stop")
    assert ("who is not in the event" in answer.text) != voids
    assert (await room.bot.tables.find(room.guild.id, table.id)).ending == (
        "void" if voids else None
    )


async def test_joins_at_once_keep_to_256_entrants(room):
    night = await Night.create(room, "hazari", "night", 0)
    event, place = await night.event(), Place(room.guild.id, room.channel.id)
    join = room.bot.actions.entrants.join
    answers = await at_once(
        room, [join(Caller(Member(n, f"P{n}"), place), event) for n in range(1, 271)]
    )
    assert [each.code for each in answers if isinstance(each, Exception)] == ["event-full"] * 14
    await room.restart()
    assert "256 entrants" in (await night.press(room.ana, "join")).text
    assert len((await night.event()).entrants) == 256
