"""Faults that touch one table. One real process meets them all, and must outlive them."""

import asyncio
import re
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.wire.player import ClickingPlayer, is_modest
from tests.wire.process import BotProcess
from tests.wire.sitting import SHORTEST, Sitting, eventually, in_both_games

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def bot(shared_bot):
    logged = len(shared_bot.output)
    yield shared_bot
    shared_bot.discord.faults.clear()
    print(shared_bot.output[logged:])
    assert shared_bot.discord.take_violations() == []
    assert not re.search("Traceback|Error at ", shared_bot.output[logged:])


async def together(*scenarios):
    async with asyncio.TaskGroup() as group:
        for scenario in scenarios:
            group.create_task(scenario)


@in_both_games
async def test_the_board_ends_up_right_whatever_its_requests_meet(game, bot):
    async def meet(method, **how):
        table = await Sitting(bot, game).start_with_ben()
        await table.settled()
        fault = table.break_board(method, **how)
        await table.decide()
        await eventually(lambda: fault.hits)
        await table.decide()
        await asyncio.sleep(fault.stall + 0.2)
        await table.settled()
        return table

    async def told_to_wait():
        table = await meet("PATCH", status=429, retry_after=2)
        statuses = [request.status for request in table.requests]
        refused, *later = table.requests[statuses.index(429) :]
        assert all(each.at - refused.at >= 2 for each in later)

    await together(
        told_to_wait(),
        meet("PATCH", status=500, times=2),
        meet("PATCH", status=503, takes_effect=True),
        meet("PATCH", status=429, code=30046),
        meet("PATCH", stall=2),
        # Long enough to be overtaken by a newer edit, and then to land on top of it.
        meet("PATCH", stall=8),
    )


@in_both_games
async def test_a_panel_catches_up_whatever_its_edits_meet(game, bot):
    async def meet(**how):
        table = Sitting(bot, game)
        ben = table.guild.add_member("Ben")
        await table.start(ben)
        await table.settled()
        answer = await table.press("hand")
        fault = bot.discord.faults.inject("PATCH", f"/webhooks/*/{answer.token}/*", **how)
        await table.press("leave:confirm", ben)
        await table.channel.until(lambda: table.told("Ben left"))
        assert fault.hits
        await table.decide()

    await together(meet(status=429), meet(status=500), meet(stall=1.5))


@in_both_games
async def test_a_post_that_is_retried_appears_once(game, bot):
    table = await Sitting(bot, game).start_with_ben()
    await table.settled()
    fault = table.break_board("POST", status=502, takes_effect=True)
    table.channel.delete_message(table.boards[0])
    await table.decide()
    await eventually(lambda: fault.hits)
    await table.decide()
    await table.settled()


@in_both_games
async def test_a_deleted_board_returns_and_a_buried_one_comes_down(game, bot):
    table = await Sitting(bot, game).start_with_ben()
    await table.settled()
    table.channel.delete_message(table.boards[0])
    await table.decide()
    await table.settled()

    table.channel.bury(table.ana)
    board = (await table.ana.slash(table.channel, f"{game} table")).message
    assert table.channel.is_at_bottom(board)
    await table.channel.until(lambda: table.ana.ephemerals(table.channel)[-1].id > board.id)
    await table.settled()
    assert table.boards == [board]

    cat = table.guild.add_member("Cat")
    assert not (await cat.slash(table.channel, f"{game} table")).message.ephemeral
    assert "a moment ago" in (await cat.slash(table.channel, f"{game} table")).message.text
    elsewhere = await cat.slash(table.guild.add_channel(), f"{game} table")
    assert "no table here" in elsewhere.message.text


@in_both_games
async def test_a_table_whose_channel_is_gone_closes_with_no_loss(game, bot):
    async def lose(how, **where):
        table = await Sitting(bot, game, **where).start()
        await table.decide()
        await table.settled()
        # A panel's edit that crossed with the loss would rightly be followed by a ping.
        await table.press("hand")
        sent = len(table.requests)
        how(table)
        retired = "SELECT 1 FROM tables WHERE id = ? AND live = 0"
        await eventually(lambda: table.records.rows(retired, table.id))
        assert (table.stored.ending, table.results) == ("unreachable", [])
        assert len(table.requests) == sent
        return table

    async def kicked():
        assert (await lose(lambda table: table.guild.kick_bot())).told("could no longer post")

    async def unannounced():
        table = await Sitting(bot, game).start_with_ben()
        await table.settled()
        fault = table.break_board(status=404, code=10003, times=None)
        await table.decide()
        await eventually(lambda: table.stored.ending == "unreachable")
        assert fault.hits == 1

    await together(
        lose(lambda table: table.channel.delete()),
        lose(lambda table: table.channel.parent.delete(), thread=True),
        kicked(),
        unannounced(),
    )


