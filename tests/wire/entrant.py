"""Somebody who plays a challenge to its end, knowing only the fixed button ids."""

import asyncio
from random import Random

from tests.wire.player import MOVES, action_of, is_modest


class Entrant:
    def __init__(self, member, channel, message, *, think=0.0):
        self.member, self.channel, self.think = member, channel, think
        self.play_id = next(each for each in message.controls if each.endswith(":play"))
        self._message, self._random = message, Random(member.name)
        self.clicks = []

    async def play(self, moves=None, within=60):
        """Presses Play, and goes on until Standings is offered or so many moves are made."""
        tried, made = self._revision(), 0
        self.clicks.append(await self.member.click(self._message, self.play_id))
        while made != moves:
            await self.channel.until(lambda t=tried: self._revision() != t and self._ids(), within)
            await asyncio.sleep(self.think * self._random.uniform(0.2, 1.8))
            if not (ids := self._ids()):
                continue
            if ids[0].endswith(":standings"):
                return
            panel, tried, made = self.panel, self._revision(), made + 1
            self.clicks.append(await self.member.click(panel, self._random.choice(ids)))

    @property
    def panel(self):
        return next(self.channel.last_written_first(self.member), None)

    def _revision(self):
        return self.panel and (self.panel.id, self.panel.revision)

    def _ids(self):
        ids = self.panel.enabled_ids if self.panel else ()
        onward = [each for each in ids if each.endswith((":play", ":standings"))]
        moves = [each for each in ids if action_of(each) in MOVES - {"pick"}]
        return onward or [each for each in moves if is_modest(each)]
