"""A duplicate night, by clicks."""

import re

import pytest

from bot.ui.kit.figures import signed
from engine.event.formats import format_of
from tests.cogs.organising import Night


async def begun(room, game, people, **options):
    night = await Night.create(room, game, "duplicate", people, **{"rounds": 1, **options})
    await night.press(night.organiser, "begin")
    await room.wait(1)
    return night


async def play_table(room, people):
    for person in people:
        await person.press("hand")
    while "table" not in people[0].panel.actions:
        if not any([await person.move() for person in people]):
            await room.wait(5)


def public_text(room):
    stored = (m for each in room.env.backend.messages.values() for m in each.values())
    return "\n".join(f"{m.content}{m.components}" for m in stored if not m.flags & 64)


@pytest.mark.parametrize(("game", "deals"), [("hazari", 2), ("spades", 1)])
async def test_the_same_moves_tie_and_nothing_shows_until_the_round_ends(room, game, deals):
    night = await begun(room, game, 8, deals=deals)
    first, second = await night.tables()
    tables = list(room.bot.tables.in_guild(room.guild.id))
    assert len({repr(table.match.state) for table in tables}) == 1

    await play_table(room, first)
    await room.wait(5)
    watcher = second[0].at(first[0].channel)
    assert "This table has finished" in watcher.board.text
    assert not re.search(r"[♠♥♦♣%]|[+−]\d", public_text(room))
    for person in (watcher, first[0]):
        for action in person.board.actions[1:]:
            assert "may still play these cards" in (await person.press(action, person.board)).text
    await room.restart()

    await play_table(room, second)
    await room.wait(5)
    event = await night.event()
    rows = {row.team: (row.share, row.points) for row in format_of(event).standings()}
    one, other = (fixture.teams for fixture in event.fixtures)
    assert [rows[team] for team in one] == [rows[team] for team in other]
    assert event.closing == "finished"
    assert "%" in night.message.text
    own = await first[0].press("table", first[0].panel)
    mine, experts = (each[0][0] for each in (event.fixtures[0].deals, event.fixtures[0].experts))
    assert f"Deal 1 · {signed(mine)} ({signed(experts)})" in own.text
    assert "open from the end of the round" in watcher.board.text
    review, history = watcher.board.actions[1:]
    assert "may still play" not in (await watcher.press(review, watcher.board)).text
    assert "from nothing" in (await watcher.press(history, watcher.board)).text
    assert await room.store.database.fetch("SELECT 1 FROM standings") == []


async def test_a_deal_starts_from_nothing_and_somebody_who_stays_away_gets_none(room):
    night = await begun(room, "hazari", 4, deals=2)
    [[absent, *here]] = await night.tables()
    await play_table(room, here)
    await room.wait(5)
    event = await night.event()
    [fixture] = event.fixtures
    assert [deal[0] for deal in fixture.deals] == [None, None]
    assert [sum(deal) for deal in fixture.experts] == [360, 360]
    last = format_of(event).standings()[-1]
    assert (event.people[last.team].member, last.share) == (absent.id, 0)


async def test_leaving_says_what_it_costs_here(room):
    night = await begun(room, "hazari", 4, deals=2)
    [[leaver, *_]] = await night.tables()
    await leaver.press("hand")
    question = await leaver.press("leave")
    assert "### Leave this table?" in question.text
    assert "gives you 0" in question.text
    assert "loss" not in question.text
    assert question.controls["leave:confirm"]["label"] == "Leave"
    assert "get 0" in (await leaver.press("leave:confirm")).text
    assert "get 0" in (await leaver.press("hand", leaver.board)).text


async def test_review_of_a_table_that_finished_no_deal_says_that_there_is_nothing(room):
    [people] = await (await begun(room, "hazari", 4)).tables()
    for person in people:
        for action in ("hand", "leave", "leave:confirm"):
            await person.press(action)
    await room.wait(10)
    assert "no match to look back on" in (await person.press("review:match", person.board)).text


async def test_a_match_that_plays_on_after_a_decision_is_not_said_to_be_rated(room):
    night = await begun(room, "hazari", 4, rounds=2, deals=2)
    [people] = await night.tables()
    for person in people:
        await person.press("hand")
    for person in people:
        await person.press("up")
    [table] = room.bot.tables.in_guild(room.guild.id)
    assert table.underway
    await night.press(night.organiser, "organise")
    assert "rated" not in (await night.organiser.choose("fixture:0", "1:0")).text
    await night.organiser.choose("decide:1:0", "1")
    await room.wait(5)
    assert "This match plays on, but no longer counts here" in night.message.text
    assert "Finish your match, though" in (await people[0].press("table", night.message)).text
