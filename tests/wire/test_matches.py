import pytest

from tests.wire.player import ClickingPlayer


@pytest.mark.parametrize("game", ["spades", "hazari"])
async def test_a_match(discord, bot, ana, channel, game):
    await ana.slash(
        channel, f"{game} start", target={"spades": 100, "hazari": 360}[game], level="normal"
    )
    await ana.tap(channel, "start")
    await ClickingPlayer(ana, channel, seed=1).play(within=40)
    print(discord.rest.counts, channel.messages)
    assert "Traceback" not in bot.output
