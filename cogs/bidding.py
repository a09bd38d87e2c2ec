"""Spades, before the first card."""

from bot.routing.cog import MovesCog, table_button
from bot.routing.router import Press
from bot.ui.spades.bidding import blind_question, high_bids_page
from engine.table.view import table_view


class BiddingCog(MovesCog):
    @table_button("look")
    async def show_cards(self, press: Press) -> None:
        """A move like any other, so that a restart cannot give blind nil back."""
        await self.move(press)

    @table_button("bid")
    async def bid(self, press: Press) -> None:
        """Make a bid: `bid:1` to `bid:13`, `bid:nil` or `bid:blind`."""
        await self.move(press)

    @table_button("blind", "bids")
    async def ask(self, press: Press) -> None:
        """Blind nil asks first, and the high bids have a page of their own."""
        reply, caller, table = press[:3]
        page = blind_question if press.action == "blind" else high_bids_page
        view = table_view(table, table.held_seat(caller.id))
        current = press.step == view.step and any(a.startswith("bid:") for a in view.actions)
        await self.publisher.answer_with_panel(reply, table, page if current else None)

    @table_button("pass")
    async def pass_card(self, press: Press) -> None:
        """One card of a blind nil's exchange."""
        await self.move(press)


setup = BiddingCog.setup
