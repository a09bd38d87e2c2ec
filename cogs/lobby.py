"""A table's own buttons, in any game: Join, Leave, Start and Rematch."""

from bot.client import Fourhand
from bot.permissions import require_permissions
from bot.router import Press
from bot.tables.registry import new_seed, new_table_id
from bot.ui.components import Accent, card, text
from bot.ui.ids import whole_number
from cogs.base import FourhandCog
from cogs.seating import ask_before_leaving, open_table
from engine.errors import Refused
from engine.table import lobby, presence


class Lobby(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.table_actions.update(
            join=self.join, leave=self.leave, start=self.start, rematch=self.rematch
        )

    async def join(self, press: Press) -> None:
        member, side = press.reply.member, whole_number(press.argument)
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

    async def rematch(self, press: Press) -> None:
        reply, finished, salt = press.reply, press.table, str(press.reply.press_id)
        if finished.seat_of(reply.member.id) is None:
            raise Refused("not-your-rematch", game=finished.game)
        if reply.channel != finished.channel:
            raise Refused("unknown-button")
        waiting = self.bot.tables.in_channel(finished.channel)
        if waiting is not None and waiting.rematch_of == finished.id and waiting.match is None:
            self.bot.tables.require_room_for(waiting, reply.member.id)
            table = await self.bot.tables.change(
                waiting, lambda t, now: lobby.rejoin(t, reply.member, salt, now)
            )
            await self.bot.publisher.answer_with_board(reply, table)
        else:
            table = lobby.rematch_lobby(finished, new_table_id(), new_seed(), new_seed())
            await open_table(
                self.bot, reply, lobby.rejoin(table, reply.member, salt, self.bot.clock.now())
            )


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Lobby(bot))
