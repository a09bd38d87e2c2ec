"""A server full of people, what each can see, and the one way in which they do anything."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from unittest.mock import AsyncMock, patch

import discord
from simcord.backend.access import channel_accessible
from simcord.builders import ChannelHandle

from tests.cogs.room import Screen

BUTTON, TEXT_MENU, USER_MENU = 2, 3, 5
PRIVATE_THREAD = 12


@dataclass
class Gesture:
    """A press, a choice in a menu, or a command."""

    person: object
    channel: int
    what: str
    """A control's id, or a command with its slash."""
    detail: object
    send: Callable
    on: int | None = None
    result: object = None

    @property
    def kind(self):
        return "/" if self.what.startswith("/") else self.what.split(":")[0]

    @property
    def subject(self):
        """The table, event or challenge."""
        return self.what.split(":")[1] if self.kind in ("fh", "fhe", "fhc") else None

    @property
    def action(self):
        return self.what if self.kind == "/" else action_of(self.what)

    def __str__(self):
        return f"{self.person.actor.name} {self.what} {self.detail or ''} in #{self.channel % 9973}"


def action_of(custom_id):
    parts = custom_id.split(":")
    return parts[{"fh": 3, "fhx": 1}.get(parts[0], 2)]


def controls(screen):
    """Every button that can be pressed, and every menu of words or people."""
    kinds = (BUTTON, TEXT_MENU, USER_MENU)
    usable = (p for p in screen.parts if "custom_id" in p and not p.get("disabled"))
    return [part for part in usable if part["type"] in kinds]


class Club:
    def __init__(self, room, seed):
        self.room, self.backend = room, room.env.backend
        self.seed, self.rng = seed, Random(seed)
        self.organiser = room.person("Olu")
        self.moderator = room.person("Mod", manage_messages=True)
        self.manager = room.person("Mia", manage_guild=True, manage_messages=True)
        self.people = [*room.four, self.organiser, self.moderator, self.manager]
        self.outsider = room.person("Zed", manage_messages=True)
        """Never let into the private thread, nor chosen in a menu."""
        self.away = set()
        self.role = room.guild.create_role("Champion")
        # Drawing pictures would be most of the time.
        plain = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        self.channels = [
            room.guild.create_text_channel(f"cards-{n}", overwrites=plain).id for n in range(7)
        ]
        self.hideout = self.backend.create_thread(
            self.channels[0], "hideout", self.organiser.id, type=PRIVATE_THREAD
        ).id
        for member in (self.backend.bot_user, *self.people):
            self.backend.add_thread_member(self.hideout, member.id)
        self.watcher = None
        self.trail = []

    @property
    def now(self):
        return self.room.bot.clock.now()

    @property
    def present(self):
        return [person for person in self.people if person.id not in self.away]

    def is_private(self, channel):
        return self.backend.channels[channel].type == PRIVATE_THREAD

    def messages(self):
        """All that is on anybody's screen, oldest first."""
        every = (m for channel in self.backend.messages.values() for m in channel.values())
        return sorted(every, key=lambda message: message.id)

    def screen(self, message):
        return Screen(self.room, message.channel_id, message.id)

    def can_enter(self, person, channel):
        return channel_accessible(self.backend, channel, person.id)

    def offers(self, person, *actions):
        """Each control that a person can see, with its screen, oldest first."""
        channels = {each for each in self.backend.messages if self.can_enter(person, each)}
        seen = (m for m in self.messages() if m.channel_id in channels and m.visible_to(person.id))
        return [
            (screen, control)
            for screen in map(self.screen, seen)
            for control in controls(screen)
            if not actions or action_of(control["custom_id"]) in actions
        ]

    def press(self, person, screen, control, values=None):
        actor, custom_id, chosen = person.actor, control["custom_id"], None
        if control["type"] == BUTTON:
            send = partial(actor.click, screen.handle, custom_id=custom_id)
        else:
            options = [option["value"] for option in control.get("options", ())]
            options = options or [each.actor for each in self.people]
            most = min(control.get("max_values", 1), len(options))
            values = values or self.rng.sample(
                options, self.rng.randint(max(control.get("min_values", 1), 1), most)
            )
            chosen = [getattr(value, "name", value) for value in values]
            send = partial(actor.select, screen.handle, values, custom_id=custom_id)
        return Gesture(person, screen.stored.channel_id, custom_id, chosen, send, screen.id)

    def command(self, person, channel, command, **options):
        handle = ChannelHandle(self.room.env, self.room.guild, self.backend.channels[channel])
        send = partial(person.actor.slash, handle, command, **options)
        typed = {key: getattr(value, "name", value) for key, value in options.items()}
        return Gesture(person, channel, f"/{command}", typed, send)

    async def do(self, *gestures):
        """All at the same instant. Returns the screen that answered the first, if one did."""
        if not gestures:
            return None
        self.trail.append(" + ".join(map(str, gestures)))
        began = self.now
        # SimCord would let the bot finish with each before it sent the next.
        with patch.object(self.room.env, "_settle_internal", AsyncMock()):
            for gesture in gestures:
                gesture.result = await gesture.send()
        await self._after(began, gestures)
        result = gestures[0].result
        answer = result.followups[0] if result.deferred and result.followups else result.response
        shown = answer and self.backend.messages[answer.channel_id].get(answer.id)
        return self.screen(shown) if shown else None

    async def wait(self, seconds):
        self.trail.append(f"{seconds} s pass")
        began = self.now
        await self.room.wait(seconds)
        await self._after(began)

    async def restart(self, down_for):
        self.trail.append(f"the bot is down for {down_for} s")
        time_left = await self.watcher.time_left()
        await self.room.bot.events.close()
        await self.room.bot.challenges.close()
        await self.room.restart(down_for=down_for)
        await self.room.wait(3)
        await self.watcher.restarted(time_left, down_for)
        await self._after(self.now - 3)

    async def _after(self, began, gestures=()):
        await self.room.env.settle()
        # Discord lets whoever is pinged into a private thread, which SimCord does not.
        for message in self.messages():
            if message.ping_user_ids and self.is_private(message.channel_id):
                for member in message.ping_user_ids:
                    if member not in self.backend.channels[message.channel_id].thread_members:
                        self.backend.add_thread_member(message.channel_id, member)
        await self.watcher.check(began, gestures)
