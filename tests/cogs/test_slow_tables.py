"""A move a day: the bot finds the thread, keeps the lobby open and calls each player."""

import discord

from engine.table.state import DAY_SECONDS


def offered(page):
    return [option["label"] for option in page.controls["clock"]["options"]]


async def test_a_move_a_day_takes_the_lobby_and_its_players_to_a_thread(room):
    await room.ana.command("hazari start")
    call = await room.ana.press("call")
    await room.ben.press("join", call)
    page = await room.ana.press("options")
    assert offered(page) == ["Pace: live", "Pace: relaxed", "Pace: a move a day"]
    await room.ana.choose("clock", str(DAY_SECONDS))
    [thread] = room.channel.threads
    assert f"<#{thread.id}>" in page.text
    assert f"<@{room.ben.id}>" in room.ben.screens[-1].text
    assert (room.table, room.ben.board) == (None, None)

    await room.restart()
    await room.wait(23 * 3600)
    assert f"<#{thread.id}>" in (await room.cleo.press("join", call)).text
    assert "Cleo" in room.ana.at(thread).board.text
    assert "start" in (await room.dev.command("spades start")).actions
    await room.wait(DAY_SECONDS + 1)
    assert room.bot.tables.in_channel(thread.id) is None


async def test_clock_opens_the_thread_and_forced_cards_and_pings_need_nobody(room):
    await room.ana.command("spades start", clock=DAY_SECONDS, level="easy")
    [thread] = room.channel.threads
    ana = room.ana.at(thread)
    await ana.press("start")
    table = room.bot.tables.in_channel(thread.id)
    await room.wait(121)
    assert any(f"<@{ana.id}>" in screen.text for screen in ana.screens)
    while room.bot.tables.latest(table).match.progress.deals_scored == 0:
        assert len(ana.panel.moves) > 1 or ana.panel.moves == ["look"]
        await ana.move()
    moves = await room.store.tables.moves(table.id)
    assert any((move.seat, move.mover) == (0, "table") for move in moves)


async def test_where_no_thread_can_be_had_a_day_is_not_offered_and_clock_says_why(room):
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = room.guild.create_text_channel("plain", overwrites={room.bot.user: no_threads})
    ana = room.ana.at(channel)
    assert "Create Public Threads" in (await ana.command("hazari start", clock=3600)).text
    await ana.command("hazari start", clock=45)
    page = await ana.press("options")
    assert offered(page) == ["45 seconds a move", "Pace: live", "Pace: relaxed"]