@in_both_games
async def test_an_outage_pauses_the_table_until_it_is_mended(game, bot):
    async def pause(table, why, refusal, mend):
        await table.channel.until(lambda: table.told(why), 20)
        assert table.stored.paused
        await asyncio.sleep(1)
        refused, moves = _refusals(table), table.records.moves(table.id)
        for action in ("hand", "up", "bid:3"):
            assert refusal in (await table.press(action)).message.text
        assert (_refusals(table), table.records.moves(table.id)) == (refused, moves)
        assert refused <= 3
        mend()
        await table.press("hand")
        await table.decide()
        await table.settled()
        assert not table.stored.paused

    async def hidden():
        table = await Sitting(bot, game).start_with_ben()
        await table.settled()
        table.channel.deny("view_channel")
        await table.decide()
        await pause(table, "no longer allowed", "View Channel", _allow(table, "view_channel"))

    async def muted():
        table = await Sitting(bot, game).start_with_ben()
        await table.settled()
        table.channel.deny("send_messages")
        table.channel.delete_message(table.boards[0])
        await table.decide()
        await pause(table, "no longer allowed", "Send Messages", _allow(table, "send_messages"))

    async def archived():
        table = await Sitting(bot, game, thread=True).start()
        await table.settled()
        table.channel.archive(locked=True)
        await pause(table, "thread is closed", "reopen the thread", table.channel.unarchive)

    await together(hidden(), muted(), archived())


def _refusals(table):
    return sum(request.status >= 400 and request.code != 10008 for request in table.requests)


def _allow(table, permission):
    return lambda: table.channel.allow(permission)


@in_both_games
async def test_a_board_gives_up_what_discord_objects_to(game, bot):
    async def pictures():
        table = await Sitting(bot, game).start_with_ben()
        table.channel.deny("attach_files")
        for _ in range(3):
            await table.decide()
            await table.settled()
        assert not table.stored.paused
        assert not table.boards[0].form.files
        assert _refusals(table) <= 1

    async def names():
        table = await Sitting(bot, game, name="Rudeword").start_with_ben()
        await table.settled()
        table.refuse_board(code=200000)
        await table.decide()
        await table.channel.until(lambda: any("Player 1" in b.text for b in table.boards), 20)
        assert "Rudeword" not in table.boards[-1].text

        table.refuse_board(code=200000, times=None)
        playing = asyncio.create_task(table.decide())
        await table.channel.until(lambda: table.told("AutoMod"), 20)
        playing.cancel()
        assert table.stored.paused

    await together(pictures(), names())


@in_both_games
async def test_my_hand_restores_a_lost_panel_and_a_dead_token_is_dropped(game, bot):
    table = Sitting(bot, game)
    ana, ben = table.ana, table.guild.add_member("Ben")
    await table.start(ben)
    ana.restart_client()
    await ana.tap(table.channel, "hand")
    assert ClickingPlayer(ana, table.channel).panel is not None

    # The loopback fails the test at any second use of a dead token.
    bot.discord.interactions.expire_tokens(ana)
    ana.restart_client()
    await ben.slash(table.channel, f"{game} stop")  # which changes her panel, whoever is on turn
    async with asyncio.TaskGroup() as group:
        playing = group.create_task(ClickingPlayer(ben, table.channel).play())
        await table.channel.until(lambda: any(ana.id in m.pinged for m in table.channel.messages))
        await ana.tap(table.channel, "hand")
        await table.decide()
        playing.cancel()


@in_both_games
async def test_of_two_at_once_one_succeeds_and_the_other_is_told(game, bot):
    table = Sitting(bot, game)
    people = [table.guild.add_member(name) for name in ("Ben", "Cat", "Dan", "Eve")]
    await table.open()
    for member in people[:2]:
        await table.press("join", member)
    await asyncio.gather(*(table.press("join", member) for member in people[2:]))
    seated = [table.stored.seat_of(member.id) is not None for member in people[2:]]
    told = [table.told("seats are taken", member) for member in people[2:]]
    assert sorted(zip(seated, told, strict=True)) == [(False, True), (True, False)]

    channel = table.guild.add_channel()
    starts = await asyncio.gather(*(each.slash(channel, f"{game} start") for each in people[:2]))
    lobby, refusal = sorted((each.message for each in starts), key=lambda each: each.ephemeral)
    assert channel.messages == [lobby]
    assert "already a table" in refusal.text


