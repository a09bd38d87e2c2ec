"""What a match costs in requests, and where its messages stand in the channel."""

import asyncio

from tests.wire.player import ClickingPlayer, is_modest
from tests.wire.sitting import SHORTEST, Sitting, eventually, in_both_games


@in_both_games
async def test_a_match_alone_costs_one_edit_a_deal_and_leaves_one_message(game, discord, bot):
    table = await Sitting(bot, game).start(target=SHORTEST[game])
    [board] = table.channel.messages
    await ClickingPlayer(table.ana, table.channel, accepts=is_modest).play()
    assert table.channel.messages == [board]
    assert 1 <= len(table.requests) <= table.stored.match.progress.deal


async def test_chat_brings_the_panel_down_as_the_turn_comes_and_the_board_with_a_deal(bot):
    table = await Sitting(bot, "spades").start()
    await table.decide()
    await table.channel.until(table.choice)
    [board], [panel] = table.channel.messages, table.ana.ephemerals(table.channel)
    await table.decide()
    assert (await table.channel.until(table.choice))[0] is panel

    table.channel.bury(table.ana)
    await table.decide()
    await table.channel.until(lambda: panel.deleted and table.choice())
    [lower] = table.ana.ephemerals(table.channel)
    assert lower.id > int(table.channel.last_message_id)
    assert table.channel.messages == [board]

    await ClickingPlayer(table.ana, table.channel).play(moves=10)
    await table.channel.until(lambda: board.deleted)
    [board] = table.channel.messages
    assert table.channel.is_at_bottom(board)
    await table.channel.until(lambda: table.ana.ephemerals(table.channel)[0].id > board.id)


@in_both_games
async def test_a_ping_is_followed_by_the_same_cards_and_goes_with_the_move(game, bot):
    table = await Sitting(bot, game).start_with_ben(clock=10)
    await table.settled()
    ping = await table.channel.until(
        lambda: next((m for m in table.channel.messages if m.pinged), 0)
    )
    member = next(each for each in table.players if each.id in ping.pinged)
    await table.channel.until(
        lambda: [m.id > ping.id for m in member.ephemerals(table.channel)] == [True]
    )
    table.players = [member]
    await table.decide()
    await table.channel.until(lambda: ping.deleted)


async def test_with_the_budget_spent_shared_boards_go_by_token(discord, make_bot):
    # One request in a little over a second, for four tables.
    bot = make_bot(env={"FOURHAND_REQUESTS_PER_SECOND": "1"})
    await bot.start()
    tables = await asyncio.gather(*(Sitting(bot, "spades").start_with_ben() for _ in range(4)))
    # Now no token is left that could edit a board.
    await bot.restart()

    async def play(table):
        for member in table.players:
            await table.press("hand", member)
        for _ in range(3):
            await table.decide()
            await eventually(table.newest_board_is_level, 5)

    await asyncio.gather(*map(play, tables))
    for table in tables:
        await table.settled()
