"""Taking over a computer's seat."""

from bot.client import Fourhand
from bot.discord_io.router import Press
from bot.ui.kit.components import Accent, card, text
from bot.ui.kit.ids import MEMBER, parts_of, whole_number
from bot.ui.table.scene import Scene
from bot.ui.table.takeover import seat_choice
from cogs.base import FourhandCog
from cogs.seating import as_player
from engine.errors import Refused
from engine.game import SEATS
from engine.table import takeover
from engine.table.view import table_view


class Company(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.table_actions.update(sit=self.sit, admit=self.answer, decline=self.answer)

    async def sit(self, press: Press) -> None:
        reply, table = press.reply, press.table
        takeover.require_may_ask(table, reply.member.id)
        self.bot.tables.require_room_for(table, reply.member.id)
        if not press.argument:
            await reply.private(seat_choice(Scene(table_view(table, None), reply.display)))
            return
        member, seat = await as_player(self.bot, reply, table.game), _seat(press)
        await self.bot.tables.change(table, lambda t, _: takeover.ask(t, member, seat))
        await reply.private_in_place(card(Accent.QUIET, text(reply.words("takeover-sent"))))

    async def answer(self, press: Press) -> None:
        reply, yes = press.reply, press.action == "admit"
        claimant = int(*parts_of(f"({MEMBER})", press.argument))
        table = await self.bot.tables.change(
            press.table, lambda t, _: takeover.answer(t, reply.member.id, claimant, yes=yes)
        )
        if reply.pressed_in_private:
            await self.bot.publisher.answer_with_panel(reply, table)
        else:
            await self.bot.publisher.answer_with_board(reply, table)


def _seat(press: Press) -> int:
    seat = whole_number(press.argument)
    if seat is None or seat not in SEATS:
        raise Refused("unknown-button")
    return seat


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Company(bot))