@in_both_games
async def test_hostile_names_ping_nobody_and_break_no_limit(game, bot):
    table = Sitting(bot, game, name="@everyone <@&1> @here")
    names = (f"<@{table.ana.id}>", "\u202e**_`||#\u2066[a](b)", "😀" * 16 + "Ｗ" * 16)
    people = [table.ana, *map(table.guild.add_member, names)]
    await table.start(*people[1:])
    players = [ClickingPlayer(each, table.channel, accepts=is_modest) for each in people]
    playing = [asyncio.create_task(player.play()) for player in players]
    await eventually(lambda: table.stored.match.progress.deals_scored, 60)
    for task in playing:
        task.cancel()
    await table.ana.slash(table.channel, f"{game} stop")
    await table.settled()
    shown = [each for member in people for each in member.sees(table.channel)]
    assert not [each for each in shown if each.pinged]
    assert not [
        each for each in shown if re.search(r"@everyone|@here|<@[\d&]|\u202e|\|\|", each.text)
    ]


@in_both_games
async def test_a_forged_ancient_or_foreign_id_is_refused_in_private(game, bot):
    table, abroad = await Sitting(bot, game).start(), await Sitting(bot, game).start()
    await together(table.settled(), abroad.settled())
    before, stranger = (table.stored, abroad.stored), table.guild.add_member("Mal")
    step = table.choice()[1].split(":")[2]
    for member, custom_id in [
        (table.ana, "nonsense"),
        (table.ana, "fh:::"),
        (table.ana, "fh:0123456789abcdef:0:hand"),
        (table.ana, f"fh:{table.id}:{step}:cheat"),
        (table.ana, f"fh:{table.id}:{step}:play:ZZ"),
        (table.ana, f"fh:{table.id}:{'9' * 60}:up"),
        (table.ana, f"fh:{abroad.id}:0:hand"),
        (table.ana, "fhx:'; DROP TABLE tables; --"),
        (stranger, table.choice()[1]),
        (stranger, f"fh:{table.id}:0:leave:confirm"),
    ]:
        assert (await member.press_raw(table.channel, custom_id)).message.ephemeral
    assert (table.stored, abroad.stored) == before


@in_both_games
async def test_one_member_cannot_crowd_the_others_out(game, bot):
    table = await Sitting(bot, game).start()
    neighbour = await Sitting(bot, game, guild=table.guild).start()
    presses = await asyncio.gather(*(table.press("hand") for _ in range(60)))
    refused = [press for press in presses if "20 presses in a row" in press.message.text]
    assert 25 <= len(refused) <= 45
    assert all(press.message.ephemeral for press in refused)
    await neighbour.decide()

    hog = table.guild.add_member("Hog")
    starts = [await hog.slash(table.guild.add_channel(), f"{game} start") for _ in range(6)]
    assert [start.message.ephemeral for start in starts] == [False] * 5 + [True]
    assert "5 tables" in starts[-1].message.text


@in_both_games
async def test_a_fast_player_is_never_refused(game, bot):
    table = await Sitting(bot, game).start(target=SHORTEST[game])
    await ClickingPlayer(table.ana, table.channel, seed=2).play()
    assert table.stored.ending == "won"
    assert not table.told("too fast")


async def _refused_while(bot, failing):
    tables = [await Sitting(bot, game).start() for game in SHORTEST]
    for table in tables:
        await table.settled()
    before = [table.stored for table in tables]
    with failing(tables[0].records):
        for table in tables:
            await table.ana.click(*table.choice())
            await table.channel.until(lambda table=table: table.told("nothing has changed"))
    assert [table.stored for table in tables] == before
    for table in tables:
        await table.decide()
        await table.settled()


async def test_a_locked_database_refuses_the_move(bot):
    @contextmanager
    def locked(records):
        with records.connect() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    await _refused_while(bot, locked)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
async def test_a_full_disk_refuses_the_move(bot):
    @contextmanager
    def full(_):
        process = psutil.Process(bot.pid)
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

    await _refused_while(bot, full)


async def test_a_second_process_refuses_to_start(bot):
    async with BotProcess(bot.discord, bot.directory) as second:
        await second.launch()
        assert await second.wait_for_exit(30) != 0
    assert "Another Fourhand is using the database" in second.output
    assert bot.discord.gateway.identifies == 1
