"""Many tables, each with one person and three experts, and those people's clicks."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.store import open_store
from bot.store.records import Posted
from bot.tables.registry import new_seed, new_table_id
from engine.games import GAMES
from engine.table import lobby, play
from engine.table.state import Member, Options, Table
from tests.wire.components import COMPONENTS_V2, TEXT
from tests.wire.mentions import CHANNEL_DEFAULT
from tests.wire.player import MOVES, action_of, is_modest
from tests.wire.records import Records

TABLES_IN_A_SERVER = 4
DIFFERENT_MATCHES = 40
OLD_BOARD = {"flags": COMPONENTS_V2, "components": [{"type": TEXT, "content": "An old board"}]}


class Seat:
    def __init__(self, guild, name, game):
        self.game = game
        self.channel = guild.add_channel()
        self.member = guild.add_member(name)
        self.table_id = new_table_id()

    def open_moves(self):
        panels = (each for each in self.channel.last_written_first(self.member) if each.controls)
        if (panel := next(panels, None)) is None:
            return None
        ids = [each for each in panel.enabled_ids if is_modest(each) and self.table_id in each]
        ids = [each for each in ids if action_of(each) in (*MOVES, "rematch")]
        return (panel, ids) if ids else None


def seat_people(discord, count, hazari_share):
    guilds = [discord.add_guild() for _ in range(-(-count // TABLES_IN_A_SERVER))]
    games = ["hazari" if n < count * hazari_share else "spades" for n in range(count)]
    Random(1).shuffle(games)
    return [Seat(guilds[n % len(guilds)], f"Player {n}", game) for n, game in enumerate(games)]


async def store_matches(database, seats):
    """Matches that are between 60% and 95% played. Returns the mean length of their logs."""
    rng = Random(1)
    samples = {game: [_well_along(game, rng) for _ in range(DIFFERENT_MATCHES)] for game in GAMES}
    rows = []
    async with open_store(str(database)) as store:
        for seat in seats:
            table, log = rng.choice(samples[seat.game])
            table = replace(
                table.with_seat(0, member=Member(seat.member.id, seat.member.name)),
                id=seat.table_id,
                next_seed=new_seed(),
                guild=seat.channel.guild.id,
                channel=seat.channel.id,
            )
            board = seat.channel.post(OLD_BOARD, (), CHANNEL_DEFAULT)
            await store.tables.create(table, time.time())
            posted = Posted(board=board.id)
            await store.tables.save_posted(table.id, posted)
            rows += [(table.id, *move) for move in log]
    with Records(database).connect() as connection:
        connection.execute("BEGIN")
        connection.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", rows)
        connection.execute("COMMIT")
    return len(rows) / len(seats)


def _well_along(name, rng):
    game, now = GAMES[name], time.time()
    options = Options(game.rules_from({}).model_dump(mode="json"), game.clock)
    table = Table("sample", name, 0, 0, options, new_seed(), new_seed(), pictures=True)
    table = lobby.start(lobby.opened(table, Member(1, "Sample"), now, in_thread=False), 1, "1", now)
    history = []
    while table.ending is None:
        progress = table.match.progress
        if progress.automatic is not None:
            seat, move, _ = progress.automatic
        else:
            seat = progress.waiting[0]
            move = game.choose(game.view(table.match.state, seat), "normal", rng)
        table = play.make_move(table, seat, move, "computer" if seat else "person", now)
        history.append(table)
    history = history[: int(len(history) * rng.uniform(0.6, 0.95))]
    return history[-1], [each.match.last for each in history]


class Crowd:
    """Clicks arrive at random, at a set rate, each from whoever has waited longest."""

    def __init__(self, seats):
        self._random = Random(1)
        self._ready = deque(seats)
        self._clicking = set()

    async def click_for(self, seconds, rate):
        """Returns the clicks that were made, once all are answered or late."""
        clicks = []
        due = time.monotonic()
        end, sent = due + seconds, 0
        while (due := due + self._random.expovariate(rate)) < end:
            await asyncio.sleep(due - time.monotonic())
            if self._ready:
                sent += 1
                task = asyncio.create_task(self._turn(self._ready.popleft(), clicks))
                self._clicking.add(task)
                task.add_done_callback(self._finished)
        while len(clicks) < sent:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return clicks

    def disperse(self):
        for task in self._clicking:
            task.cancel()

    async def _turn(self, seat, clicks):
        clicks.append(await self._click(seat))
        await self._wait_for_turn(seat)
        # A rematch jumps the queue, so that the number of live tables holds.
        _, ids = seat.open_moves() or (None, ())
        (self._ready.appendleft if "rematch" in map(action_of, ids) else self._ready.append)(seat)

    async def _click(self, seat):
        if (choice := seat.open_moves()) is None:
            return await seat.member.press_raw(seat.channel, f"fh:{seat.table_id}:0:hand")
        panel, ids = choice
        # In Hazari, a swap or two and then Up.
        onward = [each for each in ids if action_of(each) != "pick"]
        custom_id = self._random.choice(onward if onward and self._random.random() < 0.3 else ids)
        click = await seat.member.click(panel, custom_id)
        if action_of(custom_id) == "rematch" and click.message and click.message.controls:
            seat.table_id = next(iter(click.message.controls)).split(":")[1]
        return click

    async def _wait_for_turn(self, seat):
        with suppress(TimeoutError):
            await seat.channel.until(seat.open_moves, within=30)

    def _finished(self, task):
        self._clicking.discard(task)
        if not task.cancelled():
            task.result()


class IdleCrowd(Crowd):
    """For the bot that only answers."""

    async def _click(self, seat):
        if panel := next(seat.channel.last_written_first(seat.member), None):
            return await seat.member.click(panel, "again")
        return await seat.member.press_raw(seat.channel, "again")

    async def _wait_for_turn(self, seat):
        pass
