"""A series by clicks, in virtual time."""

import asyncio
import csv
import json
import re
from collections import defaultdict
from datetime import datetime, timedelta
from io import StringIO
from math import ceil
from zoneinfo import ZoneInfo

import discord
import pytest

from engine.event.formats import format_of
from engine.table.state import DAY_SECONDS
from tests.cogs.club import finish
from tests.cogs.databases import OnBothDatabases
from tests.cogs.organising import Night
from tests.cogs.test_event_changes import erase
from tests.cogs.test_privacy import everything_stored

NEW_YORK, WEEK = ZoneInfo("America/New_York"), timedelta(weeks=1)

pytestmark = pytest.mark.usefixtures("few_looks")


class Season(Night):
    """It follows whichever event is open."""

    @classmethod
    async def create(cls, room, format="night", people=0, starts="every friday 8pm", **options):
        await room.person("Mo", manage_guild=True).command("settings", timezone="new york")
        options = {"rounds": 1, "deals": 1, "manager": True, **options}
        season = await super().create(room, "hazari", format, 0, starts=starts, **options)
        season.people = [room.person(f"Player{n + 1}") for n in range(people)]
        return season

    @property
    def open(self):
        return self.room.bot.events.in_guild(self.room.guild.id)

    def follow(self):
        [event] = self.open
        [sign_up] = [
            each
            for each in self.organiser.screens
            if not each.private and f"fhe:{event.id}:organise" in str(each.parts)
        ]
        self.id, self.message_id = event.id, sign_up.id
        return event

    @property
    def table(self):
        [kept] = [
            s for s in self.room.ana.screens if "series-sheet" in str(s.actions) and not s.private
        ]
        return kept

    async def until(self, moment):
        await self.room.wait(max(moment - self.room.bot.clock.now(), 0))

    async def organise(self, *actions):
        self.follow()
        page = await self.press(self.organiser, "organise")
        for action in actions:
            page = await self.organiser.press(action, page)
        return page

    async def retime(self, action, text):
        await self.organise(*["series"] * (action == "move-all"))
        page = await self.organiser.fill(f"when:{action}", text)
        return await self.organiser.press(page.actions[0], page)

    async def hold(self, people, *, killed=False):
        """Play the open event, and return it."""
        starts = self.follow().plan.starts
        await self.until(starts - 300)
        for person in people:
            await self.press(person, "join")
        await self.until(starts + 1)
        if killed:
            await self.room.restart()
        await self.play_round()
        return await self.event()


def reminders(season, person):
    return [each for each in season.pings(person) if "series-pings" in str(each.components)]


async def downloaded(person, screen):
    answer = await person.press(next(a for a in screen.actions if "sheet" in a), screen)
    [file] = answer.stored.attachments
    content = person.room.env.backend.cdn.get(file["url"])
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def listed(room):
    """Those to come or under way. SimCord keeps the ones that have ended too."""
    everything = room.env.backend.guilds[room.guild.id].scheduled_events.values()
    return [each for each in everything if each.status <= 2]


