"""Limits under simultaneous presses, coming back, and lines that must stay true."""

import asyncio

import pytest

from bot.actions.caller import Caller, Place
from bot.actions.opening import Wishes
from engine.errors import Refused
from engine.table.state import Member
from tests.cogs.organising import Night


def caller_at(room, person, channel):
    place = Place(room.guild.id, channel.id)
    return Caller(Member(person.id, person.actor.name), place)


async def at_once(room, *doings):
    async def together():
        return await asyncio.gather(*doings, return_exceptions=True)

    outcomes = await room.as_the_bot(together())
    return sorted(each.code if isinstance(each, Refused) else "ok" for each in outcomes)


@pytest.mark.parametrize("door", ["join", "start", "take over", "a mix"])
async def test_eight_presses_at_once_give_five_seats(room, door):
    actions, doings = room.bot.actions, []
    for number in range(8):
        channel = room.guild.create_text_channel(f"table-{number}")
        ana, host = caller_at(room, room.ana, channel), room.person(f"Host{number}").at(channel)
        way = ("join", "start", "take over")[number % 3] if door == "a mix" else door
        if way == "start":
            doings.append(actions.opening.lobby(ana, "hazari", Wishes()))
            continue
        await host.command("hazari start", level="easy")
        if way == "take over":
            await host.press("start")
        table = room.bot.tables.in_channel(channel.id)
        sit = actions.playing.ask_for_seat
        doings.append(actions.lobbies.join(ana, table) if way == "join" else sit(ana, table, 1))
    assert await at_once(room, *doings) == ["ok"] * 5 + ["too-many-tables"] * 3


async def test_eight_starts_at_once_open_five_threads(room):
    settings = await room.store.servers.change(
        room.guild.id, lambda s: s.model_copy(update={"threads": True})
    )
    ana = caller_at(room, room.ana, room.channel)
    ana = ana._replace(place=ana.place._replace(settings=settings, takes_threads=True))
    starts = (room.bot.actions.opening.lobby(ana, "hazari", Wishes()) for _ in range(8))
    assert await at_once(room, *starts) == ["ok"] * 5 + ["too-many-tables"] * 3
    assert len(room.channel.threads) == 5


async def test_a_restart_allows_no_second_call_or_invitation(room):
    await room.ana.command("hazari start", partner=room.ben.actor)
    await room.ana.press("call")
    await room.restart(down_for=60)
    assert "last ten minutes" in (await room.ana.press("call")).text
    await room.ana.command("hazari leave")
    await room.ana.command("hazari start", partner=room.ben.actor)
    assert "so not again" in room.ana.screens[-1].text
    await room.wait(541)
    assert "needs players" in (await room.ana.press("call")).text


async def test_a_hand_opened_from_the_events_message_follows_its_match(room):
    night = await Night.create(room, "spades", "night", 4, rounds=1, deals=1)
    await night.press(night.organiser, "begin")
    for person in night.people:
        await person.press("hand", await night.press(person, "table"))
    await room.wait(1)
    while "table" not in night.people[0].panel.actions:
        assert any([await person.move() for person in night.people]), night.people[0].panel
    assert (await night.event()).closing == "finished"
    assert [each.id for each in room.ana.screens] == [
        each.id for each in room.ana.screens if "hand" not in each.actions
    ], "the board and the pings stay in the thread"


async def test_only_one_hand_stays_on_screen_wherever_each_was_opened(room):
    night = await Night.create(room, "hazari", "night", 2, rounds=1, deals=1)
    await night.press(night.organiser, "begin")
    [[in_thread, _]] = await night.tables()
    outside = in_thread.at(room.channel)
    page = await night.press(outside, "table")
    await in_thread.press("hand")
    await outside.press("hand", page)
    assert (in_thread.panel, "up" in outside.panel.actions) == (None, True)
    await in_thread.press("hand")
    assert (outside.panel, "up" in in_thread.panel.actions) == (None, True)


async def test_coming_back_takes_back_the_up_that_was_called_for_them(room):
    await room.start("hazari", room.ana, room.ben, level="easy")
    for _ in range(2):
        await room.ben.press("up")
        await room.wait(91)
    assert (room.table.seats[0].presence, room.table.seats[0].covered) == ("away", 3)
    panel = await room.ana.press("hand", room.ana.panel)
    assert "up" in panel.actions
    assert "over a quarter of your moves. If" not in panel.text
    assert room.table.seats[0].covered == 2
    await room.restart()
    assert "up" in (await room.ana.press("hand")).actions


async def test_at_instant_speed_the_second_tap_of_up_plays_nothing(room):
    await room.restart(pace=1)
    await room.ana.command("preferences")
    await room.ana.choose("prefer-speed", "instant")
    await room.start("hazari", level="easy")
    table, shown = room.table, []
    publish = room.bot.publisher._also_tell
    room.bot.publisher._also_tell = lambda t: (shown.append(t), publish(t))
    await room.ana.press("up")
    await room.wait(5)
    called = next(each for each in shown if each.match.last.mover == "person")
    dealt = next(each for each in shown if each.match.progress.deal == 2)
    assert (table.match.progress.deal, dealt.moved_at - called.moved_at >= 1) == (1, True)


async def test_a_held_seat_is_not_free_and_its_line_goes_with_the_hold(room):
    await room.ana.command("spades start", partner=room.ben.actor)
    call = await room.ana.press("call")
    assert "2 seats left" in call.text
    assert "2 seats free" in (await room.dev.command("tables")).text
    assert "is held" in room.ana.board.text
    await room.wait(121)
    assert "3 seats left" in call.text
    assert "is held" not in room.ana.board.text


async def test_tables_calls_no_invitation_free_and_gives_an_events_game_and_start(room):
    await room.ana.command("spades start", invite=room.ben.actor)
    await Night.create(room, "hazari", "night", 0, starts="in 2h", name="Fridays")
    listed = (await room.dev.command("tables")).text
    assert ("by invitation" in listed, "free" in listed) == (True, False)
    assert "Hazari · <t:" in listed


async def test_a_lobby_that_called_closes_without_naming_a_wrong_time(room):
    lobby = await room.ana.command("spades start")
    await room.ana.press("call")
    await room.wait(3601)
    assert "closed because nobody started it" in lobby.text


async def test_a_paused_panel_has_the_button_that_it_names(room):
    await room.start("hazari", clock=10, level="easy")
    await room.wait(25)
    panel = room.ana.panel
    assert "Press **Resume**" in panel.text
    assert panel.controls["hand"]["label"] == "Resume"
    assert "Press **My hand**" in room.ana.board.text


async def test_resuming_in_a_taken_channel_gives_one_direction_that_works(room):
    await room.start("hazari", level="easy")
    await room.wait(91)
    panel = room.ana.panel
    await room.ben.command("spades start")
    await room.ana.press("hand", panel)
    answers = panel, await room.ana.command("hazari start")
    assert ["in a free channel" in each.text for each in answers] == [True, True]
    assert answers[1].actions == []
    elsewhere = room.ana.at(room.guild.create_text_channel("chat"))
    await elsewhere.command("hazari start")
    assert "up" in (await elsewhere.press("resume")).actions
