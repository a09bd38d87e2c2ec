"""/history

Its ids end in `WHOSE:PAGE`, the page of the list to go back to; WHOSE is a member's id or `all`.
"""

import asyncio
from datetime import UTC, datetime

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.components import Attachment, Message
from bot.ui.kit.ids import MEMBER, NUMBER, TABLE, parts_of
from bot.ui.pages.history import EVERYBODY, deal_page, match_list, match_page, record_page
from bot.ui.table.scene import Scene
from cogs.base import FourhandCog
from engine.errors import Refused
from engine.record.write import write_record
from engine.shuffle import commitment
from engine.table.state import Table
from engine.table.view import table_view

_LIST = f"(?:{EVERYBODY}|{MEMBER}):[1-9][0-9]{{0,5}}"


class History(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions.update(
            {
                "history": self.open_match,
                "history-of": self.open_list,
                "matches": self.turn_list,
                "match": self.turn_to_match,
                "deal": self.turn_to_deal,
                "record": self.download,
            }
        )

    @app_commands.command(name="history", description=described("command-history"))
    @app_commands.describe(member=described("option-history-member"))
    async def show(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.bot.router.replying(interaction) as reply:
            if member is not None:
                await reply.private(await self._list(reply, member.id, 1, member.display_name))
                return
            # A newcomer is shown what the others have played.
            played = await self.bot.store.careers.matches_played(reply.guild, reply.member.id)
            await reply.private(await self._list(reply, reply.member.id if played else None, 1))

    async def open_list(self, reply: Reply, argument: str) -> None:
        [member] = parts_of(f"({MEMBER})", argument)
        await reply.private(await self._list(reply, int(member), 1))

    async def turn_list(self, reply: Reply, argument: str) -> None:
        whose, page = parts_of(f"({_LIST})", argument)[0].split(":")
        member = None if whose == EVERYBODY else int(whose)
        await reply.private_in_place(await self._list(reply, member, int(page)))

    async def open_match(self, reply: Reply, table: str) -> None:
        """In a message of its own, so that the screen that links here stays."""
        await reply.private(match_page(await self._scene(reply, table), 1, f"{EVERYBODY}:1"))

    async def turn_to_match(self, reply: Reply, argument: str) -> None:
        table, first, back = parts_of(f"({TABLE}):({NUMBER}):({_LIST})", argument)
        await reply.private_in_place(match_page(await self._scene(reply, table), int(first), back))

    async def turn_to_deal(self, reply: Reply, argument: str) -> None:
        pattern = f"({TABLE}):({NUMBER}):({NUMBER}|list):({_LIST})"
        table, deal, step, back = parts_of(pattern, argument)
        scene = await self._scene(reply, table)
        if step == "list":
            await reply.private_in_place(match_page(scene, int(deal), back))
        else:
            await reply.private_in_place(deal_page(scene, int(deal), int(step), back))

    async def download(self, reply: Reply, argument: str) -> None:
        table = await self._match(reply, argument)
        if table.ending is None:
            raise Refused("record-not-ready")
        moves = await self.bot.store.tables.moves(table.id)
        date = f"{datetime.fromtimestamp(table.moved_at, UTC):%Y-%m-%d}"
        record = await asyncio.to_thread(write_record, table, moves, date)
        file = Attachment(f"{table.game}-{date}-{table.id[:6]}.txt", record.encode())
        await reply.private(record_page(file, commitment(table.seed), reply.words))

    async def _list(self, reply: Reply, member: int | None, number: int, name: str = "") -> Message:
        store = self.bot.store
        page = await store.history.page(reply.guild, member, number)
        if member == reply.member.id:
            name = reply.member.name
        elif member is not None and not name:
            name = await store.careers.name(reply.guild, member)
        return match_list(page, member, name, reply.member.id, reply.words)

    async def _match(self, reply: Reply, argument: str) -> Table:
        table = await self.bot.tables.find(reply.guild, *parts_of(f"({TABLE})", argument))
        # A daily deal's cards are a secret for as long as others may still play them.
        if table.match is None or table.private:
            raise Refused("no-history")
        return table

    async def _scene(self, reply: Reply, table: str) -> Scene:
        """The public's view, whoever asks: it holds no card of a deal that is not finished."""
        view = table_view(await self._match(reply, table), None)
        # Nobody is awaited in a finished deal, and these pages have their own pictures.
        view = view._replace(waiting=(), pictures=not reply.display.text_only)
        return Scene(view, reply.display)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(History(bot))
