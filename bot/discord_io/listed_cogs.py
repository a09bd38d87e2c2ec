"""A game's cogs in their first released form: a bare command group, and a list of moves."""

from discord import app_commands

from bot.discord_io.cog import MovesCog, Parts
from bot.discord_io.game_group import game_group
from bot.discord_io.router import Handler, Route


def game_commands(bot: Parts, name: str, targets: tuple[int, int]) -> app_commands.Group:
    return game_group(bot.router, name, targets)


class MoveCog(MovesCog):
    moves: tuple[str, ...]

    def __init__(self, bot: Parts) -> None:
        super().__init__(bot.router, bot.actions.playing, bot.publisher, bot.tree)

    def routes(self) -> dict[Route, Handler]:
        return {("table", move): self.move for move in self.moves}
