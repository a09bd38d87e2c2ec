"""/spades, and its cards."""

from bot.routing.cog import GameCog, table_button
from bot.routing.router import Press
from engine.spades.rules import TARGETS


class SpadesCog(GameCog):
    game, targets = "spades", TARGETS

    @table_button("play")
    async def play_card(self, press: Press) -> None:
        await self.move(press)


setup = SpadesCog.setup
