"""Replays, and people who leave or are taken out, once an event is under way."""

import pytest

from engine.event import entering, log
from engine.table.state import DAY_SECONDS
from tests.cogs.databases import OnBothDatabases
from tests.cogs.organising import Night
from tests.cogs.test_events import begun
from tests.cogs.test_privacy import everything_stored


async def first_table(night):
    event, by_id = await night.event(), {person.id: person for person in night.people}
    return [by_id[event.people[person].member] for person in event.seating(event.fixtures[0])]


async def ready(night, people):
    for person in people:
        await night.press(person, "table")
        page = await person.press("ready")
    return page


async def organise(night, action):
    return await night.organiser.press_id(f"fhe:{night.id}:{action}", night.message)


@pytest.mark.parametrize("cause", ["organiser", "thread"])
async def test_a_leagues_table_is_played_again_only_after_a_new_ready_from_each(room, cause):
    night = await begun(room, "spades", "league", 8)
    people = await first_table(night)
    await ready(night, people)
    if cause == "organiser":
        await night.concede_round()
        await room.wait(2 * DAY_SECONDS)
        await organise(night, "replay:1:0")
    else:
        await room.bot.get_channel(room.channel.threads[0].id).delete()
    await room.restart()
    for person in people:
        assert len(room.bot.tables) == 0
        assert sum("played again" in ping.content for ping in night.pings(person)) == 1
        await ready(night, [person])
    assert len(await night.tables()) == 1


async def leave(night, person):
    await night.press(person, "leave")
    return await person.press("leave:confirm")


async def number_of(night, person):
    return (await night.event()).number_of(person.id)


async def drop(night, person):
    await organise(night, f"drop:{await number_of(night, person)}")


async def replace(night, old, new):
    await night.press(night.organiser, "organise")
    await night.organiser.choose("person", old.actor)
    await night.organiser.choose(f"replace:{await number_of(night, old)}", new.actor)


async def erase(night, person):
    await person.command("privacy")
    await person.press("privacy-erase")
    await person.press("privacy-erase:confirm")


@pytest.mark.parametrize("going", [leave, drop, erase])
@pytest.mark.parametrize(("game", "seats"), [("spades", [1]), ("hazari", [0, 1, 2])])
async def test_the_last_one_awaited_does_not_start_the_match_by_going(room, game, seats, going):
    night = await begun(room, game, "league", 8)
    people = await first_table(night)
    await ready(night, people[:3])
    await room.wait(60)
    await going(night, people[3])
    await room.restart()
    for person in (people[seat] for seat in seats):
        assert len(room.bot.tables) == 0
        assert "somebody has left your table" in night.pings(person)[-1].content
        page = await night.press(person, "table")
        assert f"Not ready yet: {person.actor.name}" in page.text
        await person.press("ready")
    assert list(map(len, await night.tables())) == [3]


async def test_a_side_that_left_is_awaited_and_must_be_ready_anew(room):
    night = await begun(room, "spades", "league", 8)
    people = await first_table(night)
    await ready(night, people[:3])
    for person in people[::2]:
        await leave(night, person)
    told = (await ready(night, people[3:])).text
    assert people[0].actor.name in told.partition("so the match waits")[2]
    await room.wait(60)
    page = await night.press(people[0], "join")
    assert (len(room.bot.tables), page.actions) == (0, ["when:propose", "ready"])
    await people[0].press("ready")
    assert len(await night.tables()) == 1


async def test_a_replacement_is_awaited_and_the_others_stay_ready(room):
    night = await begun(room, "spades", "league", 8)
    people = await first_table(night)
    await ready(night, people[:3])
    await replace(night, people[3], room.ben)
    assert len(room.bot.tables) == 0
    await ready(night, [room.ben])
    assert len(room.bot.tables) == 1


async def test_whoever_joins_while_the_thread_is_made_is_awaited(room, monkeypatch):
    night = await begun(room, "spades", "league", 8)
    people, threads = await first_table(night), room.bot.actions.opening.threads
    late, open_thread = await number_of(night, people[3]), threads.for_event

    async def slowly(event, fixture):
        await room.bot.events.change(event, lambda e: entering.join(e, late))
        return await open_thread(event, fixture)

    await leave(night, people[3])
    monkeypatch.setattr(threads, "for_event", slowly)
    await ready(night, people[:2])
    last = log.Readied(0, await number_of(night, people[2]), at=room.bot.clock.now())
    lost = room.bot.events.change(await night.event(), lambda _: [log.ThreadLost(0), last])
    await room.as_the_bot(lost)
    assert len(room.bot.tables) == 0
    await ready(night, people[3:])
    assert list(map(len, await night.tables())) == [4]


