"""Whole events on the loopback, while the bot is killed at random moments.

python -m tests.wire.gala [--database URL] [--seed 1]

Eleven people play a three-round night of each game, nine a duplicate night of each, eight pairs a
knockout and six pairs a league, all at once. The players know only the buttons.
"""

import argparse
import asyncio
from collections import Counter
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

from bot.store import open_store
from engine.event.formats import format_of
from tests.wire.errors import Rule
from tests.wire.player import ClickingPlayer
from tests.wire.process import BotProcess
from tests.wire.server import LoopbackDiscord

EVENTS = (
    ("spades", "night", 11, {"rounds": 3}, 9),
    ("hazari", "night", 11, {"rounds": 3}, 9),
    ("spades", "duplicate", 9, {"rounds": 2, "deals": 2}, 6),
    ("hazari", "duplicate", 9, {"rounds": 2, "deals": 2}, 6),
    ("spades", "knockout", 16, {}, 7),
    ("spades", "league", 12, {}, 15),
)
"""The game, the format, how many enter, other options, and how many tables that comes to."""


class Crowd:
    def __init__(self, discord, game, format, people, options, tables):
        self.options, self.tables = {"game": game, "format": format, "deals": 1, **options}, tables
        self.guild = discord.add_guild()
        self.channel = self.guild.add_channel()
        self.organiser = self.guild.add_member("Olu")
        self.people = [self.guild.add_member(f"Player {n}") for n in range(people)]

    async def sign_up(self):
        self.message = (
            await self.organiser.slash(self.channel, "event create", **self.options)
        ).message
        self.id = next(iter(self.message.controls)).split(":")[1]
        for person in self.people:
            await self._press(person, "join")

    async def play(self):
        while "Round 1" not in self.message.text:
            await self._press(self.organiser, "begin")
            await asyncio.sleep(0.5)
        await asyncio.gather(*map(self._attend, self.people))

    @property
    def threads(self):
        return [each for each in self.guild.channels.values() if each.parent]

    @property
    def over(self):
        return f"fhe:{self.id}:again" in self.message.controls

    async def _press(self, person, action):
        return await person.press_raw(self.channel, f"fhe:{self.id}:{action}", message=self.message)

    async def _attend(self, person):
        played = set()
        while not self.over:
            called = (t for t in self.threads if any(_calls(m, person) for m in t.messages))
            if thread := next((each for each in called if each.id not in played), None):
                await Entrant(person, thread, seed=person.id, patience=3).play(within=900)
                played.add(thread.id)
                continue
            if self.options["format"] == "league":
                await self._press(person, "ready")
            await asyncio.sleep(1)

    async def check(self, store):
        event = await store.events.load(self.guild.id, self.id)
        played = list(event.played())
        assert (event.closing, event.notes) == ("finished", ())
        assert [fixture.how for fixture in played] == ["played"] * self.tables
        assert sorted(f.channel for f in played) == sorted(thread.id for thread in self.threads)
        is_rated = self.options["format"] != "duplicate"
        for count, expected in (("tables", self.tables), ("matches", self.tables * is_rated)):
            rows = await store.database.fetch(
                f"SELECT 1 FROM {count} WHERE guild_id = ?", self.guild.id
            )
            assert len(rows) == expected, count
        matches = Counter(event.people[p].member for f in played for p in f.seated if p is not None)
        rated = "SELECT member_id, matches FROM standings WHERE guild_id = ? AND period = 'all'"
        assert dict(await store.database.fetch(f"{rated} AND people_only = 0", self.guild.id)) == (
            matches if is_rated else {}
        )
        assert sum(row.played for row in format_of(event).standings()) == sum(
            len(f.rivals) for f in played
        )
        assert is_rated or all(None not in deal for f in played for deal in f.deals)
        for thread in self.threads:
            assert sum(": your table is ready" in each.text for each in thread.messages) == 1
        signs = [each for each in self.channel.messages if f"fhe:{self.id}:join" in each.controls]
        assert signs == []
        assert all(event.people[person].name in self.message.text for person in event.champions)
        assert event.champions


def _calls(message, person):
    return person.id in message.pinged and ": your table is ready" in message.text


class Entrant(ClickingPlayer):
    @property
    def finished(self):
        onward = (each for m in self.channel.messages if not m.pinged for each in m.controls)
        return any(each.startswith("fhe:") for each in onward)


async def gala(bot, events, *, seed=1, calm=(2, 6), most_kills=None):
    """Returns how often the bot was killed."""
    rng, kills = Random(seed), 0
    bot.env["WIRE_SEED"] = str(seed)
    crowds = [Crowd(bot.discord, *each) for each in events]
    await bot.start()
    await asyncio.gather(*(crowd.sign_up() for crowd in crowds))
    playing = asyncio.gather(*(crowd.play() for crowd in crowds))
    while not playing.done() and kills != most_kills:
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(playing), rng.uniform(*calm))
        await bot.restart(60)
        kills += 1
    await playing
    assert await bot.terminate(30) == 0
    assert " ERROR " not in bot.output
    async with open_store(bot.env.get("FOURHAND_DATABASE", str(bot.database))) as store:
        for crowd in crowds:
            await crowd.check(store)
    # Clicks go unanswered while the bot is dead, and a quick restart forgets what it had spent.
    excused = {Rule.MISSING_ANSWER, Rule.RATE_LIMIT}
    assert set(bot.discord.take_violations()) <= excused
    return kills


async def main(database, seed):
    with TemporaryDirectory() as directory:
        async with LoopbackDiscord() as discord:
            env = {"FOURHAND_DATABASE": database} if database else {}
            async with BotProcess(discord, directory, env=env) as bot:
                kills = await gala(bot, EVENTS, seed=seed, calm=(3, 15))
    print(f"{len(EVENTS)} events finished across {kills} kills, and every check held.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty PostgreSQL database (default: SQLite)")
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(main(**vars(parser.parse_args())))
