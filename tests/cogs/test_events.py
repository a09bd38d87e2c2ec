import json
import re

import discord
import pytest

from bot.actions.caller import Caller, Place
from bot.events.live import TryLater
from engine.event.formats import format_of
from engine.table.state import DAY_SECONDS, Member
from tests.cogs.club import finish
from tests.cogs.organising import Night
from tests.cogs.test_privacy import everything_stored


async def begun(room, game, format, people, **options):
    night = await Night.create(room, game, format, people, **options)
    await night.press(night.organiser, "begin")
    return night


async def test_a_night_runs_itself_and_pings_each_player_once_a_round(room):
    night = await begun(room, "hazari", "night", 5, rounds=2, deals=1)
    assert [len(night.pings(person)) for person in night.people] == [1] * 5
    late = room.person("Late")
    assert "You are not in" in (await night.press(late, "table")).text
    night.people.append(late)
    await night.press(late, "join")
    assert sorted(map(len, await night.tables())) == [2, 3]
    await night.play_round()
    assert "Round 2 of 2" in night.message.text
    await night.play_round()

    event = await night.event()
    [winner] = [event.people[team].name for team in event.winners]
    assert f"🏆 {winner} wins!" in night.message.text
    assert sum(row.played for row in format_of(event).standings()) == 11
    assert [len(night.pings(person)) for person in night.people] == [2] * 5 + [1]
    assert len(room.channel.threads) == 4
    assert all(re.match(r"Round \d, table \d: \w+, \w+", t.name) for t in room.channel.threads)
    assert [screen.id for screen in room.ana.screens if screen.parts] == [night.message_id]
    champion = next(p for p in night.people if p.id == event.people[event.winners[0]].member)
    assert "Events won: 1" in (await champion.command("stats")).text

    following = await night.press(late, "again")
    assert "begin" in following.actions
    assert "You are in" in (await night.press(room.ana, "again")).text


async def test_an_absent_player_is_covered_and_left_out_until_they_join_again(room):
    night = await begun(room, "hazari", "night", 3, rounds=3, deals=2)
    absent = night.people[0]
    await night.play_round(absent=[absent])
    assert "left out until they join again: Player1" in night.message.text
    assert list(map(len, await night.tables())) == [2]
    assert "join" in (await night.press(absent, "table")).actions
    await night.press(absent, "join")
    assert "left out" not in night.message.text
    await night.play_round()
    assert list(map(len, await night.tables())) == [3]


async def test_a_night_that_nobody_comes_to_ends_by_itself(room):
    night = await begun(room, "spades", "night", 4)
    for _ in range(12):
        await room.wait(60)
    assert "too few were left" in night.message.text
    assert len(room.bot.tables) == 0


async def test_with_a_start_time_only_those_who_check_in_play(room):
    await room.person("Mo", manage_guild=True).command("settings", timezone="dhaka")
    asked = room.bot.clock.now()
    night = await Night.create(room, "hazari", "night", 3, starts="in 2h")
    starts = round((await night.event()).plan.starts)
    assert int(asked) <= starts - 7200 <= round(room.bot.clock.now())
    assert f"<t:{starts}:F>" in night.message.text
    assert "Asia/Dhaka" in night.organiser.screens[-1].text
    await room.wait(7200 - 599)
    assert [len(night.pings(person)) for person in night.people] == [1, 1, 1]
    for person in night.people[:2]:
        await person.press("join")
    await room.wait(600)
    assert "Did not check in: Player3" in night.message.text
    assert list(map(len, await night.tables())) == [2]


async def test_check_in_waits_for_a_server_that_is_unavailable(room):
    night = await Night.create(room, "hazari", "night", 3, starts="in 2h")
    await room.wait(7200 - 30)
    room.bot.tables.set_available(room.guild.id, False)
    await room.wait(60)
    assert "Did not check in" not in night.message.text
    for person in night.people:
        await person.press("join")
    room.bot.tables.set_available(room.guild.id, True)
    await room.wait(300)
    assert list(map(len, await night.tables())) == [3]


async def test_a_season_does_not_blame_permissions_for_discords_trouble(room, monkeypatch):
    async def failing(*_):
        raise TryLater("503")

    await finish(room, [room.ana, room.ben, None, None])
    monkeypatch.setattr(room.bot.actions.rankings.champions, "crown", failing)
    manager = room.person("Mo", manage_guild=True)
    await manager.command("season")
    await manager.press("season:2")
    assert "Discord is having trouble" in manager.screens[-1].text


