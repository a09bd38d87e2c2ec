"""A game's cogs in their first released form: a bare command group, and a list of moves."""

from typing import Any

from discord import app_commands

from bot.discord_io.cog import MovesCog
from bot.discord_io.game_group import game_group
from bot.discord_io.router import Handler, Route


def game_commands(bot: Any, name: str, targets: tuple[int, int]) -> app_commands.Group:
    return game_group(bot.router, name, targets)


class MoveCog(MovesCog):
    moves: tuple[str, ...]

    def routes(self) -> dict[Route, Handler]:
        return {("table", move): self.move for move in self.moves}
