"""A table's own buttons, in any game: Join, Leave, Start, My hand and Rematch."""

import asyncio
from weakref import WeakValueDictionary

from bot.client import Fourhand
from bot.discord_io.permissions import require_permissions
from bot.discord_io.reply import Reply
from bot.discord_io.router import Press
from bot.tables.registry import new_seed, new_table_id
from bot.ui.kit.components import Accent, card, text
from bot.ui.kit.ids import whole_number
from cogs.base import FourhandCog
from cogs.opening import open_here
from cogs.seating import as_player, ask_before_leaving
from engine.errors import Refused
from engine.shuffle import id_from
from engine.table import lobby, presence
from engine.table.state import Table


class Lobby(FourhandCog):
    async def cog_load(self) -> None:
        # So that of two presses of Rematch at once, the second joins the first.
        self._rematching: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.bot.router.table_actions.update(
            join=self.join, leave=self.leave, start=self.start, hand=self.hand, rematch=self.rematch
        )

    async def join(self, press: Press) -> None:
        side = whole_number(press.argument)
        member = await as_player(self.bot, press.reply, press.table.game)
        if press.argument and side not in press.table.rules.sides:
            raise Refused("unknown-button")
        self.bot.tables.require_room_for(press.table, member.id)
        table = await self.bot.tables.change(
            press.table, lambda t, now: lobby.join(t, member, side, now)
        )
        await self.bot.publisher.answer_with_board(press.reply, table)

    async def leave(self, press: Press) -> None:
        reply, member = press.reply, press.reply.member.id
        if press.table.match is None:
            table = await self.bot.tables.change(
                press.table, lambda t, now: lobby.leave(t, member, now)
            )
            await self.bot.publisher.answer_with_board(reply, table)
        elif press.argument == "confirm":
            await self.bot.tables.change(press.table, lambda t, now: presence.leave(t, member, now))
            await reply.private_in_place(card(Accent.QUIET, text(reply.words("left-match"))))
        else:
            await ask_before_leaving(reply, press.table)

    async def start(self, press: Press) -> None:
        reply, salt = press.reply, str(press.reply.press_id)
        require_permissions(reply)
        table = await self.bot.tables.change(
            press.table, lambda t, now: lobby.start(t, reply.member.id, salt, now)
        )
        await self.bot.publisher.answer_with_board(reply, table)

    async def hand(self, press: Press) -> None:
        if press.table.match is None:
            press.table.live_match()
        press.table.held_seat(press.reply.member.id)
        await self.bot.publisher.answer_with_panel(press.reply, press.table)

    async def rematch(self, press: Press) -> None:
        reply, finished, salt = press.reply, press.table, str(press.reply.press_id)
        member = reply.member
        if finished.seat_of(member.id) is None and member.id not in lobby.rematch_players(finished):
            raise Refused("not-your-rematch", game=finished.game)
        if reply.channel != finished.channel or finished.private:
            raise Refused("unknown-button")
        async with self._rematching.setdefault(finished.id, asyncio.Lock()):
            table = await self._take_rematch_seat(reply, finished, salt)
        await self.bot.publisher.answer_with_board(reply, table)

    async def _take_rematch_seat(self, reply: Reply, finished: Table, salt: str) -> Table:
        tables, member = self.bot.tables, reply.member
        waiting = tables.in_channel(finished.channel)
        if waiting is None or waiting.rematch_of != finished.id or waiting.match is not None:
            return await open_here(
                self.bot, reply, await self._rematch_table(reply, finished, salt)
            )
        tables.require_room_for(waiting, member.id)
        return await tables.change(waiting, lambda t, now: lobby.rejoin(t, member, salt, now))

    async def _rematch_table(self, reply: Reply, finished: Table, salt: str) -> Table:
        """Only the first rematch has a seed whose hash was on show before this press.

        Any later one waits in a lobby, so that its hash too comes before its salt.
        """
        now, first_id = self.bot.clock.now(), id_from(finished.next_seed)
        if (
            finished.next_seed
            and await self.bot.store.tables.load(finished.guild, first_id, replay=False) is None
        ):
            table = lobby.rematch_lobby(finished, first_id, finished.next_seed, new_seed())
            return lobby.rejoin(table, reply.member, salt, now)
        table = lobby.rematch_lobby(finished, new_table_id(), new_seed(), new_seed())
        return lobby.join(table, reply.member, None, now)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Lobby(bot))
