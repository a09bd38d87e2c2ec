"""The turn clock: pings, both timeout policies, being away, and the pause."""

import asyncio

import pytest

from engine.games import GAMES


def pings(person):
    return [screen for screen in person.screens if f"<@{person.id}>" in screen.text]


async def moves(room):
    return await room.store.tables.moves(room.table.id)


async def test_one_ping_at_half_the_clock_is_removed_by_the_move(room):
    await room.start("spades", timeout="cover")
    await room.wait(14)
    assert not pings(room.ana)
    await room.wait(12)
    [ping] = pings(room.ana)
    assert ping.actions == ["hand"]
    await room.ana.press("look")
    assert len(pings(room.ana)) == 1
    await room.ana.move()
    assert not pings(room.ana)


async def test_a_player_with_no_live_token_is_pinged_at_once_with_a_whole_clock(room):
    await room.start("spades", timeout="cover")
    await room.wait(10)
    await room.restart(down_for=600)
    assert len(pings(room.ana)) == 1
    await room.wait(29)
    assert room.table.seats[0].misses == 0
    await room.wait(2)
    assert room.table.seats[0].misses == 1


@pytest.mark.parametrize("game", GAMES)
async def test_cover_makes_the_move_and_two_misses_pause_until_a_press(room, game):
    await room.start(game, clock=20, target=1000)
    await room.wait(21)
    assert "a move was made for you" in room.ana.panel.text
    assert {move.mover for move in await moves(room) if move.seat == 0} == {"clock"}
    await room.wait(21)
    assert "Paused" in room.ana.board.text
    made = len(await moves(room))
    await room.wait(10 * 60)
    assert len(await moves(room)) == made
    assert (await room.ana.press("hand", room.ana.board)) is not None
    assert room.ana.panel.moves
    assert "Paused" not in room.ana.board.text


async def test_an_away_seat_is_played_without_waiting_while_others_are_there(room):
    await room.start("spades", room.ana, room.ben)
    while room.table.seats[1].presence != "away":
        await room.ana.move() or await room.wait(31)
    await room.play(until=lambda: room.table.match.progress.deal == 2)
    assert "Ben is away" in room.ana.panel.text
    await room.ben.press("hand")
    assert room.table.seats[1].present


async def test_a_paused_table_closes_after_half_an_hour_with_a_loss(room):
    await room.start("spades", timeout="cover")
    await room.wait(62 + 30 * 60)
    assert room.table is None
    assert "0 wins" in (await room.ana.command("leaderboard")).text


async def test_forfeit_ends_a_spades_match_at_once(room):
    await room.start("spades", timeout="forfeit")
    await room.wait(31)
    assert "Bo & Dee win" in room.ana.board.text
    assert "Ana ran out of time" in room.ana.board.text


async def test_a_click_after_the_timer_changes_nothing(room):
    await room.start("spades", timeout="cover")
    panel = await room.ana.press("look")
    late = panel.controls["bid:nil"]["custom_id"]
    await room.wait(31)
    before = room.table
    assert (await room.ana.press_id(late, panel)).moves
    assert room.table is before


async def test_a_timer_that_is_due_while_a_click_holds_the_lock_changes_nothing(room, monkeypatch):
    await room.start("spades", timeout="cover")
    await room.ana.press("look")
    await room.wait(20)
    save, started = room.store.tables.save, []

    async def slow_save(*arguments):
        if not started:
            started.append(room.bot.clock.now())
            await room.bot.clock.sleep(15)
        return await save(*arguments)

    class PatientLock(asyncio.Lock):
        async def acquire(self):
            return await room.env.external_wait(super().acquire(), reason="the table's lock")

    monkeypatch.setattr(room.store.tables, "save", slow_save)
    monkeypatch.setattr(room.bot.tables._by_id[room.table.id], "_lock", PatientLock())
    await room.ana.press("bid:2")
    assert started[0] < room.table.seats[0].turn.deadline < started[0] + 15
    await room.wait(16)
    own = [(move.text, move.mover) for move in await moves(room) if move.seat == 0]
    assert own == [("look", "person"), ("bid:2", "person")]
    assert room.table.seats[0].misses == 0


async def test_the_ping_waits_while_a_player_is_arranging(room):
    await room.start("hazari", clock=90)
    for wait in (40, 10, 10):
        await room.wait(wait)
        await room.ana.press(next(a for a in room.ana.panel.actions if a.startswith("pick:")))
    assert not pings(room.ana)
    await room.wait(16)
    assert len(pings(room.ana)) == 1


@pytest.mark.parametrize("early", [False, True])
async def test_a_break_takes_the_ping_away_and_its_end_brings_a_true_one(room, early):
    await room.start("hazari", room.ana, room.ben, clock=30)
    await room.wait(22)
    assert pings(room.ana)
    await room.ben.press("break")
    await room.wait(60 if early else 179)
    assert not pings(room.ana)
    await (room.ben.press("up") if early else room.wait(2))
    [ping] = pings(room.ana)
    assert f"<t:{round(room.table.seats[0].turn.deadline)}:R>" in ping.text


async def test_an_away_player_is_told_the_cost_and_an_up_taken_back_is_no_miss(room):
    await room.start("hazari", room.ana, room.ben, clock=30)
    for warned in ("may lose", "You lose if you are away at the end"):
        await room.ben.press("up")
        await room.wait(31)
        assert warned in room.ana.panel.text
    assert room.table.seats[0].covered == 3
    await room.ana.press("hand", room.ana.panel)
    assert room.table.seats[0].covered == 2
    for action in ("up", "down"):
        await room.ana.press(action)
        assert room.table.seats[0].covered == 2