async def test_a_pair_that_agrees_plays_a_knockout_and_wins_the_role(room):
    manager = room.person("Mo", manage_guild=True, manage_roles=True)
    role = room.guild.create_role("Champion")
    await manager.command("settings")
    await manager.press("settings-club")
    await manager.choose("set-champion-role", role)
    night = await Night.create(room, "spades", "knockout", 5, manager=True)
    asker = night.people[0]
    await asker.choose("partner", room.ben.actor)
    assert len(night.pings(room.ben)) == 1
    assert "not for you" in (await room.ana.press("accept:1")).text
    assert "Your partner is **Player1**" in (await room.ben.press("accept:1")).text
    night.people.append(room.ben)
    await night.press(night.organiser, "begin")
    assert "Bye: " in night.message.text
    assert "draw is made" in (await night.press(room.ana, "join")).text
    await night.concede_round()
    await night.concede_round()

    event = await night.event()
    assert (1, event.number_of(room.ben.id)) in event.teams.values()
    assert "role has passed" in night.message.text
    members = room.env.backend.guilds[room.guild.id].members
    holders = {member for member in members if role.id in members[member].role_ids}
    assert holders == {event.people[person].member for person in event.champions}
    assert len(holders) == 2

    await room.bot.actions.rankings.champions.crown(room.guild.id, [room.dev.id])
    assert {member for member in members if role.id in members[member].role_ids} == {room.dev.id}


async def test_without_the_permission_an_event_still_ends_and_says_what_is_missing(room):
    role = room.guild.create_role("Champion")
    await room.store.servers.change(
        room.guild.id, lambda old: old.model_copy(update={"champion_role": role.id})
    )
    room.env.inject_error("PUT", "/guilds/*", status=403, code=50013, times=None)
    night = await begun(room, "spades", "knockout", 4, manager=True)
    await night.concede_round()
    assert "win!" in night.message.text
    assert "Manage Roles" in night.message.text


@pytest.mark.parametrize(
    ("role", "warning"),
    [
        ({}, None),
        ({"permissions": discord.Permissions(ban_members=True)}, "I cannot give that role"),
        ({"managed": True}, "I cannot give that role"),
        ({"position": 50}, "a role of my own above it"),
    ],
)
async def test_a_manager_hears_at_once_if_the_role_cannot_be_given(room, role, warning):
    manager = room.person("Mo", manage_guild=True, manage_roles=True)
    await manager.command("settings")
    await manager.press("settings-club")
    page = await manager.choose("set-champion-role", room.guild.create_role("Champion", **role))
    assert warning in page.text if warning else "⚠️" not in page.text


async def test_those_who_joined_are_told_when_an_event_is_cancelled(room):
    night = await Night.create(room, "hazari", "night", 2, starts="in 2h")
    assert "Cancel this event?" in (await night.organiser.press("end")).text
    await night.organiser.press("end:confirm")
    await room.restart()
    assert "It was cancelled." in night.message.text
    for person in night.people:
        [ping] = night.pings(person)
        assert "will not take place" in ping.content


async def test_those_who_joined_are_told_when_too_few_check_in(room):
    night = await Night.create(room, "hazari", "knockout", 2, starts="in 2h")
    await room.wait(7201)
    assert "will not take place" in night.pings(night.people[0])[-1].content


async def test_an_event_that_starts_now_waits_for_begin(room):
    night = await Night.create(room, "hazari", "night", 1, starts="now")
    assert "presses **Begin**" in night.message.text
    await night.press(night.organiser, "organise")
    assert "already" in (await night.organiser.choose("add", night.people[0].actor)).text


async def test_the_time_is_read_back_with_the_zone_as_it_was_typed(room):
    await room.person("Mo", manage_guild=True).command("settings", timezone="UTC+6")
    await room.ana.command("event create", game="spades", format="night", starts="in 2h")
    assert "`UTC+6`" in room.ana.screens[-1].text


