"""Replays, and people who leave or are taken out, once an event is under way."""

import pytest

from engine.table.state import DAY_SECONDS
from tests.cogs.test_events import begun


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
