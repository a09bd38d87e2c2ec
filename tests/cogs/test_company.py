"""Taking over a seat, invitations, and the daily deal."""

import pytest

from engine.games import GAMES
from engine.table.kinds import daily_id
from engine.table.state import DAY_SECONDS


def deal(room, number):
    return lambda: room.table.match.progress.deal == number


async def test_a_bystander_plays_from_the_next_deal_unrated_once_all_agree(room):
    await room.start("hazari", room.ana, room.ben)
    await room.cleo.press("sit")
    await room.cleo.press("sit:3")
    assert "no seat" in (await room.cleo.press(f"admit:{room.cleo.id}")).text
    await room.ana.press(f"admit:{room.cleo.id}")
    await room.play(room.ana, room.ben, until=deal(room, 2))
    assert room.table.seat_of(room.cleo.id) is None

    await room.ben.press(f"admit:{room.cleo.id}", room.ben.board)
    assert room.table.seat_of(room.cleo.id) is None
    await room.play(room.ana, room.ben, until=deal(room, 3))
    assert f"<@{room.cleo.id}>" in room.cleo.screens[-1].text
    assert "up" in (await room.cleo.press("hand")).actions
    await room.play(room.ana, room.ben, room.cleo)
    assert "Cleo: this match was unrated" in room.ana.board.text
    assert "Ana: rating" in room.ana.board.text


@pytest.mark.parametrize(("seat", "opponent"), [(1, True), (2, False)])
async def test_the_question_says_what_a_yes_costs_and_the_asker_what_to_expect(
    room, seat, opponent
):
    await room.start("spades")
    await room.ben.press("sit")
    await room.ben.press(f"sit:{seat}")
    for screen in (room.ana.panel, room.ana.board):
        assert ("earns no rating" in screen.text) == opponent
        assert "no longer wait for you" in screen.text
    await room.ana.press(f"admit:{room.ben.id}")
    assert "yours from the next deal" in (await room.ben.press("hand")).text


async def test_one_no_ends_a_request_and_nobody_asks_twice(room):
    await room.start("spades")
    await room.ben.press("sit")
    await room.ben.press("sit:2")
    assert f"admit:{room.ben.id}" not in (await room.ana.press(f"decline:{room.ben.id}")).controls
    assert "declined your request" in room.ben.screens[-1].text
    assert f"no to a seat for <@{room.ben.id}>" in room.ben.board.text
    assert "declined your request" in (await room.ben.press("sit")).text
    await room.play(until=lambda: room.table.match.progress.deal == 2)
    assert "asked once" in (await room.ben.press("sit")).text


async def test_an_old_yes_admits_nobody_else_and_a_promised_seat_lasts_into_the_rematch(room):
    await room.start("spades")
    await room.ben.press("sit")
    await room.ben.press("sit:2")
    old_yes = room.ana.panel.controls[f"admit:{room.ben.id}"]["custom_id"]
    await room.ana.press(f"decline:{room.ben.id}")
    await room.cleo.press("sit")
    await room.cleo.press("sit:2")
    await room.ana.press_id(old_yes, room.ana.panel)
    await room.ana.press(f"admit:{room.cleo.id}")

    await room.ana.command("spades stop")
    finished = room.ana.board
    await room.cleo.press("rematch", finished)
    await room.ana.press("rematch", finished)
    assert (room.table.seat_of(room.cleo.id), room.table.match is not None) == (2, True)


async def test_only_invited_members_sit_down(room):
    await room.ana.command("spades start", invite=room.ben.actor, level="normal")
    assert "by invitation" in (await room.cleo.press("join:1")).text
    await room.ben.press("join:1")
    await room.ben.press("options")
    await room.ben.choose("invite", room.cleo.actor)
    await room.cleo.press("join:0")
    await room.cleo.press("start")
    assert sum(seat.held for seat in room.table.seats) == 3
    assert "by invitation" in (await room.dev.press("sit")).text


async def play_daily(person, game):
    """Returns every panel's buttons, in order."""
    await person.command("daily", game=game)
    await person.press(f"daily-play:{game}")
    seen = []
    while person.panel and person.panel.moves:
        seen.append(list(person.panel.controls))
        await person.move()
    return seen


@pytest.mark.parametrize("game", GAMES)
async def test_everyone_gets_the_same_deal_and_computers_once_in_private(room, game):
    await room.cleo.command("spades start")
    first = await play_daily(room.ana, game)
    await room.restart()
    assert await play_daily(room.ben, game) == first
    assert await play_daily(room.another_server().ana, game) != first

    again = await room.ana.press(f"daily-play:{game}")
    assert "Your result" in again.text
    assert not again.moves
    assert "Finished: Ana, Ben" in (await room.dev.command("daily", game=game)).text
    board = await room.ana.press(f"daily:{game}")
    assert [line[:3] for line in board.text.splitlines()[-3:-1]] == ["`1`", "`1`"]
    assert all("Daily deal:" in s.text or "Spades table" in s.text for s in room.dev.screens)
    assert "Nobody" in (await room.ana.command("leaderboard", game=game)).text


async def test_a_daily_deal_is_resumed_and_others_can_review_it_only_when_the_day_ends(room):
    await room.ben.command("daily")
    await room.ben.press("daily-play:spades")
    await room.ben.press("look")
    assert "hint" not in (await room.ben.press("more")).controls
    await room.ben.press("hand")
    await room.restart()
    assert "bid:1" in (await room.ben.press("daily-play:spades")).actions

    await play_daily(room.ana, "spades")
    today = int(room.bot.clock.now() // DAY_SECONDS)
    deal = await room.store.challenges.load(room.guild.id, daily_id(room.guild.id, "spades", today))
    early = f"fh:{deal.entrant(room.ana.id).goes[0].table}:0:review:"
    for what in ("1", "1:hands", "match"):
        refusal = await room.cleo.press_id(early + what, room.cleo.screens[0])
        assert "Until the day ends" in refusal.text

    await room.wait(DAY_SECONDS)
    assert len(room.bot.tables) == 0
    await room.ana.command("daily")
    assert "Ben" not in (await room.ana.press(f"daily:spades:{today}")).text
    await room.ana.press(f"daily-review:spades:{today}")
    assert "in review" in (await room.ana.press("review:1:hands")).text
