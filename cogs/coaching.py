"""Hint and Review."""

from bot.client import Fourhand
from bot.discord_io.router import Press
from bot.ui.kit.ids import whole_number
from bot.ui.table.frame import review
from cogs.base import FourhandCog
from engine.errors import Refused
from engine.table import advice, play
from engine.table.view import table_view


class Coaching(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.table_actions.update(hint=self.hint, review=self.review)

    async def hint(self, press: Press) -> None:
        reply, table, step = press.reply, press.table, press.step
        seat = advice.asking_seat(table, reply.member.id)
        if step is not None and play.owes(table, seat, step):
            accepted = press.argument == "confirm" or not table.seats[seat].rated
            hint = await self.bot.thinker.hint(table, seat) if accepted else None
            table = await self.bot.tables.change(
                table, lambda t, _: advice.advise(t, seat, step, hint)
            )
        await self.bot.publisher.answer_with_panel(reply, table)

    async def review(self, press: Press) -> None:
        reply, table, deal = press.reply, press.table, whole_number(press.argument) or 0
        seat = table.seat_of(reply.member.id)
        if table.daily is not None and self.bot.clock.now() < table.daily.ends_at:
            raise Refused("review-tomorrow")
        view = table_view(table, seat)
        if not 1 <= deal <= view.deals_scored:
            raise Refused("unknown-button")
        findings = None
        if seat is not None and deal >= table.seats[seat].first_deal:
            findings = await self.bot.thinker.review(table, seat, deal)
        await reply.private(review(view, reply.display, deal, findings))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Coaching(bot))
