"""My hand, and playing a card."""

from bot.client import Fourhand
from bot.router import Press
from cogs.base import MoveCog


class Play(MoveCog):
    moves = ("play",)

    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.router.table_actions["hand"] = self.hand

    async def hand(self, press: Press) -> None:
        if press.table.match is None:
            press.table.live_match()
        press.table.held_seat(press.reply.member.id)
        await self.bot.publisher.answer_with_panel(press.reply, press.table)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Play(bot))
