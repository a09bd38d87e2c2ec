"""A simulated server with the bot in it, and people who can only read and click."""

import asyncio
from random import Random

import discord
from simcord.actors import _component_interaction
from simcord.results import ResponseMessage

from bot.client import Fourhand
from bot.tables.thinker import Thinker
from tests.wire.components import EPHEMERAL, flatten

MOVES = ("look", "bid", "play", "pass", "up", "throw")
ID_PARTS = {"fh": 3, "fhe": 2, "fhc": 2, "fhx": 1}
BEHIND_MORE = ("hint", "why", "review", "sheet", "break", "concede")


def make_bot(store, clock, pace):
    return Fourhand(store, pace=pace, limits=None, clock=clock, thinker=Thinker(Random(1)))


class Screen:
    """One message, as it stands now."""

    def __init__(self, room, channel_id, message_id):
        self.id = message_id
        self.stored = room.env.backend.messages[channel_id][message_id]
        self.handle = ResponseMessage(room.env, self.stored)

    @property
    def private(self):
        return bool(self.stored.flags & EPHEMERAL)

    @property
    def parts(self):
        return flatten(self.stored.components)

    @property
    def text(self):
        texts = [part["content"] for part in self.parts if "content" in part]
        return "\n".join(filter(None, [self.stored.content, *texts]))

    @property
    def controls(self):
        """By action: `play:AS` for a table's button, `standings:spades:2` for any other."""
        ids = {part["custom_id"]: part for part in self.parts if "custom_id" in part}
        return {key.split(":", ID_PARTS[key.split(":")[0]])[-1]: p for key, p in ids.items()}

    @property
    def actions(self):
        return [action for action, part in self.controls.items() if not part.get("disabled")]

    @property
    def moves(self):
        at_table = (a for a in self.actions if self.controls[a]["custom_id"].startswith("fh:"))
        return [action for action in at_table if action.split(":")[0] in MOVES]

    def __repr__(self):
        return f"<{self.text} {self.actions}>"


class Person:
    def __init__(self, room, actor, channel):
        self.room, self.actor, self.channel = room, actor, channel
        self.id = actor.id

    def at(self, channel):
        """The same member, looking at another channel."""
        return Person(self.room, self.actor, channel)

    @property
    def screens(self):
        """Oldest first."""
        stored = self.room.env.backend.messages.get(self.channel.id, {})
        visible = (key for key in sorted(stored) if stored[key].visible_to(self.id))
        return [Screen(self.room, self.channel.id, key) for key in visible]

    @property
    def panel(self):
        return _last_table_screen(s for s in self.screens if s.private)

    @property
    def board(self):
        return _last_table_screen(s for s in self.screens if not s.private)

    async def command(self, name, /, **options):
        return self._answer(await self.actor.slash(self.channel, name, **options))

    async def press(self, action, on=None):
        """Press the lowest enabled button for an action, and return the screen that answers."""
        hidden = on is None and not any(action in screen.actions for screen in self.screens)
        if hidden and action.startswith(BEHIND_MORE):
            await self.press("more")
        if hidden and action == "call":
            await self.press("options")
        screen = on or self._showing(action)
        custom_id = screen.controls[action]["custom_id"]
        return self._answer(await self.actor.click(screen.handle, custom_id=custom_id), screen)

    async def choose(self, action, *values):
        screen = self._showing(action)
        custom_id = screen.controls[action]["custom_id"]
        return self._answer(
            await self.actor.select(screen.handle, values, custom_id=custom_id), screen
        )

    async def fill(self, action, text):
        """Press a button that opens a form, and send the form."""
        screen = self._showing(action)
        form = await self.actor.click(screen.handle, custom_id=screen.controls[action]["custom_id"])
        return self._answer(await self.actor.submit_modal(form, {"text": text}), screen)

    async def choose_released(self, action, *values):
        """A choice in a menu that 0.1.0 drew on the newest page, and that is no longer drawn."""
        page = self.screens[-1]
        stem = next(iter(page.controls.values()))["custom_id"].split(":")
        custom_id = ":".join([*stem[: ID_PARTS[stem[0]]], action])
        data = {"custom_id": custom_id, "component_type": 3, "values": list(values)}
        return self._answer(await _component_interaction(self.actor, page.stored, data), page)

    async def press_id(self, custom_id, on):
        """A press that the message does not offer: stale, doubled or forged."""
        data = {"custom_id": custom_id, "component_type": 2}
        return self._answer(await _component_interaction(self.actor, on.stored, data), on)

    async def move(self):
        """Make a plain move if there is one: look, bid 3 or less, the first card, Up."""
        moves = self.panel.moves if self.panel else []
        plain = [move for move in ("look", "bid:3", "bid:2", "bid:1") if move in moves]
        if moves:
            await self.press([*plain, *moves][0], self.panel)
        return bool(moves)

    def _showing(self, action):
        found = [screen for screen in self.screens if action in screen.actions]
        assert found, f"no {action} in {self.screens[-3:]}"
        return found[-1]

    def _answer(self, result, pressed=None):
        assert result.acknowledged
        answer = result.followups[0] if result.deferred and result.followups else result.response
        if answer is None:
            return pressed
        present = answer.id in self.room.env.backend.messages[answer.channel_id]
        return Screen(self.room, answer.channel_id, answer.id) if present else self.panel


def _last_table_screen(screens):
    with_buttons = [s for s in screens if not s.stored.content and _has_table_buttons(s)]
    return with_buttons[-1] if with_buttons else None


def _has_table_buttons(screen):
    return any(part.get("custom_id", "").startswith("fh:") for part in screen.parts)


class Room:
    def __init__(self, env, store):
        self.env, self.store = env, store
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.four = [self.person(name) for name in ("Ana", "Ben", "Cleo", "Dev")]
        self.ana, self.ben, self.cleo, self.dev = self.four

    @property
    def bot(self):
        return self.env.bot

    @property
    def table(self):
        """The channel's open table, for checking what the screens should show."""
        return self.bot.tables.in_channel(self.channel.id)

    def person(self, name, **permissions):
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        actor = self.guild.add_member(self.env.create_user(name), roles=roles)
        return Person(self, actor, self.channel)

    def another_server(self):
        return Room(self.env, self.store)

    async def start(self, game, *people, **options):
        """Seat people in order, and start. The computers are `normal` unless a level is given."""
        first, *others = people or [self.ana]
        await first.command(f"{game} start", **{"level": "normal", **options})
        for seat, person in enumerate(others, 1):
            await person.press("join" if "join" in person.board.actions else f"join:{seat % 2}")
        await first.press("start")

    async def play(self, *people, until=lambda: False):
        """Click until the match ends or `until` holds."""
        while not until():
            for person in people or [self.ana]:
                if await person.move():
                    break
            else:
                assert "rematch" in person.board.actions, f"nobody can move: {person.screens[-2:]}"
                return

    async def as_the_bot(self, work):
        """For a call that starts timers, which SimCord runs only for the bot's own tasks."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        await self.env.settle()
        return await task

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, *, down_for=0, pace=0, stopped=False):
        """Lose everything that is not in the database, as a kill would."""
        old = self.bot
        old.tables.suspend()
        for part in (old.series, old.events) if stopped else ():
            await part.close()
        await self.wait(down_for)
        await self.env.restart_bot(make_bot(self.store, old.clock, pace))
        old.thinker.close()
        old.painter.close()
