"""Many tables, of four people or of one and three experts, and those people's clicks."""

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
SEEN_BY_ALL = ("bid", "play", "up")
LONGEST_LAG_SECONDS = 10


class Party:
    """The people at one table."""

    def __init__(self, guild, name, game, people):
        self.game = game
        self.channel = guild.add_channel()
        self.members = [guild.add_member(f"{name}{letter}") for letter in "abcd"[:people]]
        self.table_id = new_table_id()
        self.without_a_panel = list(self.members)
        self.rematched = []

    def open_moves(self):
        """Somebody who can move, with their panel and its buttons."""
        for member in self.members:
            panels = (each for each in self.channel.last_written_first(member) if each.controls)
            if member in self.rematched or (panel := next(panels, None)) is None:
                continue
            ids = [each for each in panel.enabled_ids if self.table_id in each]
            ids = [each for each in ids if action_of(each) in (*MOVES, "rematch")]
            if ids := [each for each in ids if is_modest(each)]:
                return member, panel, ids
        return None

    async def note_rematch(self, member):
        self.rematched.append(member)
        if len(self.rematched) == len(self.members):
            self.table_id = await self.channel.until(self._next_table, within=None)
            self.rematched, self.without_a_panel = [], list(self.members)

    def _next_table(self):
        boards = (each for each in reversed(self.channel.messages) if each.controls)
        ids = (next(iter(each.controls)).split(":")[1] for each in boards)
        return next((each for each in ids if each != self.table_id), None)

    def board_revision(self):
        """Rises with every write of a board. A ping, which is a bare sentence, is not one."""
        boards = (each for each in self.channel.last_written_first() if not each.form.content)
        return next((each.revision for each in boards), 0)


def seat_people(discord, count, hazari_share=0.0, company_share=0.0):
    guilds = [discord.add_guild() for _ in range(-(-count // TABLES_IN_A_SERVER))]
    games = ["hazari" if n < count * hazari_share else "spades" for n in range(count)]
    sizes = [4 if n < count * company_share else 1 for n in range(count)]
    Random(1).shuffle(games)
    Random(2).shuffle(sizes)
    return [Party(guilds[n % len(guilds)], f"Player {n}", games[n], sizes[n]) for n in range(count)]


async def store_matches(database, parties):
    """Matches that are between 60% and 95% played. Returns the mean length of their logs."""
    rng = Random(1)
    samples = {game: [_well_along(game, rng) for _ in range(DIFFERENT_MATCHES)] for game in GAMES}
    rows = []

    async def store_one(store, party):
        table, log = rng.choice(samples[party.game])
        for seat, member in enumerate(party.members):
            table = table.with_seat(seat, member=Member(member.id, member.name))
        table = replace(
            table,
            id=party.table_id,
            next_seed=new_seed(),
            guild=party.channel.guild.id,
            channel=party.channel.id,
        )
        board = party.channel.post(OLD_BOARD, (), CHANNEL_DEFAULT)
        await store.tables.create(table, time.time())
        await store.tables.save_posted(table.id, Posted(board=board.id))
        rows.extend((table.id, *move) for move in log)

    async with open_store(str(database)) as store:
        await asyncio.gather(*(store_one(store, party) for party in parties))
    with Records(database).connect() as connection:
        connection.execute("BEGIN")
        connection.executemany("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?)", rows)
        connection.execute("COMMIT")
    return len(rows) / len(parties)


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
    """Clicks arrive at random, at a set rate, each from the table that has waited longest."""

    def __init__(self, parties):
        self.board_lags = []
        """Seconds from each move at a table of four to the next write of its board."""
        self._random = Random(1)
        self._ready = deque(parties)
        self._clicking = set()
        self._watching = set()

    async def click_for(self, seconds, rate):
        """Returns the clicks that were made, once all are answered or late."""
        clicks = []
        due = time.monotonic()
        end, sent = due + seconds, 0
        while (due := due + self._random.expovariate(rate)) < end:
            await asyncio.sleep(due - time.monotonic())
            if self._ready:
                sent += 1
                _start(self._turn(self._ready.popleft(), clicks), self._clicking)
        while len(clicks) < sent:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return clicks

    def forget_lags(self):
        for task in self._watching:
            task.cancel()
        self.board_lags.clear()

    async def disperse(self):
        await asyncio.gather(*self._watching)
        for task in self._clicking:
            task.cancel()

    async def _turn(self, party, clicks):
        clicks.append(click := await self._click(party))
        if action_of(click.label) == "rematch":
            await party.note_rematch(click.member)
        await self._wait_for_turn(party)
        # Sitting down jumps the queue, so that the number of tables in play holds.
        *_, ids = party.open_moves() or [()]
        sitting_down = party.without_a_panel or "rematch" in map(action_of, ids)
        (self._ready.appendleft if sitting_down else self._ready.append)(party)

    async def _click(self, party):
        if party.without_a_panel or (choice := party.open_moves()) is None:
            party.without_a_panel = party.without_a_panel or list(party.members)
            member = party.without_a_panel.pop()
            return await member.press_raw(party.channel, f"fh:{party.table_id}:0:hand")
        member, panel, ids = choice
        # In Hazari, a swap or two and then Up.
        onward = [each for each in ids if action_of(each) != "pick"]
        custom_id = self._random.choice(onward if onward and self._random.random() < 0.3 else ids)
        if len(party.members) > 1 and action_of(custom_id) in SEEN_BY_ALL:
            _start(self._time_board(party), self._watching)
        return await member.click(panel, custom_id)

    async def _time_board(self, party):
        began, before = time.monotonic(), party.board_revision()
        with suppress(TimeoutError):
            await party.channel.until(lambda: party.board_revision() > before, LONGEST_LAG_SECONDS)
        self.board_lags.append(time.monotonic() - began)

    async def _wait_for_turn(self, party):
        with suppress(TimeoutError):
            await party.channel.until(lambda: party.without_a_panel or party.open_moves(), 30)


class IdleCrowd(Crowd):
    """For the bot that only answers."""

    async def _click(self, party):
        [member], party.without_a_panel = party.members, []
        if panel := next(party.channel.last_written_first(member), None):
            return await member.click(panel, "again")
        return await member.press_raw(party.channel, "again")

    async def _wait_for_turn(self, party):
        pass


def _start(work, running):
    def finished(task):
        running.discard(task)
        if not task.cancelled():
            task.result()

    running.add(task := asyncio.create_task(work))
    task.add_done_callback(finished)
