"""Hint, Review, Try it again and Why?"""

from bot.actions.coaching import Coach
from bot.actions.history import Archive
from bot.actions.practice import PracticeActions
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, table_button
from bot.routing.router import Press
from bot.ui.kit.ids import NUMBER, parts_of
from bot.ui.table.frame import review
from bot.ui.table.looking_back import review_page, why_page
from bot.ui.table.more import hint_question
from bot.ui.table.paging import Page
from bot.ui.table.scene import Scene
from engine.errors import Refused
from engine.table.view import table_view


class CoachCog(FourhandCog):
    archive: Archive
    coach: Coach
    practice: PracticeActions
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
        """Show a review: `review:match`, or `review:DEAL`.

        That takes `:hands` for all four, or `:apart` to leave the pressed page be.
        """
        caller, table = press.caller, press.table
        await self.archive.require_unsealed(table)
        if press.argument != "match":
            number, mode = parts_of(f"({NUMBER})(?::(hands|apart))?", press.argument)
            await self._review_deal(press, int(number), mode)
        elif (slips := await self.coach.costliest(caller, table)) is not None:
            await self._show(press, review_page(slips))
        else:
            await self._review_deal(press, table_view(table, None, unsealed=True).deals_scored, "")

    @table_button("again")
    async def try_again(self, press: Press) -> None:
        deal, decision = map(int, parts_of(f"({NUMBER}):({NUMBER})", press.argument))
        await self.archive.require_unsealed(press.table)
        table = await self.practice.begin(press.caller, press.table, deal, decision)
        await self.publisher.answer_with_panel(press.reply, table)

    @table_button("why")
    async def why(self, press: Press) -> None:
        if press.table.match is None:
            raise Refused("not-started")
        press.table.held_seat(press.caller.id)
        await self._show(press, why_page)

    async def _review_deal(self, press: Press, deal: int, mode: str) -> None:
        findings = await self.coach.review(press.caller, press.table, deal, judged=mode != "hands")
        await self._show(
            press,
            lambda scene: review(scene.view, scene.display, deal, findings),
            apart=mode == "apart",
        )

    async def _show(self, press: Press, page: Page, *, apart: bool = False) -> None:
        reply, caller, table = press[:3]
        if apart or not table.is_held_by(caller.id):
            view = table_view(table, table.seat_of(caller.id), unsealed=True)
            await reply.private(page(Scene(view, reply.display)))
        else:
            await self.publisher.answer_with_panel(reply, table, page)


setup = CoachCog.setup