async def test_thirteen_fridays_in_new_york_end_in_a_champion_and_a_final(room):
    day = datetime.fromtimestamp(room.bot.clock.now(), NEW_YORK).replace(hour=20, minute=0)
    friday = day.replace(second=0, microsecond=0) + timedelta((4 - day.weekday()) % 7) + WEEK
    while friday.utcoffset() == (friday + 6 * WEEK).utcoffset():
        friday += WEEK
    await room.restart(down_for=friday.timestamp() - 3 * DAY_SECONDS - room.bot.clock.now())
    season = await Season.create(room, people=10)
    await season.organiser.press("series")
    await season.organiser.choose("count", "10")
    people, earned, quiet = season.people, defaultdict(list), season.people[0]
    for week in range(13):
        date = (friday + week * WEEK).timestamp()
        if week == 8:
            continue
        assert season.follow().plan.starts == date
        assert [each.scheduled_start_time[:16] for each in listed(room)] == [
            datetime.fromtimestamp(date, ZoneInfo("UTC")).isoformat()[:16]
        ]
        if week == 1:
            await season.until(date - 2 * DAY_SECONDS - 5)
            assert not reminders(season, quiet)
            await room.wait(10)
            await room.restart()
            assert [len(reminders(season, each)) for each in people] == [
                1,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                0,
            ]
            await quiet.press(next(a for a in quiet.screens[-1].actions if "pings" in a))
        if week in (2, 4):
            await season.press(people[1], "join")
        if week == 2:
            await season.retime("move", f"{friday + week * WEEK + timedelta(1):%d %b} 7pm")
            assert season.follow().plan.starts == date + 23 * 3600
            assert "now starts" in season.pings(people[1])[-1].content
        if week == 4:
            await season.organise("skip", "skip:confirm")
            assert "will not take place" in season.pings(people[1])[-1].content
            assert "It was skipped" in season.message.text
            continue
        if week == 7:
            seen = len(room.ana.screens)
            await room.restart(down_for=14 * DAY_SECONDS + 3600, stopped=True)
            assert "I was offline at its start" in season.message.text
            [only] = room.ana.screens[seen:]
            assert "while I was offline is skipped" in only.text
            continue
        came = [quiet, people[1 + week % 9], people[1 + (week + 4) % 9]]
        event = await season.hold(came, killed=week in (3, 12))
        [table] = event.fixtures
        scores = {event.people[team].name: each.points for team, each in table.finishes.items()}
        for name, score in scores.items():
            earned[name].append(1 + sum(other < score for other in scores.values()))

    totals = {name: sum(sorted(each)[::-1][: ceil(10 * 2 / 3)]) for name, each in earned.items()}
    assert len(earned["Player1"]) == 10
    shown = re.findall(r"`(\d+)` (\w+) · \*\*(\d+)\*\*", season.table.text)
    assert {name: int(points) for _, name, points in shown} == totals
    assert [int(place) for place, *_ in shown] == [
        1 + sum(other > totals[name] for other in totals.values()) for _, name, _ in shown
    ]
    head, *lines = await downloaded(room.ana, season.table)
    assert (len(head), {line[1]: int(line[2]) for line in lines}) == (4 + 10, totals)
    assert (season.open, listed(room), len(reminders(season, quiet))) == ([], [], 1)
    news = season.organiser.screens[-1]
    assert f"🏆 {max(totals, key=totals.get)} wins!" in news.text

    [opens] = [action for action in news.actions if "final" in action]
    assert "Only the organiser" in (await quiet.press(opens, news)).text
    for _ in range(2):
        await season.organiser.press(opens, news)
    final = season.follow()
    top = {name for place, name, _ in shown if int(place) <= 8}
    assert {final.people[person].name for person in final.entrants} == top
    assert "for the top eight" in (await season.press(room.ana, "join")).text
    await season.press(season.organiser, "begin")
    assert len((await season.event()).teams) == len(top) >= 8
    assert await season.tables()


async def test_a_series_that_nobody_comes_to_three_times_ends_and_says_so(room):
    season = await Season.create(room)
    for week in range(3):
        starts = season.follow().plan.starts
        assert ("A third time ends" in season.message.text) == (week == 2)
        await season.until(starts + 5)
    assert "Nobody came three times running" in room.ana.screens[-1].text
    await room.restart()
    assert not season.open
    assert await room.store.database.fetch("SELECT live FROM series") == [(0,)]


async def test_a_duplicate_series_is_moved_renamed_and_ended(room):
    season = await Season.create(room, "duplicate", 2, starts="fri 8pm", repeat="fortnightly")
    first = season.follow().plan.starts
    await season.organise()
    await season.organiser.fill("rename", "=Club night")
    event = await season.hold(season.people)
    assert season.follow().plan.starts - first in [14 * DAY_SECONDS + n * 3600 for n in (-1, 0, 1)]
    assert "=Club night" in season.table.text
    assert [each.name for each in listed(room)] == ["=Club night"]
    old = next(each for each in room.ana.screens if "again" in each.actions)
    assert "You are in" in (await room.ana.press("again", old)).text
    assert len(season.follow().entrants) == 1

    await season.retime("move-all", "every last sunday 3pm")
    await season.organise("skip", "skip:confirm")
    local = datetime.fromtimestamp(season.follow().plan.starts, NEW_YORK)
    assert (local.weekday(), local.hour, (local + WEEK).day <= 7) == (6, 15, True)

    leaders = [event.people[r.team].name for r in format_of(event).standings() if r.place == 1]
    question = await season.organise("series", "end-series")
    assert all(name in question.text for name in leaders)
    await season.organiser.press("end-series:confirm")
    assert not season.open
    assert "The series has been ended" in season.table.text
    assert all(name in room.ana.screens[-1].text for name in leaders)


