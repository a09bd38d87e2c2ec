"""Whatever its owner, a public message ends up true."""

import pytest

from tests.cogs.organising import Night


def public(person):
    return [screen for screen in person.screens if not screen.private]


async def delete(room, screen):
    await room.bot.get_channel(room.channel.id).get_partial_message(screen.id).delete()


def refuse_edits(room, code, status=400):
    path = f"/channels/{room.channel.id}/messages/*"
    room.env.inject_error("PATCH", path, status=status, code=code, times=None)


async def open_one(room, owner):
    if owner == "event":
        await Night.create(room, "hazari", "night", 1)
    else:
        await room.ana.command("hazari start")
    [message] = public(room.ana)
    return message


@pytest.mark.parametrize("owner", ["event", "lobby"])
@pytest.mark.parametrize("noticed_by", ["time", "a command", "tables", "a restart"])
async def test_one_that_is_deleted_comes_back_though_nothing_changes(room, owner, noticed_by):
    deleted = await open_one(room, owner)
    await delete(room, deleted)
    if noticed_by == "time":
        await room.wait(31)
    elif noticed_by == "a command":
        await room.ben.command("help")
    elif noticed_by == "tables":
        await room.ben.at(room.guild.create_text_channel("chat")).command("tables")
    else:
        await room.restart()
    [back] = public(room.ana)
    assert (back.id != deleted.id, back.actions) == (True, deleted.actions)
    await room.restart()
    assert [each.id for each in public(room.ana)] == [back.id]


async def test_a_deletion_is_found_without_read_message_history(room):
    deleted = await open_one(room, "event")
    room.env.inject_error("GET", "/channels/*/messages/*", status=403, code=50001, times=None)
    await delete(room, deleted)
    await room.wait(31)
    assert [each.actions for each in public(room.ana)] == [deleted.actions]


async def test_a_quiet_event_is_looked_at_ever_less(room):
    await open_one(room, "event")
    before = len(room.env.http_requests)
    await room.wait(4 * 3600)
    assert 8 <= len(room.env.http_requests) - before <= 12


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (429, 30046)])
async def test_an_event_shows_its_winners_though_its_message_takes_no_edit(room, status, code):
    night = await Night.create(room, "hazari", "night", 2, rounds=1, deals=1)
    await night.press(night.organiser, "begin")
    refuse_edits(room, code, status)
    await night.play_round()
    [result] = [each for each in public(room.ana) if "standings:1" in each.actions]
    assert ("🏆" in result.text, "again" in result.actions) == (True, True)


async def test_a_match_shows_its_result_in_a_thread_that_was_archived_unnoticed(room):
    await room.start("hazari", room.ana, room.ben)
    await room.ana.command("hazari stop")
    refuse_edits(room, 50083)
    await room.ben.command("hazari stop")
    assert ["rematch" in each.actions for each in public(room.ana)] == [True]


async def test_a_threads_line_becomes_the_result_though_it_takes_no_edit(room):
    await room.store.servers.change(room.guild.id, lambda s: s.model_copy(update={"threads": True}))
    line = await room.ana.command("hazari start", target=360, level="easy")
    ana = room.ana.at(*room.channel.threads)
    await ana.press("start")
    await ana.press("hand")
    room.env.inject_error("PATCH", f"*/{line.id}", status=429, code=30046, times=None)
    await room.play(ana)
    leading_there = [each for each in public(room.ana) if f"<#{ana.channel.id}>" in each.text]
    assert [each.text[0] for each in leading_there] == ["🏆"]
    assert await room.store.club.signposts() == []


async def ended_unseen(room, owner):
    """Ends a lobby or an event while Discord takes no edit, and returns its stale message."""
    message = await open_one(room, owner)
    refuse_edits(room, 50013, 403)
    if owner == "event":
        manager = room.person("Mo", manage_guild=True)
        await manager.press("organise", message)
        await manager.press("end")
        await manager.press("end:confirm")
    else:
        await room.ana.command("hazari leave")
    assert "leave" in message.actions
    return message


@pytest.mark.parametrize("owner", ["event", "lobby"])
async def test_a_last_form_that_is_refused_is_tried_again_across_a_restart(room, owner):
    message = await ended_unseen(room, owner)
    await room.restart()
    room.env.backend.faults.clear()
    await room.wait(301)
    assert "leave" not in message.actions


@pytest.mark.parametrize("owner", ["event", "lobby"])
async def test_after_a_day_of_refusals_it_is_left_until_a_press_mends_it(room, owner):
    message = await ended_unseen(room, owner)
    await room.wait(25 * 3600)
    before = len(room.env.http_requests)
    await room.wait(3600)
    assert len(room.env.http_requests) == before
    await room.ben.press("leave", message)
    assert "leave" not in message.actions
