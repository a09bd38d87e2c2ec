"""Spades: playing a card."""

from bot.client import Fourhand
from cogs.base import MoveCog


class Play(MoveCog):
    moves = ("play",)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Play(bot))
