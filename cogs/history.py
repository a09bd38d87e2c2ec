"""/history

Its ids end in `WHOSE:PAGE`, the page of the list to go back to; WHOSE is a member's id or `all`.
"""

import discord
from discord import app_commands

from bot.actions.history import Archive
from bot.actions.standings import Rankings
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.routing.cog import FourhandCog, page_button
from bot.ui.kit.components import Attachment, Message
from bot.ui.kit.ids import MEMBER, NUMBER, TABLE, parts_of
from bot.ui.pages.history import EVERYBODY, deal_page, match_list, match_page, record_page
from bot.ui.table.scene import Scene
from engine.shuffle import commitment
from engine.table.view import table_view

_LIST = f"(?:{EVERYBODY}|{MEMBER}):[1-9][0-9]{{0,5}}"


class HistoryCog(FourhandCog):
    archive: Archive
    rankings: Rankings

    @app_commands.command(name="history", description=described("command-history"))
    @app_commands.describe(member=described("option-history-member"))
    async def show(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.router.replying(interaction) as reply:
            if member is not None:
                await reply.private(await self._list(reply, member.id, 1, member.display_name))
                return
            # A newcomer is shown what the others have played.
            played = await self.archive.has_played(reply.caller)
            await reply.private(await self._list(reply, reply.caller.id if played else None, 1))

    @page_button("history-of")
    async def open_list(self, reply: Reply, argument: str) -> None:
        await reply.private(await self._list(reply, int(*parts_of(f"({MEMBER})", argument)), 1))

    @page_button("matches")
    async def turn_list(self, reply: Reply, argument: str) -> None:
        whose, page = parts_of(f"({_LIST})", argument)[0].split(":")
        member = None if whose == EVERYBODY else int(whose)
        await reply.private_in_place(await self._list(reply, member, int(page)))

    @page_button("history")
    async def open_match(self, reply: Reply, argument: str) -> None:
        """Show a past match in a message of its own, so that the screen that links here stays."""
        scene = await self._scene(reply, *parts_of(f"({TABLE})", argument))
        await reply.private(match_page(scene, 1, f"{EVERYBODY}:1"))

    @page_button("match")
    async def turn_to_match(self, reply: Reply, argument: str) -> None:
        table, first, back = parts_of(f"({TABLE}):({NUMBER}):({_LIST})", argument)
        await reply.private_in_place(match_page(await self._scene(reply, table), int(first), back))

    @page_button("deal")
    async def turn_to_deal(self, reply: Reply, argument: str) -> None:
        pattern = f"({TABLE}):({NUMBER}):({NUMBER}|list):({_LIST})"
        table, deal, step, back = parts_of(pattern, argument)
        scene = await self._scene(reply, table)
        if step == "list":
            await reply.private_in_place(match_page(scene, int(deal), back))
        else:
            await reply.private_in_place(deal_page(scene, int(deal), int(step), back))

    @page_button("record")
    async def download(self, reply: Reply, argument: str) -> None:
        table = await self.archive.match(reply.caller, *parts_of(f"({TABLE})", argument))
        file = Attachment(*await self.archive.record(table))
        await reply.private(record_page(file, commitment(table.seed), reply.words))

    async def _list(self, reply: Reply, member: int | None, number: int, name: str = "") -> Message:
        page = await self.archive.matches(reply.caller, member, number)
        if member is not None:
            name = name or await self.rankings.name_of(reply.caller, member)
        return match_list(page, member, name, reply.caller.id, reply.words)

    async def _scene(self, reply: Reply, table: str) -> Scene:
        """The public's view, whoever asks: it holds no card of a deal that is not finished."""
        view = table_view(await self.archive.match(reply.caller, table), None, unsealed=True)
        # Nobody is awaited in a finished deal, and these pages have their own pictures.
        return Scene(view._replace(waiting=(), pictures=not reply.display.text_only), reply.display)


setup = HistoryCog.setup
