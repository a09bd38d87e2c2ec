"""Spades, before the first card."""

from bot.discord_io.cog import MovesCog, table_button
from bot.discord_io.router import Press


class Bidding(MovesCog):
    @table_button("look")
    async def show_cards(self, press: Press) -> None:
        """A move like any other, so that a restart cannot give blind nil back."""
        await self.move(press)

    @table_button("bid")
    async def bid(self, press: Press) -> None:
        """`bid:1` to `bid:13`, `bid:nil` or `bid:blind`."""
        await self.move(press)

    @table_button("pass")
    async def pass_card(self, press: Press) -> None:
        """One card of a blind nil's exchange."""
        await self.move(press)


setup = Bidding.setup