@pytest.mark.usefixtures("few_looks")
async def test_six_pairs_play_a_league_across_restarts(room):
    night = await begun(room, "spades", "league", 12)
    for number in range(5):
        assert f"Round {number + 1} of 5" in night.message.text
        event, by_id = await night.event(), {person.id: person for person in night.people}
        first, second, third = (
            [by_id[event.people[person].member] for person in event.seating(fixture)]
            for fixture in event.fixtures
        )
        for person in (*first, *second[::2]):
            await night.press(person, "table")
            await person.press("ready")
        await room.restart()
        assert len(await night.tables()) == 1
        await night.concede_round()
        before = len(night.pings(third[0])), len(night.pings(second[0]))
        await room.wait(6 * DAY_SECONDS + 1)
        assert (len(night.pings(third[0])) - 1, len(night.pings(second[0])) - 1) == before
        await room.wait(DAY_SECONDS)
    event = await night.event()
    assert event.closing == "finished"
    assert len({frozenset(fixture.rivals) for fixture in event.played()}) == 15
    assert sum(row.wins for row in format_of(event).standings()) == 10
    assert len(room.channel.threads) == 15


async def test_with_no_threads_the_tables_share_the_channel(room):
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    night = await begun(room, "spades", "night", 8, rounds=1)
    assert "Create Public Threads" in night.message.text
    for people in await night.tables():
        for person in people:
            await person.press("hand", await night.press(person, "table"))
        await night.concede(people[1::2])
    assert len((await night.event()).winners) == 4


async def test_a_table_whose_thread_is_deleted_is_played_again(room):
    night = await begun(room, "hazari", "night", 2, rounds=1, deals=1)
    await room.bot.get_channel(room.channel.threads[0].id).delete()
    await room.wait(1)
    assert "was cut off, and is played again" in night.message.text
    await night.play_round()
    assert (await night.event()).closing == "finished"


async def test_each_of_the_organisers_acts_is_shown_in_public(room):
    night = await begun(room, "spades", "night", 8, rounds=2)
    olu, (one, two, *_) = night.organiser, night.people
    assert "Only the organiser" in (await night.press(one, "organise")).text
    await night.press(olu, "organise")
    await olu.choose("add", room.ana.actor)
    await olu.choose("person", one.actor)
    await olu.choose("replace:1", room.ben.actor)
    await olu.choose("person", two.actor)
    await olu.press("drop:2")
    for told in ("Olu added Ana", "Olu replaced Player1 with Ben", "Olu dropped Player2"):
        assert told in night.message.text
    night.people += [room.ana, room.ben]

    await olu.choose("fixture:0", "1:0")
    await olu.press("replay:1:0")
    page = await olu.choose("fixture:0", "1:1")
    await olu.choose("decide:1:1", page.controls["decide:1:1"]["options"][0]["value"])
    assert "Olu had table 1 played again" in night.message.text
    assert "Olu decided table 2" in night.message.text
    assert len(room.bot.tables) == 1
    await olu.press("end")
    await olu.press("end:confirm")
    assert "Olu ended the event" in night.message.text
    event = await night.event()
    won = {team for team, finish in event.fixtures[1].finishes.items() if finish.won}
    assert len(won) == 2
    # The seating is by lot, so one of them may be the player who was dropped.
    assert set(event.winners) == won - {2}


async def test_an_entrant_takes_over_from_an_organiser_who_has_left(room):
    night = await Night.create(room, "hazari", "night", 2)
    message = night.message
    assert "Only the organiser" in (await night.press(night.people[0], "begin")).text
    room.guild.remove_member(night.organiser.actor)
    await night.people[0].press("begin", message)
    assert "Player1 has taken over" in message.text
    assert (await night.event()).begun


@pytest.mark.parametrize("closed", [False, True])
async def test_standings_use_the_name_that_a_member_had_when_last_seen(room, closed):
    night = await begun(room, "hazari", "night", 2, rounds=1 if closed else 2, deals=1)
    await night.play_round()
    person = night.people[0]
    room.env.backend.guilds[room.guild.id].members[person.id].nick = "Noor"
    await person.command("help")
    assert closed or "Noor" in night.message.text
    for _ in range(2):
        text = (await night.press(room.ana, "standings:1")).text
        assert ("Noor" in text, "Player1" in text) == (True, False)
        await room.restart()


async def test_a_deleted_message_is_posted_again(room):
    night = await Night.create(room, "hazari", "night", 1)
    await room.bot.get_channel(room.channel.id).get_partial_message(night.message_id).delete()
    await room.ana.press_id(f"fhe:{night.id}:join", await room.ana.command("help"))
    assert "Player1, Ana" in room.ben.screens[-1].text


async def test_an_events_name_is_text_and_the_limits_hold(room):
    night = await Night.create(room, "hazari", "night", 0, name="@everyone **<@1>** \u202e# x")
    assert night.message.text.startswith("### @\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* \\# x")
    assert "Too few" in (await night.press(night.organiser, "begin")).text
    for _ in range(10):
        answer = await room.ana.command("event create", game="spades", format="league")
    assert "10 open events" in answer.text
    assert answer.private


