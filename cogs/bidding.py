"""Spades: Show cards, and the bids."""

from bot.client import Fourhand
from cogs.base import MoveCog


class Bidding(MoveCog):
    moves = ("look", "bid")


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Bidding(bot))
