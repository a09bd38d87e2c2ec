"""/learn, and the lessons' buttons."""

import discord
from discord import app_commands

from bot.actions.learning import Learning
from bot.discord_io.reply import Reply
from bot.discord_io.translator import choices_of, described
from bot.routing.cog import FourhandCog, lesson_button, page_button
from bot.ui.kit.ids import LessonButton, known_game
from bot.ui.kit.refusals import refusal_text
from bot.ui.pages.help import rules_page
from bot.ui.pages.learn import learn_page, lessons_page
from bot.ui.table.lesson import lesson_panel
from engine.errors import Refused
from engine.games import GAMES


class LearnCog(FourhandCog):
    learning: Learning

    @app_commands.command(name="learn", description=described("command-learn"))
    @app_commands.describe(game=described("option-learn-game"))
    @app_commands.choices(game=choices_of("{}-name", GAMES))
    async def show(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.router.replying(interaction) as reply:
            await self.turn_to(reply, game or "")

    @page_button("learn")
    async def offer(self, reply: Reply, argument: str) -> None:
        """`learn`, or from the pages of an earlier release `learn:GAME:PAGE`."""
        await self.turn_to(reply, argument.partition(":")[0])

    @page_button("learn-next")
    async def turn_to(self, reply: Reply, argument: str) -> None:
        """`learn-next:GAME` goes on where the caller left off; `:LESSON` after it names one."""
        game, _, lesson = argument.partition(":")
        if not game:
            page = learn_page(reply.words)
        elif not GAMES[known_game(game)].lessons:
            page = rules_page(game, {}, reply.words)
        else:
            at = await self.learning.turn_to(reply.caller, game, lesson)
            page = lesson_panel(at, reply.caller.member, reply.display)
        await reply.private_in_place(page)

    @page_button("lessons")
    async def more(self, reply: Reply, game: str) -> None:
        if not GAMES[known_game(game)].lessons:
            raise Refused("unknown-button")
        await reply.private_in_place(lessons_page(reply.words, game))

    @lesson_button("tap")
    async def tap(self, reply: Reply, tapped: LessonButton) -> None:
        caller, game, refusal = reply.caller, known_game(tapped.game), ""
        try:
            at = await self.learning.tap(caller, game, tapped.lesson, tapped.step, tapped.move)
        except Refused as refused:
            refusal = f"⚠️ {refusal_text(reply.words, refused, in_dm=caller.place.is_dm)}"
            at = await self.learning.turn_to(caller, game)
        await reply.private_in_place(lesson_panel(at, caller.member, reply.display, refusal))


setup = LearnCog.setup
