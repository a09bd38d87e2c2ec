"""The wire tests' matches repeat."""

import asyncio

from tests.wire.player import ClickingPlayer, is_modest
from tests.wire.sitting import Sitting, eventually


async def test_the_same_people_play_the_same_match_and_others_another(bot):
    async def played(name):
        table = await Sitting(bot, "spades", name=name).start(level="easy")
        player = ClickingPlayer(table.ana, table.channel, accepts=is_modest)
        while len(table.records.moves(table.id)) < 12:
            await player.play(moves=1)
        await eventually(lambda: table.moves_by("computer"))
        return table.records.moves(table.id)[:12]

    first, second, other = await asyncio.gather(*map(played, ("Ana", "Ana", "Ben")))
    assert first == second != other
