"""Random players, faults and kills; then every table is checked against its log.

python -m tests.wire.soak --kills 200 [--seed 1]

The seed fixes the deals, and the players', computers' and faults' choices. Timing still varies.
"""

import argparse
import asyncio
import re
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from tempfile import TemporaryDirectory

from engine.table.play import owes
from tests.wire.errors import Rule
from tests.wire.interactions import UPDATE
from tests.wire.player import ClickingPlayer, action_of
from tests.wire.process import BotExited, BotProcess
from tests.wire.records import Records
from tests.wire.server import LoopbackDiscord
from tests.wire.sitting import DECISIONS, SHORTEST, eventually

PLAYS = (("spades", 1), ("hazari", 1), ("spades", 2), ("hazari", 3), ("spades", 4), ("hazari", 4))
FAULTS = (
    {"status": 429},
    {"status": 500},
    {"status": 502, "takes_effect": True},
    {"stall": 0.5},
    {"status": 400, "code": 400001, "when": lambda call: call.uploads, "times": 5},
    {"status": 400, "code": 999_999, "times": 3},
)
KILLS_A_DAY = 200
"""Then the allowance of logins is renewed. Once half is used, the bot rightly waits to connect."""
LONGEST_STANDSTILL = 240
"""Seconds without a move. A whole match has no limit, since the bot is dead most of the time."""
FAULTY_RELEASE = """
from tests.wire.seeded import main
from bot.store import tables
tables.replayed = None
raise SystemExit(main(["run"]))
"""


