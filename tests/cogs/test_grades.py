"""The grade and the drills, by clicks."""

import json
import re
from types import SimpleNamespace

import pytest

from bot.grading import grader
from bot.grading.grader import Grader
from engine.grading.drills import stock
from engine.hazari.moves import split_move, up_move
from engine.table.state import DAY_SECONDS
from tests.cogs.databases import OnBothDatabases
from tests.cogs.test_challenges import challenge, erase


@pytest.fixture
def ungraded():
    """Every deal is graded here."""


@pytest.fixture
def graded(monkeypatch):
    """Each seat and deal that has been worked out, in order."""
    done, grade_deal = [], grader.grade_deal

    def noting(table, log, seat, deal):
        done.append((seat, deal))
        return grade_deal(table, log, seat, deal)

    monkeypatch.setattr(grader, "grade_deal", noting)
    return done


@pytest.fixture
def load(monkeypatch):
    state = SimpleNamespace(busy=False)
    monkeypatch.setattr(Grader, "has_time", property(lambda _: not state.busy))
    return state


async def split_badly(person):
    """Play a deal of Hazari with the worst split on the menu, and return its cost."""
    [table] = person.room.bot.tables.of_member(person.id)
    game, seat = table.engine, table.seat_of(person.id)
    view = game.view(table.match.state, seat)
    best = game.choose(view, "expert", None)
    costs = {split: game.price(view, up_move(split), best, None).cost for split in view.menu}
    worst, step = max(costs, key=costs.get), table.match.progress.steps[seat]
    await person.press_id(f"fh:{table.id}:{step}:{split_move(worst)}", person.panel)
    await person.press("up")
    return costs[worst]


async def bad_match(room):
    await room.start("hazari", target=500)
    costs = []
    while room.table:
        costs.append(await split_badly(room.ana))
    return costs


async def exported(person):
    [file] = (
        await person.press("privacy-export", await person.command("privacy"))
    ).stored.attachments
    return json.loads(person.room.env.backend.cdn.get(file["url"]))


def given_away(screen):
    return int(re.search(r"away about \*\*(\d+)\*\*", screen.text)[1])


async def drill(person, game="hazari"):
    return await person.press(f"drill:{game}", await person.command("learn"))


async def tap(person, panel, *, right):
    drill_id = panel.controls[panel.actions[0]]["custom_id"].split(":")[1].partition("drill-")[2]
    kept = await person.room.store.drills.find(person.id, drill_id, 2**40)
    return await person.press(kept.drill.best if right else kept.drill.tempting, panel), drill_id


class TestOnBothDatabases(OnBothDatabases):
    async def test_a_match_its_line_its_review_stats_drills_and_privacy(self, room, graded):
        costs = await bad_match(room)
        points = given_away(room.ana.panel)
        assert points == pytest.approx(sum(costs) / len(costs), abs=0.6)
        assert "the cards were" in room.ana.panel.text
        assert not any("away" in screen.text for screen in room.ben.screens)
        review = await room.ana.press("review:match", room.ana.panel)
        assert f"cost about {round(round(max(costs), 1))} points" in review.text
        assert given_away(await room.ana.press("hand", review)) == points
        assert graded == [(0, deal) for deal in range(1, len(costs) + 1)]

        await room.ben.command("stats", member=room.ana.actor)
        await room.ana.command("stats")
        assert room.ana.screens[-1].private
        assert given_away(room.ana.screens[-1]) == points
        assert not any("away" in screen.text for screen in room.ben.screens)

        panel = await drill(room.ana)
        assert "your own play" in panel.text
        answer, missed = await tap(room.ana, panel, right=False)
        assert "❌" in answer.text
        assert "comes back in 3 days" in answer.text
        answer, other = await tap(room.ana, await room.ana.press("drill:hazari"), right=True)
        assert ("✅" in answer.text, other != missed) == (True, True)
        await room.wait(3 * DAY_SECONDS)
        panel = await drill(room.ana)
        assert "missed this one" in panel.text
        forged = await room.ben.press_id(
            panel.controls[panel.actions[0]]["custom_id"], await room.ben.command("learn")
        )
        assert "Split" not in forged.text
        assert (await tap(room.ana, panel, right=True))[1] == missed
        assert (await tap(room.ana, await drill(room.ana), right=True))[1] not in (missed, other)

        data = await exported(room.ana)
        assert [each["cost"] for each in data["grades"]] == pytest.approx(costs, abs=0.06)
        assert missed in [each["id"] for each in data["drills"] if each["drill"]]
        await erase(room.ana)
        data = await exported(room.ana)
        assert data["grades"] == data["drills"] == []

    async def test_a_challenge_shows_grades_only_once_nothing_can_be_spoilt(self, room, load):
        message = await challenge(room.ana, room.ben, deals=2)
        assert "each entrant's grade" in message.text
        costs = []
        for _ in range(2):
            await room.ana.press("play")
            costs.append(await split_badly(room.ana))
        assert given_away(room.ana.panel) == round(costs[-1])
        assert "given away" not in message.text + (await room.ana.press("standings")).text
        assert "experts' play" in (await drill(room.ana)).text
        data = await exported(room.ana)
        own = [each for each in data["drills"] if "-" in each["id"]]
        assert own
        assert not re.search("made|luck|hand", json.dumps([data["grades"], own]))

        load.busy = True
        for on in (message, None):
            await room.ben.press("play", on)
            await room.ben.press("up")
        assert "rematch" in message.actions
        assert not re.search(r"given away a deal\n.*Ben", message.text)
        await room.restart()
        load.busy = False
        await room.wait(10)
        assert f"Ana **{round(sum(costs) / 2)}**" in message.text.partition("given away")[2]
        assert "Ben **" in message.text.partition("given away")[2]
        assert await room.store.challenges.load_live(room.bot.shards) == []
        assert "your own play" in (await drill(room.ana)).text


