"""Hint and Review."""

import pytest

from engine.games import GAMES


async def test_a_hint_warns_first_then_gives_a_move_and_a_reason(room):
    await room.start("spades", target=100)
    await room.ana.press("look")
    assert "gain no rating" in (await room.ana.press("hint")).text
    assert room.table.seats[0].rated
    assert "💡 **Bid" in (await room.ana.press("hint:confirm")).text
    await room.ana.move()
    assert "💡" not in room.ana.panel.text
    await room.ana.press("hint")
    assert room.table.seats[0].advice.hint.action in room.ana.panel.moves
    assert "💡" not in room.ana.board.text

    await room.play()
    assert "Ana: this match was unrated" in room.ana.board.text
    assert "1 match" in (await room.ana.command("leaderboard")).text


async def test_before_show_cards_there_is_no_hint(room):
    await room.start("spades")
    assert "hint" not in (await room.ana.press("more")).controls


async def test_a_hazari_hint_is_taken_with_one_press(room):
    await room.start("hazari")
    picks = [action for action in room.ana.panel.actions if action.startswith("pick:")]
    for action in (picks[0], picks[-1], "hint", "hint:confirm"):
        panel = await room.ana.press(action)
    panel = await room.ana.press(next(a for a in panel.actions if a.startswith("split:")))
    assert "Press **Up**" in panel.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("option", [False, True])
async def test_with_several_people_hints_are_an_option_of_the_table(room, game, option):
    await room.start(game, room.ana, room.ben, hints=option)
    if "look" in room.ana.panel.actions:
        await room.ana.press("look")
    panel = await room.ana.press("more")
    assert ("hint" in panel.controls) == option
    forged = f"fh:{room.table.id}:{room.table.match.progress.steps[0]}:hint:confirm"
    assert ("Hints are off" in (await room.ana.press_id(forged, panel)).text) != option


async def test_review_is_private_and_finds_a_wild_bid(room):
    await room.start("spades", target=1000)
    await room.ana.press("look")
    await room.ana.press([move for move in room.ana.panel.moves if move[4:].isdigit()][-1])
    unscored = f"fh:{room.table.id}:0:review:1"
    assert "no longer" in (await room.ana.press_id(unscored, room.ana.board)).text
    await room.play(until=lambda: room.table.match.progress.deals_scored)

    review = await room.ana.press("review:1")
    assert review.private
    assert "The bidding" in review.text
    assert 1 <= review.text.count("Better:") <= 3
    first = review.text
    hands = await room.ana.press("review:1:hands")
    assert all(name in hands.text for name in ("Ana", "Bo", "Cy", "Dee"))
    await room.ana.press("hand", room.ana.panel)
    assert (await room.ana.press("review:1")).text == first
    watched = await room.ben.press_id(f"fh:{room.table.id}:0:review:1", room.ben.board)
    assert "in review" in watched.text
    assert "Better:" not in watched.text


async def test_a_review_stays_in_the_panel_and_says_when_the_turn_has_come(room):
    await room.start("spades", room.ana, room.ben, target=1000)
    await room.play(room.ana, room.ben, until=lambda: room.table.match.progress.deal == 2)
    await room.ana.press("review:1")
    while await room.ben.move():
        pass
    [panel] = [screen for screen in room.ana.screens if screen.private]
    assert "in review" in panel.text
    assert "It's your turn" in panel.text
    assert "look" in (await room.ana.press("hand", panel)).actions


async def test_a_refusal_appears_in_the_panel_that_was_pressed(room):
    await room.start("spades", room.ana, room.ben)
    panel = room.ana.panel
    answer = await room.ana.press_id(f"fh:{room.table.id}:0:review:7", panel)
    assert answer.id == panel.id
    assert "no longer" in answer.text
    assert "look" in answer.actions
    assert "no longer" not in (await room.ana.press("look")).text
