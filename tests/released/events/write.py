"""Write this release's sample of events in progress: `python -m tests.released.events.write`.

People click them into being on a simulated Discord. The JSON file beside the database is what that
Discord then held, so that a test can set it up again. Never rewrite a released sample.
"""

import asyncio
import json
import tempfile
from pathlib import Path

import simcord

from bot.base.version import VERSION
from bot.demo.stage import StageClock
from bot.store import open_store
from bot.store.backup import back_up
from tests.cogs.organising import Night
from tests.cogs.room import Room, make_bot
from tests.wire.components import EPHEMERAL


async def into_a_deal(night):
    for people in await night.tables():
        for person in people:
            await person.press("hand")
        for _ in range(4):
            for person in people:
                await person.move()


async def fill(room):
    """Each event, by what it is a sample of."""
    sign_up = await Night.create(room, "hazari", "night", 3, rounds=1, deals=1)

    night = await Night.create(room, "hazari", "night", 6, rounds=3, deals=2)
    await night.press(night.organiser, "begin")
    await night.play_round()
    [first, _] = await night.tables()
    await first[0].press("hand")
    await first[0].move()

    knockout = await Night.create(room, "spades", "knockout", 8, deals=1)
    await knockout.press(knockout.organiser, "begin")
    await knockout.concede((await knockout.tables())[0][1::2])
    await into_a_deal(knockout)

    league = await Night.create(room, "spades", "league", 8, rounds=2, deals=1)
    await league.press(league.organiser, "begin")
    event, by_id = await league.event(), {person.id: person for person in league.people}
    playing, waiting = map(event.seating, event.fixtures)
    for number in (*playing, waiting[0]):
        person = by_id[event.people[number].member]
        await league.press(person, "table")
        await person.press("ready")
    await into_a_deal(league)
    return {"sign-up": sign_up, "night": night, "knockout": knockout, "league": league}


async def described(room, nights):
    backend, channels = room.env.backend, (room.channel, *room.channel.threads)
    return {
        "now": room.bot.clock.now(),
        "guild": room.guild.id,
        "channels": [channel.id for channel in channels],
        "events": {
            name: {
                "id": night.id,
                "message": night.message_id,
                "people": {p.actor.name: p.id for p in (night.organiser, *night.people)},
                "live tables": len(await night.tables()),
            }
            for name, night in nights.items()
        },
        "messages": [
            [channel.id, message.id, message.flags, message.content, message.components]
            for channel in channels
            for message in backend.messages[channel.id].values()
            if message.components and not message.flags & EPHEMERAL
        ],
    }


async def main():
    target = Path(__file__).with_name(f"{VERSION}.sqlite")
    if target.exists():
        raise SystemExit(f"{target.name} exists; raise bot/base/version.py first.")
    with tempfile.TemporaryDirectory() as folder:
        location, clock = str(Path(folder) / "sample.db"), StageClock()
        async with (
            open_store(location) as store,
            simcord.run(make_bot(store, clock, pace=0), settle_timeout=90) as env,
        ):
            clock.attach(env)
            # Every simulated Discord begins at one moment, and so with the same ids.
            env.backend.advance_clock(3600)
            room = Room(env, store)
            held = await described(room, await fill(room))
            await back_up(location, target)
    target.with_suffix(".json").write_text(json.dumps(held) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
