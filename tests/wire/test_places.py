"""Playing where the bot is no member: DMs, group DMs, private threads and others' servers."""

import asyncio
import re
import sys

import pytest

from engine.games import GAMES
from tests.wire.channels import PRIVATE_THREAD
from tests.wire.player import ClickingPlayer, action_of, is_modest
from tests.wire.process import WITH_EXPERT
from tests.wire.sitting import SHORTEST, Sitting, eventually, in_both_games
from tests.wire.slash import NotPossible

# A quarter of an hour, shortened. The bot's own margins shrink with it.
TOKEN_SECONDS = 12
SHORT_TOKENS = """
from tests.wire.seeded import main
from bot.discord_io import tokens
from bot.publish import public_message
tokens._TOKEN_SECONDS, public_message._RENEW_BEFORE_SECONDS = 9, 3
main(["run"])
"""


@pytest.fixture
async def hasty_bot(discord, make_bot):
    discord.interactions.token_seconds = TOKEN_SECONDS
    process = make_bot(command=(sys.executable, "-c", SHORT_TOKENS))
    await process.start()
    return process


async def play(table, **how):
    async with asyncio.TaskGroup() as group:
        for seed, member in enumerate(table.players):
            player = ClickingPlayer(member, table.channel, seed=seed, accepts=is_modest)
            group.create_task(player.play(**how))


def watch_for_leaks(table):
    """Every private write is checked against the hand of the seat that it is shown to."""
    shelve, leaks = table.channel._shelve, []

    def checked(message, event):
        cards = {x.split(":")[4] for x in message.controls if action_of(x) in ("play", "pick")}
        if cards and not message.ephemeral:
            leaks.append(message)
        elif cards:
            shown.setdefault(message.viewer, set()).add(frozenset(cards))
        shelve(message, event)

    table.channel._shelve, shown = checked, {}
    return leaks, shown


async def test_two_people_finish_both_games_in_a_group_dm_across_a_kill_and_a_silence(
    discord, hasty_bot
):
    tables = [Sitting(hasty_bot, game, guild=discord.add_chat()) for game in GAMES]
    watched = [watch_for_leaks(table) for table in tables]
    for table in tables:
        # A Hazari deal holds 360 points, and the match must outlast the first.
        target = SHORTEST[table.game] + 5
        await table.start_with_ben(target=target, clock=10, timeout="forfeit")
        await table.decide()
    await hasty_bot.restart()
    for table in tables:
        await table.ana.tap(table.channel, "hand")
        await table.decide()
    await asyncio.sleep(TOKEN_SECONDS)
    for table in tables:
        await eventually(lambda table=table: table.stored.outage == "out-of-reach")
        for member in table.players:
            member.restart_client()
    for table in tables:
        for member in table.players:
            await member.tap(table.channel, "hand")
    await asyncio.gather(*map(play, tables))

    for table, (leaks, shown) in zip(tables, watched, strict=True):
        assert (table.stored.ending, table.moves_by("clock")) == ("won", [])
        assert (leaks, table.requests) == ([], [])
        whole_hands = [{hand for hand in hands if len(hand) == 13} for hands in shown.values()]
        assert len(shown) == 2
        assert not whole_hands[0] & whole_hands[1]
        assert "rematch" in map(action_of, table.channel.messages[-1].controls)
        standings = await table.ana.slash(table.channel, "leaderboard", game=table.game)
        assert "Ben" in standings.message.text
    other = discord.add_chat()
    standings = await other.add_member("Cat").slash(other.channel, "leaderboard")
    assert "Nobody has finished" in standings.message.text


async def test_the_board_is_posted_anew_before_its_token_ends(discord, hasty_bot):
    table = await Sitting(hasty_bot, "spades", guild=discord.add_chat()).start_with_ben()
    [first] = table.boards
    await asyncio.sleep(4)
    await table.decide()
    await table.channel.until(lambda: first.deleted)
    await table.settled()
    [second] = table.channel.messages
    await table.channel.until(
        lambda: all(each.ephemerals(table.channel)[-1].id > second.id for each in table.players)
    )


async def test_a_board_whose_token_ends_stays_true_and_a_press_revives_it(discord, hasty_bot):
    table = await Sitting(hasty_bot, "spades", guild=discord.add_chat()).start_with_ben()
    [board] = table.boards
    await table.channel.until(lambda: "no longer updated" in board.text, 20)
    assert "after seven" in board.text
    assert "<t:" not in board.text
    await asyncio.sleep(4)
    await table.ana.click(board, *board.enabled_ids)
    await table.settled()
    assert table.boards == [board]


async def test_a_press_turns_the_board_of_a_table_that_ended_unseen_into_its_result(discord, bot):
    table = Sitting(bot, "spades", guild=discord.add_chat())
    await table.start_with_ben()
    await table.settled()
    [board] = table.boards
    await bot.kill()
    with table.records.connect() as database:
        ended = "json_set(state, '$.ending', 'void'), live = 0, claim = NULL"
        database.execute(f"UPDATE tables SET state = {ended}")
    await bot.start()
    await table.ana.tap(table.channel, "hand")
    await table.channel.until(lambda: "rematch" in map(action_of, board.controls))
    assert table.channel.messages == [board]


