"""Hint and Review."""

from bot.actions.coaching import Coach
from bot.discord_io.cog import FourhandCog, table_button
from bot.discord_io.router import Press
from bot.publish.publisher import Publisher
from bot.ui.kit.ids import NUMBER, parts_of
from bot.ui.table.frame import review
from bot.ui.table.more import hint_question
from engine.table.view import table_view


class Coaching(FourhandCog):
    coach: Coach
    publisher: Publisher

    @table_button("hint")
    async def hint(self, press: Press) -> None:
        sure = press.argument == "confirm"
        table = await self.coach.hint(press.caller, press.table, press.step, sure=sure)
        advice = table_view(table, table.seat_of(press.caller.id)).advice
        unsure = advice is not None and advice.hint is None
        await self.publisher.answer_with_panel(
            press.reply, table, hint_question if unsure else None
        )

    @table_button("review")
    async def review(self, press: Press) -> None:
        """`review:DEAL`, then `:hands` for all four, or `:apart` to leave the pressed page be."""
        reply, caller, table = press[:3]
        number, mode = parts_of(f"({NUMBER})(?::(hands|apart))?", press.argument)
        deal, seat = int(number), table.seat_of(caller.id)
        findings = await self.coach.review(caller, table, deal, judged=mode != "hands")
        if mode == "apart" or seat is None or not table.is_held_by(caller.id):
            await reply.private(review(table_view(table, seat), reply.display, deal, findings))
            return
        await self.publisher.answer_with_panel(
            reply, table, lambda scene: review(scene.view, scene.display, deal, findings)
        )


setup = Coaching.setup
