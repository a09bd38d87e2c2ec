"""Spades: Show cards, the bids, and the blind nil's exchange."""

from bot.client import Fourhand
from cogs.base import MoveCog


class Bidding(MoveCog):
    moves = ("look", "bid", "pass")


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Bidding(bot))