@pytest.mark.parametrize("ben_looks", [False, True])
async def test_the_days_begin_only_for_those_on_turn_who_are_out_of_reach(discord, bot, ben_looks):
    table = await Sitting(bot, "hazari", guild=discord.add_chat()).start_with_ben(clock=10)
    await bot.restart()
    if ben_looks:
        await table.press("hand", table.players[1])
    await eventually(lambda: table.stored.outage == "out-of-reach", 30)
    unreached = [seat.unreached_since is not None for seat in table.stored.seats[:2]]
    assert unreached == [True, not ben_looks]


async def test_without_the_bot_a_call_is_kept_true_through_its_token(discord, bot):
    table = await Sitting(bot, "hazari", guild=discord.add_guild_without_bot()).open()
    call = (await table.ana.tap(table.channel, "call")).message
    await table.guild.add_member("Ben").tap(table.channel, "join")
    await table.channel.until(lambda: "2 seats left" in call.text)
    await table.ana.tap(table.channel, "start")
    await table.channel.until(lambda: call.deleted)
    assert table.requests == []


@in_both_games
async def test_a_match_is_played_in_every_kind_of_place_and_leaves_one_message(game, discord, bot):
    async def finish(table, **options):
        await table.start(target=SHORTEST[game], **options)
        await play(table)
        assert table.stored.ending == "won"
        await table.channel.until(lambda: len(table.channel.messages) == 1)
        return table

    async def with_the_bot():
        table = await finish(Sitting(bot, game, guild=discord.add_chat(with_bot=True)), clock=3600)
        assert table.requests

    async def in_a_server_without_it():
        table = await finish(Sitting(bot, game, guild=discord.add_guild_without_bot()))
        assert table.requests == []
        assert table.records.rows(
            "SELECT 1 FROM visited_servers WHERE guild_id = ?", table.guild.id
        )

    async def in_a_private_thread():
        table = Sitting(bot, game)
        table.channel = table.channel.add_thread(channel_type=PRIVATE_THREAD)
        table.channel.shuts_bot_out = True
        await finish(table)
        assert [request.code for request in table.requests] == [50001]

    await asyncio.gather(with_the_bot(), in_a_server_without_it(), in_a_private_thread())


async def test_a_chat_has_its_own_links_daily_deal_and_commands(discord, make_bot):
    # Its channel's id would fall on some other shard, but Discord sends it to shard 0.
    bot = make_bot(env={**WITH_EXPERT, "FOURHAND_SHARD_COUNT": "4096", "FOURHAND_SHARD_IDS": "0"})
    table = Sitting(bot, "spades", guild=discord.add_chat())
    await bot.start()
    await table.start()
    await table.decide()
    again = await table.ana.slash(table.channel, "hazari start")
    assert f"discord.com/channels/@me/{table.channel.id}/{table.boards[0].id}" in again.message.text

    daily = (await table.ana.slash(table.channel, "daily")).message
    panel = await table.ana.click(daily, "fhx:daily-play:spades")
    assert panel.message.ephemeral
    assert table.records.rows("SELECT guild_id FROM challenge_entrants") == [(-table.channel.id,)]

    for name, command in discord.commands.items():
        assert command["contexts"]
        assert command["integration_types"]
        if name in ("settings", "season"):
            with pytest.raises(NotPossible):
                await table.ana.slash(table.channel, name)
    assert discord.commands["spades"]["contexts"] == [0, 1, 2]
    assert discord.commands["spades"]["integration_types"] == [0, 1]
    assert "/settings" not in (await table.ana.slash(table.channel, "help")).message.text
    forged = await table.ana.press_raw(table.channel, "fhx:settings")
    assert "in a server's channel" in forged.message.text


async def test_a_server_that_makes_every_answer_private_is_told_what_to_change(discord, bot):
    table = Sitting(bot, "spades", guild=discord.add_guild_without_bot())
    table.guild.external_apps = False
    await table.ana.slash(table.channel, "spades start")
    await table.channel.until(lambda: table.told("Use External Apps"))
    assert len(table.ana.sees(table.channel)) == 1
    table.guild.external_apps = True
    await table.start()


async def test_a_change_of_contexts_or_installs_is_synced_and_nothing_else(discord, bot):
    def syncs():
        return sum(
            n for route, n in discord.rest.counts.items() if re.match("PUT.*commands", route)
        )

    await bot.restart()
    assert syncs() == 1
    discord.commands["daily"]["contexts"] = [0]
    await bot.restart()
    assert (syncs(), discord.commands["daily"]["contexts"]) == (2, [0, 1, 2])
    del discord.installs["1"]
    await bot.restart()
    assert (syncs(), discord.commands["daily"]["integration_types"]) == (3, [0])
