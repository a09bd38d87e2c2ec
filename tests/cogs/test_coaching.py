"""Hint and Review."""

import pytest

from engine.game import Hint
from engine.games import GAMES
from engine.table.play import press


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
    result = room.ana.board.text
    assert ("Ana: this match was unrated" in result) == ("Ana & Cy win" in result)
    assert "1 match" in (await room.ana.command("leaderboard")).text


async def test_a_hint_that_comes_after_the_move_is_not_shown_and_costs_nothing(room, monkeypatch):
    await room.start("spades", target=100)
    await room.ana.press("look")
    await room.ana.press("hint")
    hint = room.bot.thinker.hint

    async def overtaken(table, seat):
        found, step = await hint(table, seat), table.match.progress.steps[seat]
        member = table.seats[seat].member.id
        await room.bot.tables.change(table, lambda t, now: press(t, member, step, "bid:3", now))
        return found

    monkeypatch.setattr(room.bot.thinker, "hint", overtaken)
    assert "💡" not in (await room.ana.press("hint:confirm")).text
    assert (room.table.seats[0].advice.hint, room.table.seats[0].rated) == (None, True)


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


async def play_badly(person, game):
    """A whole match of wild bids, or of splits with the first and last cards swapped."""
    await person.room.start(game, target=100 if game == "spades" else 360)
    while person.room.table is not None:
        actions = person.panel.actions
        if bids := [action for action in actions if action[4:].isdigit()]:
            await person.press(bids[-1])
            continue
        if picks := [action for action in actions if action.startswith("pick:")]:
            await person.press(picks[0])
            await person.press(picks[-1])
            if "fix" in person.panel.actions:
                await person.press("fix")
        await person.move()


@pytest.mark.parametrize("game", GAMES)
async def test_a_costly_decision_of_a_match_can_be_tried_again_in_private(room, game):
    await play_badly(room.ana, game)
    standings = (await room.ana.command("leaderboard", game=game)).text
    public = [screen.text for screen in room.ben.screens]
    review = await room.ana.press("review:match")
    tries = [action for action in review.actions if action.startswith("again:")]
    assert 1 <= len(tries) <= 3
    assert review.text.count("Better:" if game == "spades" else "would have won") == len(tries)

    await room.ana.press(tries[-1])
    [table] = room.bot.tables.in_guild(room.guild.id)
    source = await room.bot.tables.find(room.guild.id, table.practice.source)
    view = table.engine.view(table.match.state, 0)
    assert f"again:{table.match.progress.deal}:{table.engine.decision(view)}" == tries[-1]
    assert room.ana.panel.private
    assert "Practice" in room.ana.panel.text
    assert "took" not in room.ana.panel.text, "the deal before is no part of it"
    await room.restart()
    assert room.bot.tables.latest(table).match.state == table.match.state
    await room.ana.press("more")
    await room.ana.press("hand", room.ana.panel)
    while await room.ana.move():
        pass
    assert "It was only practice" in room.ana.panel.text
    assert len(room.bot.tables) == 0
    assert [screen.text for screen in room.ben.screens] == public
    assert (await room.ana.command("leaderboard", game=game)).text == standings

    again = await room.ana.press("review:match", room.ana.panel)
    assert tries[0] in again.actions
    for _ in range(2):
        await room.ana.press_id(f"fh:{source.id}:0:{tries[0]}", room.ana.board)
    assert len(room.bot.tables) == 1
    for person, action in (
        (room.ben, tries[0]),
        (room.ana, "again:99:0"),
        (room.ana, "again:1:77"),
    ):
        refusal = await person.press_id(f"fh:{source.id}:0:{action}", person.board)
        assert "no longer" in refusal.text
    watched = await room.ben.press("review:match")
    assert "in review" in watched.text
    assert not any(action.startswith("again") for action in watched.actions)


@pytest.mark.parametrize("game", GAMES)
async def test_a_review_blames_nobody_for_what_a_computer_played_for_them(room, game):
    await room.start(game, room.ana, room.ben, target=100 if game == "spades" else 360)
    await room.ben.command(f"{game} leave")
    await room.ben.press("leave:confirm")
    await room.play(room.ana)
    review = await room.ben.press("review:match")
    assert "in review" in review.text
    assert not any(action.startswith("again") for action in review.actions)
    assert "expert" not in review.text


async def test_a_match_in_progress_cannot_be_tried_again(room):
    await room.start("spades", target=1000)
    await room.play(until=lambda: room.table.match.progress.deal == 2)
    for action in ("again:1:0", "again:2:0", "review:match"):
        refusal = await room.ana.press_id(f"fh:{room.table.id}:0:{action}", room.ana.panel)
        assert "no longer" in refusal.text
    assert len(room.bot.tables) == 1


async def test_a_computer_partner_can_be_asked_why(room):
    await room.start("spades", target=1000, level="easy")
    assert "why" not in (await room.ana.press("more")).actions
    await room.ana.press("hand", room.ana.panel)
    for deal in range(2, 12):
        await room.play(until=lambda deal=deal: room.table.match.progress.deal == deal)
        page = await room.ana.press("why")
        if "Trick" in page.text:
            break
        assert "stands out" in page.text
        await room.ana.press("hand", page)
    assert "\nIt " in page.text
    assert (await room.ana.press("hand", page)).moves


async def test_why_can_still_be_asked_when_the_match_has_ended(room):
    await room.start("spades", target=100, level="easy")
    await room.play()
    review = await room.ana.press("review:match", room.ana.panel)
    review = await room.ana.press(next(a for a in review.actions if "review" in a), review)
    assert "Why did my partner" in (await room.ana.press("why", review)).text


async def test_a_second_press_of_hint_gives_the_same_hint(room, monkeypatch):
    await room.start("spades", target=100)
    await room.ana.press("look")
    hints = [Hint("bid:2", "close"), Hint("bid:3", "close")]

    async def wavering(*_):
        return hints.pop()

    monkeypatch.setattr(room.bot.thinker, "hint", wavering)
    await room.ana.press("hint")
    assert "💡 **Bid 3" in (await room.ana.press("hint:confirm")).text
    assert "💡 **Bid 3" in (await room.ana.press("hint")).text
