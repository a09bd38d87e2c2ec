"""A league's table agreeing on a time, by clicks."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from engine.table.state import DAY_SECONDS
from tests.cogs.organising import Night

ZONES = ("America/New_York", "Europe/Berlin", "Asia/Dhaka", "Asia/Seoul")

pytestmark = pytest.mark.usefixtures("few_looks")


async def league_of_four(room, game):
    league = await Night.create(room, game, "league", 4, rounds=1, deals=1)
    await league.press(league.organiser, "begin")
    [thread] = room.channel.threads
    return league, thread, [person.at(thread) for person in league.people]


async def propose(person, text):
    page = await person.fill("when:propose", text)
    return await person.press(page.actions[0], page) if page.actions else page


async def test_four_people_in_four_zones_book_check_in_and_play(room):
    league, thread, people = await league_of_four(room, "hazari")
    assert room.env.backend.channels[thread.id].thread_metadata.auto_archive_duration == 10080
    times = []
    for person, zone in zip(people, ZONES, strict=True):
        day = datetime.fromtimestamp(room.bot.clock.now(), ZoneInfo(zone)) + timedelta(3)
        times.append(int(day.replace(hour=20, minute=0, second=0).timestamp()))
        page = await propose(person, f"{day:%d %b} 8pm {zone.split('/')[1]}")
        assert all(f"<t:{time}:F>" in page.text for time in times)
    assert [len(league.pings(person)) for person in people] == [2] * 4
    assert "outside this round" in (await propose(people[0], "in 8 days")).text
    assert "no table" in (await room.ana.at(thread).press("when:propose")).text

    await people[3].press("hush:on")
    for person in (people[0], people[2], people[3]):
        await person.press("table")
        page = await person.press(f"tick:{times[1]}:on")
    assert f"Booked for <t:{times[1]}:F>" in page.text
    await room.restart()
    await room.wait(times[1] - room.bot.clock.now() - 590)
    assert [len(league.pings(person)) for person in people] == [5, 5, 5, 3]
    call = people[0].screens[-1]
    assert "Check in, or you can lose it" in call.text
    for person in people[:3]:
        await person.press("ready", call)
    await room.wait(20 * 60)
    await people[3].press("ready", call)
    await league.play_round()
    assert "wins!" in league.message.text
    assert [each.id for each in room.channel.threads] == [thread.id]
    own = [(await room.store.events.export(person.id))[0] for person in people]
    assert [each["times"] for each in own] == [sorted({time, times[1]}) for time in times]
    assert [each["pings"] for each in own] == [True, True, True, False]
    assert [each["place"] == 1 for each in own] == [each["won"] for each in own]


async def test_a_deleted_thread_is_opened_anew_and_the_side_that_offered_wins(room):
    league, thread, people = await league_of_four(room, "spades")
    await propose(people[0], "in 2 days")
    await room.as_the_bot(room.bot.get_channel(thread.id).delete())
    [new] = room.channel.threads
    assert "Can make it: Player1" in (await people[1].at(new).press("table")).text
    await room.wait(7 * DAY_SECONDS + 5)
    event = await league.event()
    assert event.winners == (event.team_of(event.number_of(people[0].id)),)