class TestOnEitherDatabase(OnBothDatabases):
    async def test_a_series_outlives_its_organiser_and_privacy_covers_it(self, room):
        season = await Season.create(room, people=2)
        heir, erased = season.people
        room.guild.remove_member(season.organiser.actor)
        await season.hold(season.people)
        season.follow()
        assert "The organiser has left, and the series goes on" in season.message.text
        await room.restart()
        await season.press(heir, "join")
        assert "skip" in (await season.press(heir, "organise")).actions
        await heir.press("skip")
        await heir.press("skip:confirm")
        following = season.follow()
        assert following.people[following.organiser].member == heir.id

        [own] = await room.store.series.export(erased.id)
        assert (own["name"], len(own["points"])) == ("Player2", 1)
        await erased.command("privacy")
        for _ in range(2):
            await erased.press(next(a for a in erased.screens[-1].actions if "erase" in a))
        assert "Player2" not in season.table.text
        assert str(erased.id) not in json.dumps(await everything_stored(room.store), default=str)


async def test_a_deleted_channel_ends_the_series_and_its_organiser_gets_the_table(room):
    season = await Season.create(room, people=2)
    await season.hold(season.people)
    await room.as_the_bot(room.bot.get_channel(room.channel.id).delete())
    assert (season.open, listed(room)) == ([], [])
    everything = [m for each in room.env.backend.messages.values() for m in each.values()]
    [told] = [m for m in everything if "Its channel was deleted" in str(m.components)]
    assert [file["filename"] for file in told.attachments] == ["series.csv"]


async def test_a_listing_follows_its_event_and_stays_away_once_removed(room):
    night = await Season.create(room, people=1, starts="in 2h")
    await night.press(night.people[0], "join")
    await room.wait(7200 - 300)
    await night.people[0].press("join")
    await night.retime("move", "in 5h")
    event, [entry] = await night.event(), listed(room)
    assert (event.check_in_at, event.checked_in) == (None, frozenset())
    assert datetime.fromisoformat(entry.scheduled_start_time).timestamp() == event.plan.starts
    await room.as_the_bot(room.bot.get_guild(room.guild.id).get_scheduled_event(entry.id).delete())
    assert "It still takes place" in night.message.text
    await night.retime("move", "in 6h")
    await room.restart()
    assert not listed(room)


async def test_an_event_in_a_private_channel_is_never_listed(room):
    channel = room.bot.get_channel(room.channel.id)
    await Season.create(room)
    assert len(listed(room)) == 1
    hidden = discord.PermissionOverwrite(view_channel=False)
    await room.as_the_bot(
        channel.set_permissions(channel.guild.me, view_channel=True, manage_roles=True)
    )
    await room.as_the_bot(channel.set_permissions(channel.guild.default_role, overwrite=hidden))
    assert not listed(room)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"repeat": "weekly"}, "needs a time"),
        ({"repeat": "monthly", "starts": "every friday 8pm"}, "disagree"),
        ({"starts": "every day 8pm"}, "could not read"),
        ({"starts": "every second friday 8pm"}, "more than one time"),
    ],
)
async def test_a_repeat_that_is_unclear_is_refused(room, options, told):
    answer = await room.ana.command("event create", game="spades", format="night", **options)
    assert told in answer.text
    assert not room.bot.events.in_guild(room.guild.id)


async def test_a_leaderboard_and_an_event_are_downloaded_with_names_as_text(room):
    names = ["=1+1", "রহিম", "ليلى", "007"]
    people = [room.person(name) for name in names]
    night = await Night.create(room, "hazari", "night", 0, rounds=1, deals=1)
    for person in people:
        night.people.append(person)
        await night.press(person, "join")
    await night.press(night.organiser, "begin")
    await night.play_round()
    await finish(room, [room.ana, room.ben, None, None])
    pages = await night.press(room.ana, "standings:1"), await people[0].command("leaderboard")
    for page in pages:
        head, *lines = await downloaded(room.ana, page)
        assert head[:2] == ["place", "name"]
        assert {line[1] for line in lines} == {"'=1+1", "রহিম", "ليلى", "'007"}


async def test_somebody_who_erases_as_an_event_is_recorded_is_not_named_again(room, monkeypatch):
    season = await Season.create(room, people=2)
    erased, roles = season.people[0], room.bot.actions.own_data.champions.roles

    async def slowly(*_):
        await asyncio.sleep(300)
        return True

    monkeypatch.setattr(roles, "is_member", slowly)
    await season.hold(season.people)
    await erase(season, erased)
    await room.wait(301)
    assert season.follow().edition.number == 2
    assert str(erased.id) not in json.dumps(await everything_stored(room.store), default=str)