class Soak:
    def __init__(self, bot, seed):
        self.bot, self.discord, self.records = bot, bot.discord, Records(bot.database)
        self.seed, self.random = seed, Random(seed)
        bot.env["WIRE_SEED"] = str(seed)
        self.guilds = [self.discord.add_guild() for _ in range(2)]
        self.playing = {}  # table id to its channel and people
        self.acknowledged = []  # (table id, member id, step), since the last kill
        self.logs = {}  # as they stood at the last kill
        self.channels = {}  # of every table
        self.vandalised = set()
        self.counts = Counter()
        self.ending = False

    async def run(self, kills):
        await self.bot.start()
        async with asyncio.TaskGroup() as group:
            for number, (game, seated) in enumerate(PLAYS):
                guild = self.guilds[number % 2]
                people = [guild.add_member(f"Player {number}{n}") for n in range(seated)]
                group.create_task(self._keep_playing(game, guild, people))
            for _ in range(kills):
                await self._make_trouble()
                await self._kill_and_restart()
            self.discord.faults.clear()
            self.ending = True
        await eventually(lambda: not self.records.rows("SELECT 1 FROM tables WHERE live = 1"), 60)
        self._check_tables()
        self._check_standings()
        self._check_discords_rules()
        assert not re.search("Traceback| ERROR ", self.bot.output), self.bot.output
        self.counts["429s drawn"] = len(self.discord.take_violations())
        return self.counts

    async def _make_trouble(self):
        for _ in range(self.random.randint(1, 4)):
            await asyncio.sleep(self.random.uniform(0.05, 0.6))
            if not self.playing:
                continue
            channel, people = self.random.choice(list(self.playing.values()))
            self.counts["faults"] += 1
            match self.random.randrange(9):
                case 0:
                    self.discord.gateway.drop()
                case 1 if channel.messages:
                    channel.delete_message(channel.messages[-1])
                    self.vandalised.add(channel)
                case 2:
                    self.random.choice(people).restart_client()
                case 3:
                    await self.discord.gateway.close_with(self.random.choice((4000, 4007, 4009)))
                case 4:
                    guild = channel.guild
                    guild.dispatch("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
                    await asyncio.sleep(self.random.uniform(0, 0.3))
                    guild.dispatch("GUILD_CREATE", {**guild.payload(), "unavailable": False})
                case _:
                    path = self.random.choice(("/channels/*", "/webhooks/*", "/interactions/*"))
                    self.discord.faults.inject("*", path, **self.random.choice(FAULTS))
        await asyncio.sleep(self.random.uniform(0, 0.3))

    async def _kill_and_restart(self):
        await self.bot.kill()
        self.counts["kills"] += 1
        self._check_nothing_was_lost()
        self._check_discords_rules()
        if self.counts["kills"] % KILLS_A_DAY == 0:
            self.discord.gateway.identifies = 0
        if self.random.random() < 0.15:
            await self.bot.launch()
            await asyncio.sleep(self.random.uniform(0, 1.5))
            await self.bot.kill()
            self.counts["more kills, during start-up"] += 1
        if self.random.random() < 0.05:
            await self._start_a_faulty_release()
        if self.random.random() < 0.1:
            self.discord.commands.pop("help", None)
            self.discord.faults.inject("PUT", "/applications/*/commands", status=400, code=30034)
            self.counts["failed syncs"] += 1
        await self.bot.start(within=120)

    async def _start_a_faulty_release(self):
        """Whether it stops or sets a few tables aside, the next start must have them all."""
        command = (sys.executable, "-c", FAULTY_RELEASE)
        async with BotProcess(self.discord, self.bot.directory, command=command) as faulty:
            with suppress(BotExited):
                await faulty.start(within=120)
        self.counts["starts of a faulty release"] += 1

    async def _keep_playing(self, game, guild, people):
        name = people[0].name
        for match in count(1):
            # The cards follow from the players' names.
            people[0].name = people[0].user_payload["global_name"] = f"{name}, match {match}"
            channel = guild.add_channel()
            async with asyncio.timeout(LONGEST_STANDSTILL):
                table_id = await self._open(game, channel, people)
            await self._play(game, channel, people, table_id)
            if self.ending:
                return

    async def _open(self, game, channel, people):
        claim = "SELECT id FROM tables WHERE claim = ?"
        while not (rows := self.records.rows(claim, channel.id)):
            await people[0].slash(channel, f"{game} start", target=SHORTEST[game], clock=300)
        [(table_id,)] = rows
        self.channels[table_id] = channel
        for member in people:
            while self.records.table(table_id).seat_of(member.id) is None:
                await member.press_raw(channel, f"fh:{table_id}:0:join")
        while self.records.table(table_id).match is None:
            await people[0].press_raw(channel, f"fh:{table_id}:0:start")
        return table_id

    async def _play(self, game, channel, people, table_id):
        self.playing[table_id] = channel, people
        players = [
            ClickingPlayer(
                member,
                channel,
                seed=f"{self.seed}:{member.name}:{people[0].name}",
                think=0.02,
                on_click=self._clicked,
            )
            for member in people
        ]
        tasks = [asyncio.create_task(player.play(within=None)) for player in players]
        last, moved = None, time.monotonic()
        while (table := self.records.table(table_id)).ending is None:
            if (now := (table.match.last, table.match.progress)) != last:
                last, moved = now, time.monotonic()
            elif not any(each.find(channel, "hand") for each in people):
                await people[0].slash(channel, f"{game} table")
            assert time.monotonic() - moved < LONGEST_STANDSTILL, (table, channel.messages[-3:])
            await asyncio.sleep(0.5)
        del self.playing[table_id]
        for task in tasks:
            if not task.cancel():
                task.result()

    def _clicked(self, click):
        if click.answer == UPDATE and action_of(click.label) in DECISIONS:
            _, table_id, step, *_ = click.label.split(":")
            self.acknowledged.append((table_id, click.member.id, int(step)))

    def _check_nothing_was_lost(self):
        for table_id, member, step in self.acknowledged:
            table = self.records.table(table_id)
            seat = table.seat_of(member)
            assert table.ending or table.match.progress.steps[seat] >= step
            assert not owes(table, seat, step), f"step {step} at {table_id} was lost"
        self.counts["acknowledged decisions checked"] += len(self.acknowledged)
        self.acknowledged.clear()
        for table_id in self.playing:
            before, self.logs[table_id] = self.logs.get(table_id, []), self.records.moves(table_id)
            assert self.logs[table_id][: len(before)] == before

    def _check_discords_rules(self):
        # A process that is killed twice in five seconds forgets what it sent to a channel.
        assert [each for each in self.discord.violations if each.rule != Rule.RATE_LIMIT] == []

    def _check_tables(self):
        for table_id, channel in self.channels.items():
            table, log = self.records.table(table_id), self.records.moves(table_id)
            progress, sides = table.match.progress, table.rules.sides
            assert table.ending == "won"
            assert not [move for move in log if move.mover == "clock"]
            assert self.records.rows(
                "SELECT score, won FROM results WHERE table_id = ? ORDER BY seat", table_id
            ) == [(progress.score[side], side == progress.winner) for side in sides]
            ended = [
                each for each in channel.messages if f"fh:{table_id}:0:rematch" in each.controls
            ]
            # The last board may have been deleted after the match's last move.
            assert ended or channel in self.vandalised, channel.messages
            self.counts["matches"] += 1
            self.counts["moves"] += len(log)

    def _check_standings(self):
        summed = self.records.rows(
            "SELECT guild_id, game, member_id, COUNT(*), SUM(won) FROM results"
            " WHERE member_id IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"
        )
        assert len(summed) == sum(seated for _, seated in PLAYS)
        assert summed == self.records.rows(
            "SELECT guild_id, game, member_id, matches, wins FROM standings"
            " WHERE period = 'all' AND people_only = 0 ORDER BY 1, 2, 3"
        )


async def main(kills, seed):
    with TemporaryDirectory() as directory:
        async with LoopbackDiscord() as discord, BotProcess(discord, directory) as bot:
            for name, times in (await Soak(bot, seed).run(kills)).items():
                print(f"{times:8,} {name}")
    print("Every check held.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(main(**vars(parser.parse_args())))
