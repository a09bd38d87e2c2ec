"""Opening a table, taking seats, leaving, stopping and the rematch."""

import asyncio
import re

import discord
import pytest

from engine.games import GAMES
from engine.shuffle import commitment


def hashes(screen):
    return re.findall(r"\b[0-9a-f]{64}\b", screen.text)


async def test_the_lobby_seats_people_on_the_team_they_choose(room):
    lobby = await room.ana.command("spades start", target=250, clock=45, timeout="forfeit")
    assert not lobby.private
    assert all(fact in lobby.text for fact in ("Ana", "to 250", "45 seconds", "loses the match"))
    await room.ben.press("join:0")
    assert "join:0" not in room.cleo.board.actions
    await room.ben.press("join:1")
    assert [seat.member and seat.member.name for seat in room.table.seats] == [
        "Ana",
        "Ben",
        None,
        None,
    ]


async def test_any_seated_player_starts_and_each_gets_a_panel_unasked(room):
    await room.ana.command("spades start", level="normal")
    await room.ben.press("join:1")
    await room.cleo.press("join:0")
    assert "Join" in (await room.dev.press("start")).text
    await room.ana.press("leave")
    await room.ben.press("start")
    assert [bool(person.panel) for person in room.four] == [False, True, True, False]
    assert "look" in room.cleo.panel.actions


async def test_a_second_start_links_to_the_first(room):
    first = await room.ana.command("spades start")
    refusal = await room.ben.command("hazari start")
    assert refusal.private
    assert f"/{room.channel.id}/{first.id}" in refusal.text


async def test_a_missing_permission_is_named(room):
    overwrites = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    overwrites[room.ana.actor] = discord.PermissionOverwrite(send_messages=True)
    closed = room.guild.create_text_channel("news", overwrites=overwrites)
    refusal = await room.ana.at(closed).command("spades start")
    assert refusal.private
    assert "Send Messages" in refusal.text
    assert len(room.bot.tables) == 0


async def test_a_slow_clock_needs_a_thread(room):
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    refusal = (await room.ana.command("spades start", clock=301)).text
    assert ("as many open threads" in refusal, "needs a thread" in refusal) == (True, True)


async def test_a_quiet_lobby_closes_and_frees_the_channel(room):
    lobby = await room.ana.command("spades start")
    await room.wait(14 * 60)
    await room.ben.press("join:1")
    await room.wait(14 * 60)
    assert room.table is not None
    await room.wait(61)
    assert (room.table, lobby.actions) == (None, [])
    assert "nobody started it" in lobby.text


async def test_leaving_a_match_asks_first_and_a_computer_takes_the_seat(room):
    await room.start("spades", room.ana, room.ben)
    question = await room.ben.command("spades leave")
    assert room.table.seats[1].present
    await room.ben.press("leave:confirm", question)
    assert "Ben left" in room.ana.panel.text
    assert "A computer has your seat" in (await room.ben.press("hand", room.ben.board)).text
    await room.play(until=lambda: room.table.match.progress.deal == 2)


async def test_stop_needs_the_players_or_a_moderator(room):
    await room.start("spades", room.ana, room.ben)
    assert "Manage Messages" in (await room.cleo.command("spades stop")).text
    assert "Ben" in (await room.ana.command("spades stop")).text
    assert "Ana wants to stop" in room.ben.panel.text
    await room.person("Mod", manage_messages=True).command("spades stop")
    assert "nobody wins" in room.ana.board.text
    assert "no table here" in (await room.ana.command("spades leave")).text


@pytest.mark.parametrize("game", GAMES)
async def test_the_seed_is_committed_before_its_salt_even_in_a_rematch(room, game):
    assert not hashes(await room.ana.command(f"{game} start", level="normal"))
    [promised] = hashes(await room.ana.press("options"))
    assert hashes(await room.ana.press("shuffle")) == [promised]
    await room.ana.press("start")
    assert hashes(await room.ana.press("more")) == [promised]
    await room.ana.command(f"{game} stop")
    finished = room.ana.board
    assert not hashes(finished)
    shown, seed, promised_next = hashes(await room.ana.press("shuffle", finished))
    assert commitment(seed) == shown == promised

    await room.ana.press("rematch", finished)
    assert room.table.match is not None
    assert hashes(await room.ana.press("more")) == [promised_next]

    # That seed is public once the rematch ends, so the old button must not use it again.
    await room.ana.command(f"{game} stop")
    await room.ana.press("rematch", finished)
    assert room.table.match is None
    [another] = hashes(await room.ana.press("options", room.ana.board))
    assert another != promised_next


async def test_a_rematch_starts_when_everyone_has_asked_for_it(room):
    await room.start("spades", room.ana, room.ben)
    for person in (room.ana, room.ben):
        await person.command("spades stop")
    finished = room.ana.board
    assert "Only those who played" in (await room.cleo.press("rematch", finished)).text
    await room.ben.press("rematch", finished)
    assert room.table.match is None
    await room.ana.press("rematch", finished)
    assert [room.table.seat_of(person.id) for person in (room.ana, room.ben)] == [0, 1]
    assert "look" in room.ana.panel.actions
    assert "look" in room.ben.panel.actions


async def test_two_presses_of_rematch_at_once_seat_both(room, monkeypatch):
    await room.start("spades", room.ana, room.ben)
    for person in (room.ana, room.ben):
        await person.command("spades stop")
    finished, load, delays = room.ana.board, room.store.tables.load, [0, 1]

    async def slow_load(*arguments, **options):
        found = await load(*arguments, **options)
        await room.bot.clock.sleep(delays.pop(0) if delays else 0)
        return found

    async def patiently(lock, acquire=asyncio.Lock.acquire):
        return await room.env.external_wait(acquire(lock), reason="a lock")

    monkeypatch.setattr(room.store.tables, "load", slow_load)
    monkeypatch.setattr(asyncio.Lock, "acquire", patiently)
    for person in (room.ana, room.ben):
        await person.actor.click(
            finished.handle, custom_id=finished.controls["rematch"]["custom_id"]
        )
    await room.wait(1.5)
    assert sum(seat.held for seat in room.table.seats) == 2


async def test_a_table_in_another_channel_is_pointed_to_and_can_be_left(room):
    await room.ana.command("spades start")
    elsewhere = room.ana.at(room.guild.create_text_channel("chat"))
    assert f"<#{room.channel.id}>" in (await elsewhere.command("spades stop")).text
    await elsewhere.command("spades leave")
    assert room.table is None
