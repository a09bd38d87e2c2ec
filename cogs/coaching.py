"""Hint and Review."""

from bot.actions.coaching import Coach
from bot.discord_io.cog import FourhandCog, table_button
from bot.discord_io.router import Press
from bot.publish.publisher import Publisher
from bot.ui.kit.ids import whole_number
from bot.ui.table.frame import review


class Coaching(FourhandCog):
    coach: Coach
    publisher: Publisher

    @table_button("hint")
    async def hint(self, press: Press) -> None:
        sure = press.argument == "confirm"
        table = await self.coach.hint(press.caller, press.table, press.step, sure=sure)
        await self.publisher.answer_with_panel(press.reply, table)

    @table_button("review")
    async def review(self, press: Press) -> None:
        reply, table, deal = press.reply, press.table, whole_number(press.argument) or 0
        findings = await self.coach.review(press.caller, table, deal)
        await self.publisher.answer_with_panel(
            reply, table, lambda scene: review(scene.view, scene.display, deal, findings)
        )


setup = Coaching.setup
