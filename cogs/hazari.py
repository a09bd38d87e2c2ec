"""/hazari"""

from bot.client import Fourhand
from cogs.game_commands import game_commands
from engine.hazari.rules import TARGETS


async def setup(bot: Fourhand) -> None:
    bot.tree.add_command(game_commands(bot, "hazari", TARGETS))
