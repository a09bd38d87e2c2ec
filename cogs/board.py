"""`/spades table` and `/hazari table`, which bring a buried board to the bottom."""

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.permissions import require_permissions
from bot.discord_io.translator import described
from cogs.base import FourhandCog
from cogs.seating import table_here
from engine.errors import Refused
from engine.games import GAMES

# Moving the board moves every panel too, so a bystander may not do it over and over.
_BETWEEN_BYSTANDERS_SECONDS = 30


class BoardCommands(FourhandCog):
    async def cog_load(self) -> None:
        self._moved: TTLCache[str, None] = TTLCache(
            10_000, _BETWEEN_BYSTANDERS_SECONDS, self.bot.clock.now
        )
        for game in GAMES:
            group = self.bot.tree.get_command(game)
            if isinstance(group, app_commands.Group):
                self._add_to(group, game)

    def _add_to(self, group: app_commands.Group, game: str) -> None:
        @group.command(name="table", description=described("command-table"))
        async def bring_down(interaction: discord.Interaction) -> None:
            async with self.bot.router.replying(interaction) as reply:
                table = table_here(self.bot, reply, game)
                require_permissions(reply)
                table = await self.bot.router.mended(reply, table)
                if table.seat_of(reply.member.id) is None:
                    if table.id in self._moved:
                        raise Refused("board-just-moved", link=self.bot.publisher.link_to(table))
                    self._moved[table.id] = None
                await self.bot.publisher.answer_with_board(reply, table, move_down=True)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(BoardCommands(bot))
