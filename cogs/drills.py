"""Drills, and the page of one's own grade."""

from bot.actions.drilling import Drilling
from bot.discord_io.reply import Reply
from bot.routing.cog import FourhandCog, lesson_button, page_button
from bot.ui.kit.ids import DRILL, LessonButton, known_game
from bot.ui.pages.grade import grade_page
from bot.ui.table.drill import drill_panel, no_drills


class DrillCog(FourhandCog):
    drilling: Drilling

    @page_button("grade")
    async def grade(self, reply: Reply, game: str) -> None:
        form = await self.drilling.form(reply.caller, known_game(game))
        await reply.private_in_place(grade_page(reply.words, game, form))

    @page_button("drill")
    async def ask(self, reply: Reply, game: str) -> None:
        if (kept := await self.drilling.next_drill(reply.caller, known_game(game))) is None:
            await reply.private_in_place(no_drills(reply.words, game))
        else:
            await reply.private_in_place(drill_panel(kept, reply.caller.member, reply.display))

    @lesson_button("drill")
    async def answer(self, reply: Reply, tapped: LessonButton) -> None:
        caller, move = reply.caller, tapped.move
        kept = await self.drilling.answer(caller, tapped.lesson.removeprefix(DRILL), move)
        await reply.private_in_place(drill_panel(kept, caller.member, reply.display, move))


setup = DrillCog.setup