async def test_a_backlog_waits_for_time_and_outlasts_a_restart(room, graded, load):
    load.busy = True
    costs = await bad_match(room)
    await room.wait(30)
    assert (graded, "away" in room.ana.panel.text) == ([], False)
    await room.restart()
    load.busy = False
    await room.wait(10)
    assert len(graded) == len(costs)


async def test_review_grades_at_once_and_the_queue_does_not_do_it_again(room, graded, load):
    load.busy = True
    costs = await bad_match(room)
    assert "cost about" in (await room.ana.press("review:match", room.ana.panel)).text
    load.busy = False
    await room.wait(10)
    assert len(graded) == len(costs)


async def test_a_deal_that_cannot_be_graded_holds_up_nothing(room, monkeypatch, caplog):
    monkeypatch.setattr(grader, "grade_deal", lambda *_: 1 / 0)
    message = await challenge(room.ana, room.ben)
    for person in (room.ana, room.ben):
        await person.press("play", message)
        await person.press("up")
    assert "rematch" in message.actions
    assert await room.store.challenges.load_live(room.bot.shards) == []
    assert "could not be graded" in caplog.text
    caplog.clear()


async def test_a_late_grade_does_not_overwrite_the_next_deal(room, monkeypatch):
    grade_table, clock = Grader._grade_table, room.bot.clock

    async def slowly(self, due):
        await clock.sleep(5)
        return await grade_table(self, due)

    monkeypatch.setattr(Grader, "_grade_table", slowly)
    await room.ana.press("play", await challenge(room.ana, deals=2))
    await room.ana.press("up")
    panel = await room.ana.press("play", room.ana.panel)
    await room.wait(6)
    await room.wait(6)
    assert "up" in panel.actions
    await room.ana.press("up")
    assert "away" not in panel.text
    await room.wait(6)
    assert "away" in panel.text


async def test_a_hinted_deal_is_not_in_the_grade(room):
    await room.start("hazari", target=360)
    await room.ana.press("hint")
    await room.ana.press("hint:confirm")
    await split_badly(room.ana)
    assert await room.store.grades.latest(room.ana.id, "hazari") == []
    await split_badly(room.ana)
    assert len(await room.store.grades.latest(room.ana.id, "hazari")) == 1


async def test_the_daily_deal_shares_its_grade_and_is_no_drill_until_tomorrow(room):
    await room.ana.press("daily-play:hazari", await room.ana.command("daily", game="hazari"))
    cost = await split_badly(room.ana)
    share = next(action for action in room.ana.panel.actions if action.startswith("daily-share"))
    assert given_away(await room.ana.press(share)) == round(cost) > 8
    assert "experts' play" in (await drill(room.ana)).text
    await room.wait(DAY_SECONDS)
    assert "your own play" in (await drill(room.ana)).text


async def test_a_spades_bid_is_reviewed_with_its_hand_and_drilled(room):
    await room.start("spades", target=100)
    await room.ana.press("look")
    await room.ana.press("bid:7")
    await room.play(until=lambda: room.table is None or room.table.match.progress.deals_scored)
    [graded] = await room.store.grades.latest(room.ana.id, "spades")
    bid = graded.decisions[0]
    review = (await room.ana.press("review:1" if room.table else "review:match")).text
    assert f"You: Bid 7 · cost about {round(bid.price.cost)} points" in review
    assert all(suit in review.partition("You: Bid 7")[0] for suit in "♠♥♣♦")
    answer = await room.ana.press("bid:7", await drill(room.ana, "spades"))
    assert f"❌ Bid 7 · cost about {round(bid.price.cost)} points" in answer.text


async def test_a_newcomer_gets_the_experts_positions_each_once(room):
    panel, seen = await drill(room.ana, "spades"), []
    for _ in range(12):
        asked = stock("spades")[len(seen)]
        assert set(panel.actions) == {*asked.costs, "grade:spades"}
        reminded = "Already played" in panel.text or "others still hold" in panel.text
        assert reminded == bool(asked.view.deal.done)
        answer, drill_id = await tap(room.ana, panel, right=True)
        assert "is best" in answer.text
        seen.append(drill_id)
        panel = await room.ana.press("drill:spades", answer)
    assert len(set(seen)) == 12
    assert "No deal of yours" in (await room.ana.press_id("fhx:grade:spades", panel)).text


async def test_a_review_under_way_brings_back_no_grade_that_was_erased(room, load):
    load.busy = True
    await room.start("hazari", target=360)
    table_id = room.table.id
    await room.play()
    reviewed = await room.store.tables.load(room.guild.id, table_id)
    await erase(room.ana)
    await room.as_the_bot(room.bot.grader.deals(reviewed, 0, [1]))
    assert not await room.store.database.fetch("SELECT 1 FROM grades UNION SELECT 1 FROM drills")