async def test_a_server_can_keep_events_to_its_managers(room):
    manager = room.person("Mo", manage_guild=True)
    await manager.command("settings")
    await manager.press("settings-club")
    refusal = await manager.choose("set-champion-role", room.guild.create_role("Secret"))
    assert "Manage Roles" in refusal.text
    await manager.press("set-managers-organise:on")
    options = {"game": "spades", "format": "night"}
    assert "Manage Server" in (await room.ana.command("event create", **options)).text
    assert "begin" in (await manager.command("event create", **options)).actions


@pytest.mark.parametrize(
    "forged", ["accept:x", "drop:999", "replay:1:9", "decide:9", "fixture", "lives:7", "add", "zap"]
)
async def test_a_forged_button_changes_nothing(room, forged):
    night = await Night.create(room, "spades", "knockout", 1)
    before = await night.event()
    answer = await night.organiser.press_id(f"fhe:{night.id}:{forged}", night.message)
    assert answer.private
    assert await night.event() == before


async def test_an_event_is_another_servers_business(room):
    night, other = await Night.create(room, "hazari", "night", 0), room.another_server()
    answer = await other.ana.press_id(f"fhe:{night.id}:join", await other.ana.command("help"))
    assert "not one of this server's" in answer.text


async def test_privacy_covers_events_and_calls(room):
    night = await Night.create(room, "hazari", "night", 2)
    person = night.people[0]
    await person.command("notify")
    await person.press("notify:always")
    caller = Caller(Member(person.id, "Player1"), Place(room.guild.id, room.channel.id))
    exported = json.loads(await room.bot.actions.own_data.export(caller))
    assert (exported["events"][0]["event"], len(exported["notify"])) == (night.id, 1)
    await person.command("privacy")
    await person.press("privacy-erase")
    await person.press("privacy-erase:confirm")
    stored = repr(await everything_stored(room.store))
    assert "Player2" in stored
    assert "Player1" not in stored + night.message.text
    assert str(person.id) not in stored


async def test_an_erased_champion_gives_up_the_role(room):
    role, actions = room.guild.create_role("Champion"), room.bot.actions
    await room.store.servers.change(
        room.guild.id, lambda old: old.model_copy(update={"champion_role": role.id})
    )
    await actions.rankings.champions.crown(room.guild.id, [room.ana.id, room.ben.id])
    await actions.own_data.erase(
        Caller(Member(room.ana.id, "Ana"), Place(room.guild.id, room.channel.id))
    )
    members = room.env.backend.guilds[room.guild.id].members
    assert {member for member in members if role.id in members[member].role_ids} == {room.ben.id}


async def test_a_round_that_begins_during_an_erasure_does_not_seat_the_member(room, monkeypatch):
    night, erase = await Night.create(room, "hazari", "night", 2), room.store.privacy.erase
    organiser = Caller(Member(night.organiser.id, "Olu"), Place(room.guild.id, room.channel.id))

    async def slowly(*arguments):
        still_open = await erase(*arguments)
        event = await room.bot.actions.organisers.begin(organiser, await night.event())
        assert [event.people[person].name for person in event.entrants] == ["Player2"]
        return still_open

    monkeypatch.setattr(room.store.privacy, "erase", slowly)
    await night.people[0].command("privacy")
    await night.people[0].press("privacy-erase")
    await night.people[0].press("privacy-erase:confirm")
    [table] = room.bot.tables.in_guild(room.guild.id)
    assert [seat.member.name for seat in table.seats if seat.member] == ["Player2"]


async def test_a_replaced_table_that_can_be_read_again_costs_nobody_a_loss(room, caplog):
    await begun(room, "hazari", "night", 2, rounds=1)
    [old], database = room.bot.tables.in_guild(room.guild.id), room.store.database
    await database.commit(("UPDATE tables SET state = '!' || state", ()))
    await room.restart()
    await room.wait(121)
    caplog.clear()
    [new] = room.bot.tables.in_guild(room.guild.id)
    await database.commit(("UPDATE tables SET state = SUBSTR(state, 2) WHERE id = ?", (old.id,)))
    await room.restart()
    assert [table.id for table in room.bot.tables.in_guild(room.guild.id)] == [new.id]
    old = await room.bot.tables.find(room.guild.id, old.id)
    assert (old.ending, old.results) == ("void", ())


