"""Hazari: arranging the groups, and calling Up."""

from bot.client import Fourhand
from cogs.base import MoveCog


class Arranging(MoveCog):
    moves = ("pick", "split", "fix", "undo", "up", "down", "redeal", "throw")


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Arranging(bot))