async def test_a_dropped_person_is_not_crowned_with_their_partner(room):
    role = room.guild.create_role("Champion")
    await room.store.servers.change(
        room.guild.id, lambda old: old.model_copy(update={"champion_role": role.id})
    )
    night = await begun(room, "spades", "league", 4, manager=True)
    dropped, _, partner, _ = people = await first_table(night)
    await ready(night, people)
    await drop(night, dropped)
    await night.concede_round()
    assert f"🏆 {partner.actor.name} wins!" in night.message.text
    assert f"{dropped.actor.name} (dropped)" in night.message.text
    members = room.env.backend.guilds[room.guild.id].members
    assert {member for member in members if role.id in members[member].role_ids} == {partner.id}
    assert await room.store.events.wins(room.guild.id, "spades", dropped.id) == 0


@pytest.mark.parametrize("game", ["spades", "hazari"])
async def test_a_replaced_person_finishes_their_match_and_the_newcomer_is_told_so(room, game):
    night = await begun(room, game, "knockout", 8)
    old = (await first_table(night))[0]
    await replace(night, old, room.ben)
    page = await night.press(old, "table")
    assert "hand" in page.actions
    assert "no more tables" not in page.text
    told = (await night.press(room.ben, "table")).text
    assert f"{old.actor.name} is finishing this match" in told
    assert "I will ping you for your next table" in told


async def test_a_walkover_alone_wins_the_table_but_no_title(room):
    night = await begun(room, "spades", "league", 4)
    pair = (await first_table(night))[::2]
    await ready(night, pair)
    await room.wait(7 * DAY_SECONDS + 5)
    assert "First without playing" in night.message.text
    assert "Events won" not in (await pair[0].command("stats")).text


async def test_a_dropped_person_is_told_to_ask_to_be_added_and_that_works(room):
    night = await begun(room, "spades", "league", 8)
    person = night.people[0]
    await drop(night, person)
    page = await night.press(person, "table")
    assert "took you out of this event; ask them to add you again" in page.text
    assert page.actions == []
    await night.organiser.choose("add", person.actor)
    assert (await night.press(person, "table")).actions == ["when:propose", "ready"]


async def test_a_replaced_person_is_told_to_ask_for_anothers_place_and_that_works(room):
    night = await begun(room, "spades", "league", 8)
    person, other, *_ = night.people
    await replace(night, person, room.ben)
    for action in ("table", "join"):
        page = await night.press(person, action)
        assert "took you out" in page.text
        assert "replace somebody with you" in page.text
        assert page.actions == []
    await replace(night, other, person)
    assert (await night.press(person, "table")).actions == ["when:propose", "ready"]


async def test_join_is_not_offered_to_an_outsider_once_the_draw_is_made(room):
    page = await (await begun(room, "spades", "league", 4)).press(room.ana, "table")
    assert ("draw is made" in page.text, page.actions) == (True, [])


class TestOnEitherDatabase(OnBothDatabases):
    async def test_erasing_undoes_no_drop_and_its_digest_goes_with_the_event(self, room):
        async def digests():
            return await room.store.database.fetch("SELECT 1 FROM event_people WHERE digest <> ''")

        night = await Night.create(room, "hazari", "night", 3)
        forgiven, barred, _ = night.people
        for person in night.people:
            if person in (forgiven, barred):
                await drop(night, person)
            await erase(night, person)
        await room.restart()
        assert len(await digests()) == 2
        assert str(barred.id) not in repr(await everything_stored(room.store))
        for action in ("table", "join"):
            assert "took you out" in (await night.press(barred, action)).text

        await night.press(night.organiser, "organise")
        await night.organiser.choose("add", forgiven.actor)
        await night.press(forgiven, "leave")
        await room.restart()
        assert "You are in" in (await night.press(forgiven, "join")).text
        assert len(await digests()) == 1
        await organise(night, "end:confirm")
        assert await digests() == []
