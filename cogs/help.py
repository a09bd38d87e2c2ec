"""/help, and each game's rules, and the pages behind a panel's More."""

from functools import partial

import discord
from discord import app_commands

from bot.actions.finding import TableFinder
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, game_command, page_button, table_button
from bot.routing.router import Press
from bot.ui.kit.ids import known_game, whole_number
from bot.ui.pages.help import events_page, help_page, rules_page
from bot.ui.table import more, sheet
from bot.ui.table.paging import Page
from bot.ui.table.scene import Scene
from engine.errors import Refused
from engine.table.view import table_view


class HelpCog(FourhandCog):
    finding: TableFinder
    publisher: Publisher

    @app_commands.command(name="help", description=described("command-help"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            await self.front(reply, "")

    @page_button("help")
    async def front(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(help_page(reply.words, in_dm=reply.caller.place.is_dm))

    @page_button("help-events")
    async def events(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(events_page(reply.words))

    @game_command("rules")
    @page_button("rules")
    async def rules(self, reply: Reply, game: str) -> None:
        terms, kind = self.finding.terms_here(reply.caller, known_game(game))
        await reply.private(rules_page(game, terms.rules, reply.words, terms.minutes, kind))

    @table_button("more")
    async def more(self, press: Press) -> None:
        await self._turn_to(press, more.more_page)

    @table_button("rules")
    async def table_rules(self, press: Press) -> None:
        await self._turn_to(
            press, partial(more.rules_page, number=whole_number(press.argument) or 1)
        )

    @table_button("sheet")
    async def score_sheet(self, press: Press) -> None:
        """Show the score sheet: `sheet` for the totals, and `sheet:DEAL` for one deal."""
        await self._turn_to(press, partial(sheet.deal_page, deal=whole_number(press.argument) or 0))

    @table_button("shuffle")
    async def shuffle(self, press: Press) -> None:
        reply, caller, table = press[:3]
        if table.match is not None and table.ending is None and table.is_held_by(caller.id):
            await self._turn_to(press, more.shuffle_page)
        else:
            await reply.private(more.shuffle_page(Scene(table_view(table, None), reply.display)))

    async def _turn_to(self, press: Press, page: Page) -> None:
        if press.table.match is None:
            raise Refused("not-started")
        press.table.held_seat(press.caller.id)
        await self.publisher.answer_with_panel(press.reply, press.table, page)


setup = HelpCog.setup
