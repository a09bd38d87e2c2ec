"""Write this release's sample database, and what it holds: `python -m tests.released.write`.

Never write one again once its release is out. Later releases must open it as it is.
"""

import asyncio
import json
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.base.version import VERSION
from bot.store import open_store
from bot.store.backup import back_up
from bot.store.records import Posted
from bot.values.choices import GameDefaults, Preferences, ServerSettings
from engine.challenge.dealing import Cards
from engine.challenge.state import Challenge, Terms
from engine.challenge.tables import table_for
from engine.event import course, log, planning
from engine.event.state import Event, Home, Person
from engine.game import Hint
from engine.games import GAMES
from engine.table import advice, endings, lobby, play, takeover
from engine.table.kinds import DAY_SECONDS, daily_id
from tests.engine.table.tables import PEOPLE, advance, ended, opened, underway
from tests.released.contents import GUILD, NOW, contents


class Sample:
    def __init__(self, store):
        self.store, self.channels = store, iter(range(100, 200))

    async def open(self, name, game, people, rules=None, **options):
        table = opened(game, people, rules, seed=name.encode().hex().ljust(64, "0"), **options)
        table = replace(table, id=name, guild=GUILD, channel=next(self.channels))
        await self.store.tables.create(table, NOW)
        await self.store.tables.save_posted(name, Posted(board=table.channel + 1000))
        return table

    async def start(self, *arguments, **options):
        table = await self.open(*arguments, **options)
        return await self.save(table, lobby.start(table, 1, "1234", 0))

    async def save(self, before, after):
        after = await self.store.tables.save(before, after, NOW)
        if ended(after):
            await self.store.tables.retire(after.id)
        return after

    async def until(self, table, holds, idle=()):
        while not holds(table):
            table = await self.save(table, advance(table, idle))
        return table


async def begin_a_league(store):
    plan = planning.plan_for("spades", "league", 2, None, None, "Winter", rules={}, clock=None)
    people = tuple(Person(number, f"P{number}") for number in range(1, 8))
    event = Event("league", Home(GUILD, 98), plan, NOW, people)
    await store.events.create(event)
    for step in (
        lambda _: map(log.Joined, range(len(people))),
        lambda event: course.begin(event, {}, Random(1), roll_call=False),
        lambda event: course.perform(event, course.Duty(0, "round"), NOW),
    ):
        entries = list(step(event))
        await store.events.save(event, event := log.after(event, entries), entries, ())


async def fill(store):
    sample = Sample(store)
    for game, target in (("spades", 100), ("hazari", 360)):
        await sample.until(await sample.start(f"{game}-won", game, 4, {"target": target}), ended)
        table = await sample.until(await sample.start(f"{game}-stopped", game, 1), underway)
        await sample.save(table, endings.stop(table, 1, moderator=False))
        await sample.open(f"{game}-lobby", game, 2, invited=(1, 2, 3))
        table = await sample.start(f"{game}-paused", game, 1)
        await sample.until(table, lambda t: t.paused, idle=[0])
        cards = (Cards("da" * 32, "20000", "11" * 32),)
        today, ends = daily_id(GUILD, game, 20_000), 20_001 * DAY_SECONDS
        daily = Challenge(today, game, GUILD, 0, Terms(), cards, ends, day=20_000)
        cards = (Cards("ca" * 32, "1", "22" * 32),)
        for challenge in (daily, replace(daily, id=f"{game}-open", deals=cards, day=None)):
            await store.challenges.create(challenge, Posted())
            for member, holds in zip(PEOPLE, (ended, underway), strict=False):
                table = table_for(challenge, 1, member, 99, 0)
                await store.tables.create(table, NOW)
                await sample.until(table, holds)

    table = await sample.start("spades-live", "spades", 2, GAMES["spades"].presets["jjdd"])
    table = await sample.until(table, lambda t: t.match.last and t.match.last.number > 85)
    table = await sample.until(table, lambda t: t.match.progress.waiting == (0,))
    hint = Hint(table.engine.actions(table.engine.view(table.match.state, 0))[0], "best-odds")
    hinted = advice.advise(table, 0, table.match.progress.steps[0], hint)
    await sample.save(table, takeover.ask(hinted, PEOPLE[2], 2))

    table = await sample.start("hazari-live", "hazari", 2, {"throw_by_hand": True})
    table = await sample.until(table, lambda t: t.match.progress.deal == 2)
    for card in table.match.state.hands[0].cards[:3]:
        step = table.match.progress.steps[0]
        table = await sample.save(table, play.press(table, 1, step, f"pick:{card}", 0))

    table = await sample.start("spades-club", "spades", 2, GAMES["spades"].presets["club"])
    await sample.until(table, lambda t: t.match.progress.deal == 2)
    await begin_a_league(store)

    await store.preferences.change(1, lambda _: Preferences(language="bn", text_only=True))
    defaults = GameDefaults(rules={"bags": "five"}, clock=45, timeout="forfeit")
    settings = ServerSettings(games={"spades": defaults}, language="de", channels=(100,))
    await store.servers.change(GUILD, lambda _: settings)


async def main():
    target = Path(__file__).with_name(f"{VERSION}.sqlite")
    if target.exists():
        raise SystemExit(f"{target.name} exists; raise bot/base/version.py first.")
    with tempfile.TemporaryDirectory() as folder:
        location = str(Path(folder) / "sample.db")
        async with open_store(location) as store:
            await fill(store)
            held = await contents(store)
        await back_up(location, target)
    target.with_suffix(".json").write_text(json.dumps(held, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