async def decide(night, table, *teams):
    """Returns the page that the organiser chose on."""
    where = f"{len((await night.event()).rounds)}:{table}"
    await night.press(night.organiser, "organise")
    told = (await night.organiser.choose("fixture:0", where)).text
    await night.organiser.choose(f"decide:{where}", *map(str, teams))
    return told


async def test_a_win_given_at_a_hazari_night_is_worth_the_points_that_the_menu_names(room):
    night = await begun(room, "hazari", "night", 8, rounds=2, deals=2)
    winner, *others = (await night.event()).fixtures[0].rivals
    told = await decide(night, 0, winner)
    points = {row.team: row.points for row in format_of(await night.event()).standings()}
    assert [points[team] for team in (winner, *others)] == [270, 150, 150, 150]
    assert re.search(r"winner gets 270 points.* 150", told)


@pytest.mark.parametrize("format", ["knockout", "league"])
async def test_leave_asks_first_where_it_can_cost_a_match(room, format):
    night = await begun(room, "spades", format, 8)
    person = night.people[0]
    question = await night.press(person, "leave")
    assert (question.private, question.actions) == (True, ["leave:confirm", "table"])
    assert len((await night.event()).entrants) == 8
    assert "left out of the next rounds" in (await person.press("leave:confirm", question)).text
    assert len((await night.event()).entrants) == 7


async def test_leaving_during_ones_match_says_so_and_offers_the_way_back(room):
    night = await begun(room, "hazari", "night", 2, rounds=2)
    page = await night.press(night.people[0], "leave")
    assert "left out of the next rounds" in page.text
    assert {"hand", "join"} <= set(page.actions)
    assert "left out" not in (await night.people[0].press("join", page)).text


async def test_no_table_is_promised_to_somebody_who_missed_the_final(room):
    night = await begun(room, "hazari", "knockout", 8)
    event = await night.event()
    first, second = (fixture.rivals for fixture in event.fixtures)
    winner, loser = (night.people[first[n] - 1] for n in (0, 3))
    await decide(night, 0, *first[:2])
    assert "out of this knockout" in (await night.press(loser, "leave")).text
    await winner.press("leave:confirm", await night.press(winner, "leave"))
    await decide(night, 1, *second[:2])
    told = (await night.press(winner, "join")).text
    assert "no more tables" in told
    assert "ping you" not in told


@pytest.mark.parametrize(("format", "crowned"), [("night", 2), ("knockout", 0)])
async def test_the_question_before_an_early_end_says_who_is_crowned(room, format, crowned):
    night, nobody = await begun(room, "spades", format, 8), "nobody is crowned"
    await room.restart(pace=1)
    await night.press(night.organiser, "organise")
    assert nobody in (await night.organiser.press("end")).text
    await decide(night, 0, (await night.event()).fixtures[0].rivals[0])
    assert nobody in (await night.organiser.press("end")).text
    [people] = await night.tables()
    await people[0].press("hand")
    await people[2].press("hand")
    await night.concede(people[1::2])
    await night.press(night.organiser, "organise")
    question = (await night.organiser.press("end")).text
    await night.organiser.press("end:confirm")
    event = await night.event()
    assert re.findall(r"Player\d", question) == [event.people[p].name for p in event.champions]
    assert (len(event.champions), nobody in question) == (crowned, not crowned)


@pytest.mark.parametrize("act", ["decide", "replay"])
async def test_a_table_that_the_organiser_closed_says_so(room, act):
    night = await begun(room, "spades", "knockout", 8)
    person = (await night.tables())[0][0]
    await person.press("hand")
    if act == "decide":
        await decide(night, 0, (await night.event()).fixtures[0].rivals[0])
    else:
        await night.organiser.press_id(f"fhe:{night.id}:replay:1:0", night.message)
    await room.wait(2)
    ended = [screen for screen in person.screens if "table" in screen.actions]
    assert {screen.private for screen in ended} == {False, True}
    for screen in ended:
        assert "organiser or a moderator closed this table" in screen.text
        assert "nobody wins" not in screen.text


async def test_somebody_whose_absence_knocked_them_out_is_not_told_to_join_again(room):
    night = await begun(room, "hazari", "knockout", 8, deals=2)
    await night.play_round(absent=night.people[:1])
    assert 1 not in (await night.event()).entrants
    assert not re.search("join again.*Player1", night.message.text)
