"""/hazari: arranging the groups, and calling Up."""

from bot.routing.cog import GameCog, table_button
from bot.routing.router import Press
from engine.hazari.rules import TARGETS


class HazariCog(GameCog):
    game, targets = "hazari", TARGETS

    @table_button("pick", "split", "fix", "undo")
    async def arrange(self, press: Press) -> None:
        await self.move(press)

    @table_button("up", "down", "redeal", "throw")
    async def call(self, press: Press) -> None:
        await self.move(press)


setup = HazariCog.setup
