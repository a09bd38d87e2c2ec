"""The end of a daily deal: par, the streak, sharing, Review, and the day after."""

import re

import pytest

from bot.ui.kit.figures import result_text
from engine.challenge.dealing import answer
from engine.games import GAMES
from engine.table.daily import day_of, week_to
from engine.table.state import DAY_SECONDS


async def play(person, game="hazari"):
    await person.command("daily", game=game)
    await person.press(f"daily-play:{game}")
    while await person.move():
        pass
    return person.panel


def today(room):
    return day_of(room.bot.clock.now())


@pytest.mark.parametrize("game", GAMES)
async def test_par_is_what_the_experts_own_moves_score(room, game):
    await room.ana.command("daily", game=game)
    await room.ana.press(f"daily-play:{game}")
    while tables := room.bot.tables.in_guild(room.guild.id):
        [table] = tables
        step = table.match.progress.steps[0]
        move = answer(table.engine, table.match.state, 0, table.daily.computers)
        actions = [move.replace("up:", "split:"), "up"] if move.startswith("up:") else [move]
        for action in actions:
            await room.ana.press_id(f"fh:{table.id}:{step}:{action}", room.ana.panel)
    result = result_text(table.daily.par)
    par = f"The expert: {result}"
    assert f"Your result: **{result}**" in room.ana.panel.text
    assert par in room.ana.panel.text
    for person in (room.ben, room.ana):
        public = await person.command("daily", game=game)
        assert "The expert" not in public.text
        assert "**" not in public.text
        assert (par in (await person.press(f"daily:{game}", public)).text) == (person is room.ana)
    await room.wait(DAY_SECONDS)
    await room.ben.command("daily", game=game)
    assert par in (await room.ben.press(f"daily:{game}:{today(room) - 1}")).text


async def test_a_streak_counts_finished_days_in_a_row(room):
    streaks = []
    for days in (1, 1, 2, 0):
        streaks += re.findall(r"-# Streak: (\d)", (await play(room.ana)).text)
        await room.wait(days * DAY_SECONDS)
    assert streaks == ["1", "2", "3", "1"]
    assert "Streak: 1 day" in (await play(room.ben)).text


async def test_the_shared_line_has_no_card_and_no_score(room):
    await play(room.ana)
    shared = await room.ana.press(f"daily-share:hazari:{today(room)}")
    assert not shared.private
    name, line, grade = shared.text.splitlines()
    assert name == "**Ana**"
    assert re.fullmatch(r"Daily deal: Hazari · [\d-]{10} · Streak: 1 day", line)
    assert re.fullmatch(r"Gave away about \*\*\d+\*\* points? against the expert", grade)
    assert shared.actions == ["daily-play:hazari"]
    await room.ana.press(f"daily-share:hazari:{today(room)}")
    assert [screen.text for screen in room.ben.screens].count(shared.text) == 1
    refusal = await room.ben.press_id(f"fhx:daily-share:hazari:{today(room)}", shared)
    assert "not finished" in refusal.text


async def test_review_opens_at_once_and_only_for_whoever_has_finished(room):
    await play(room.ana, "spades")
    assert "review:1:hands" in (await room.ana.press("review:match")).actions
    board = await room.ana.command("daily")
    review = f"daily-review:spades:{today(room)}"
    assert "not finished" in (await room.ben.press(review)).text
    assert "review:1:hands" in (await room.ana.press(review, board)).actions


async def test_scores_after_midnight_are_those_of_the_day_that_was_played(room):
    panel, played = await play(room.ana), today(room)
    await room.wait(DAY_SECONDS)
    board = await room.ana.press(f"daily:hazari:{played}", panel)
    assert "Ana" in board.text
    assert "Closed" in board.text
    assert f"daily:spades:{played}" in board.actions


@pytest.mark.parametrize("finished", [False, True])
async def test_after_erase_it_says_that_the_go_was_had(room, finished):
    await room.ana.command("daily", game="hazari")
    await room.ana.press("daily-play:hazari")
    if finished:
        await room.ana.move()
    await room.ana.command("privacy")
    await room.ana.press("privacy-erase")
    await room.ana.press("privacy-erase:confirm")
    assert not any("day ended" in screen.text for screen in room.ana.screens)
    assert "before you erased your data" in (await room.ana.press("daily-play:hazari")).text


async def test_a_regular_gets_no_tips_and_a_day_that_nobody_played_says_so(room):
    await play(room.ana)
    await room.wait(2 * DAY_SECONDS)
    await room.ana.command("daily", game="hazari")
    assert "Nobody finished" in (await room.ana.press(f"daily:hazari:{today(room) - 1}")).text
    for person, tipped in ((room.ana, False), (room.ben, True)):
        await person.press("daily-play:hazari")
        assert ("New to this?" in person.panel.text) == tipped


async def test_the_week_leaves_today_out_in_public_and_for_whoever_has_yet_to_play(room):
    if len(week_to(today(room))) == 7:
        await room.wait(DAY_SECONDS)
    await play(room.ana)
    await room.wait(DAY_SECONDS)
    await play(room.ana)
    await play(room.ben)
    public = await room.ana.command("daily", game="hazari")
    assert public.text.splitlines()[-1] == "`1` Ana · **10%** · 1 day"
    assert (await room.cleo.press("daily-week:hazari", public)).text.endswith("**10%** · 1 day")
    assert (await room.ben.press("daily-week:hazari", public)).text.splitlines()[-2:] == [
        "`1` Ana · **20%** · 2 days",
        "`2` Ben · **10%** · 1 day",
    ]
