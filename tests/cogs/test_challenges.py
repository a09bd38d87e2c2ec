"""/challenge, from the command to the result."""

import asyncio
import json
from random import Random

import pytest

from bot.actions.caller import Caller, Place
from bot.hosting.retention import sweep
from bot.values.choices import GameDefaults
from engine.challenge import dealing, state
from engine.errors import Refused
from engine.games import GAMES
from engine.hazari.one_deal import points_by_split
from engine.shuffle import id_from
from engine.table.state import DAY_SECONDS, Member
from tests.cogs.databases import OnBothDatabases

HOUR = 3600


@pytest.fixture(autouse=True)
def quick_experts(monkeypatch):
    """`easy` costs nothing, and leaves more to chance than the search does."""
    spades = type(GAMES["spades"])
    monkeypatch.setattr(spades, "choose_for_result", lambda s, v, rng: s.choose(v, "easy", rng))


def challenge(person, opponent=None, game="hazari", **options):
    options |= {"opponent": opponent.actor} if opponent else {}
    return person.command("challenge", game=game, **{"deals": 1, **options})


async def play(person, on=None, *, best=False):
    """One deal. With `best`, Hazari's split is the one that takes the most."""
    await person.press("play", on)
    if best:
        [table] = person.room.bot.tables.of_member(person.id)
        points = points_by_split(table.match.state, 0)
        split = "".join((max if best > 0 else min)(points, key=points.get))
        await person.press_id(f"fh:{table.id}:1:split:{split}", person.panel)
    while await person.move():
        pass
    return person.panel


async def erase(person):
    await person.press_id("fhx:privacy-erase:confirm", await person.command("privacy"))


def caller(room, number):
    return Caller(Member(number, f"P{number}"), Place(room.guild.id, room.channel.id))


async def at_once(room, *works):
    """What each came to: its answer, or the code of its refusal."""

    async def together():
        return await asyncio.gather(*works, return_exceptions=True)

    outcomes = await room.as_the_bot(together())
    return [each.code if isinstance(each, Refused) else type(each).__name__ for each in outcomes]


def id_of(message):
    return message.controls["play"]["custom_id"].split(":")[1]


class TestOnBothDatabases(OnBothDatabases):
    async def test_a_duel_from_the_command_to_the_rematch(self, room):
        message = await challenge(room.ana, room.ben, deals=2)
        assert f"**Ana** challenges <@{room.ben.id}>" in message.text
        wanted = id_of(message)
        assert "two other people" in (await room.cleo.press("play")).text
        panel = await play(room.ana, best=1)
        assert panel.actions[:2] == ["play", "deal:1"]
        assert "Nobody else" in (await room.ana.press("deal:1")).text
        assert (await play(room.ana, best=1)).actions[0] == "standings"
        assert "Finished: Ana" in message.text
        await room.restart()
        await play(room.ben, message, best=-1)
        assert (
            "once you have played it"
            in (await room.ben.press_id(f"fhc:{id_of(message)}:deal:2", message)).text
        )
        page = await room.ben.press("deal:1")
        assert [line[:7] for line in page.text.splitlines()[1:3]] == ["`1` Ana", "`2` Ben"]
        assert "First difference: Round" in (await room.ben.press(page.actions[0])).text
        await play(room.ben, best=-1)

        assert "**Ana wins · 2–0**" in message.text
        assert "Biggest swing" in message.text
        assert "The expert" in message.text
        stats = (await room.ben.command("stats", member=room.ana.actor, game="hazari")).text
        assert "Challenges won: **1** of 1\n-# Against Ben: 1–0" in stats
        assert "Nobody" in (await room.ana.command("leaderboard", game="hazari")).text
        assert "two other people" in (await room.cleo.press("rematch", message)).text
        again = await room.ben.press("rematch", message)
        assert f"**Ben** challenges <@{room.ana.id}>.\n2 deals" in again.text
        assert str(again.id) in (await room.ana.press("rematch", message)).text
        assert len(await room.store.challenges.load_live(room.bot.shards)) == 1

        closed = await room.store.challenges.load(room.guild.id, wanted)
        await erase(room.ana)
        erased, ben = (await room.store.challenges.load(room.guild.id, wanted)).entrants
        assert (erased.member, erased.result(2)) == (0, closed.entrants[0].result(2))
        assert closed.key_of(room.ana.id) not in (erased.key, erased.goes[0].table)
        assert not await room.store.tables.exists(closed.key_of(room.ana.id))
        page = await room.ben.press_id(f"fhc:{wanted}:compare:1:{erased.key[:8]}", message)
        assert ("Former player **" in page.text, ben) == (True, closed.entrants[1])


async def test_it_closes_at_its_end_with_one_reminder_and_an_unfinished_deal_last(room):
    message = await challenge(room.ana, deals=2, days=1)
    for person in (room.ana, room.ana, room.ben, room.cleo):
        await play(person, message)
    await room.cleo.command("preferences")
    await room.cleo.press("prefer:pings:off")
    await room.ben.press("play", message)
    await room.wait(20 * HOUR)
    await room.restart()
    await room.wait(3 * HOUR)
    [ping] = [each for each in room.dev.screens if "deals left" in each.text]
    assert ping.text.startswith(f"<@{room.ben.id}> You")
    await room.wait(2 * HOUR)
    assert "**Ana wins**" in message.text
    assert [line.split(" · ")[:2] for line in message.text.splitlines()[2:5]] == [
        ["`1` Ana", "**75%**"],
        ["`2` Ben", "**38%**"],
        ["`2` Cleo", "**38%**"],
    ]
    assert (len(room.bot.tables), (await room.ben.press("up")).actions) == (0, ["standings"])
    assert "Ana wins" in (await room.ben.press("play", ping)).text


async def test_time_in_which_the_bot_was_down_is_given_back(room):
    message = await challenge(room.ana, room.ben, days=1)
    await room.wait(23 * HOUR)
    await room.restart(down_for=2 * HOUR)
    await room.wait(HOUR - 120)
    assert "play" in message.actions
    await room.wait(HOUR / 2)
    assert "No winner" in message.text
    assert "Challenges won" not in (await room.ana.command("stats", game="hazari")).text


async def test_only_the_opponent_declines_and_only_before_seeing_a_card(room):
    message = await challenge(room.ana, room.ben)
    await room.ana.press("play")
    for person in (room.ana, room.cleo):
        assert "Only the person" in (await person.press("decline")).text
    await room.ben.press("decline")
    assert ("Ben declined" in message.text, len(room.bot.tables)) == (True, 0)
    message = await challenge(room.ana, room.ben)
    await room.ben.press("play", message)
    late = await room.ben.press_id(f"fhc:{id_of(message)}:decline", message)
    assert ("Only the person" in late.text, message.actions) == (True, ["play"])
    assert "another person" in (await challenge(room.ana, room.ana)).text


async def test_limits_hold_under_simultaneous_presses_and_across_a_restart(room, monkeypatch):
    def create(maker, opponent=None):
        other = Member(opponent, "Other") if opponent else None
        return room.bot.actions.challenging.create(caller(room, maker), "spades", other, 1, 1)

    monkeypatch.setattr(state, "MOST_ENTRANTS", 3)
    made = await at_once(room, *(create(1) for _ in range(8)))
    assert sorted(made) == ["Challenge"] * 5 + ["challenge-too-many"] * 3
    assert sorted(await at_once(room, create(2, 3), create(3, 2))) == [
        "Challenge",
        "challenge-already",
    ]
    wanted = id_of(await challenge(room.ana))
    enter = room.bot.actions.challenging.play
    entered = await at_once(room, *(enter(caller(room, n), wanted) for n in (1, 1, 2, 3, 4, 5)))
    assert (entered, len(room.bot.tables)) == (["Table"] * 4 + ["challenge-full"] * 2, 3)
    await room.restart()
    enter = room.bot.actions.challenging.play
    assert await at_once(room, create(1), create(3, 2), enter(caller(room, 6), wanted)) == [
        "challenge-too-many",
        "challenge-already",
        "challenge-full",
    ]


async def test_an_erased_entrant_keeps_a_nameless_place_and_gets_no_second_go(room):
    message = await challenge(room.ana, room.ben, deals=2)
    await play(room.ana, best=1)
    await room.ana.press("play")
    await erase(room.ana)
    assert "Ana" not in message.text
    assert "before you erased" in (await room.ana.press("play", message)).text
    await play(room.ben, message, best=-1)
    await play(room.ben, best=1)
    assert "1–1**" in message.text
    assert "Former player **1**" in message.text
    assert "another person" in (await room.ben.press("rematch", message)).text


async def test_it_plays_by_the_places_rules_less_those_that_need_a_running_score(room):
    club = {"spades": GameDefaults(rules=GAMES["spades"].presets["club"], minutes=30)}
    settings = (await room.store.servers.of(room.guild.id)).model_copy(update={"games": club})
    place = Place(room.guild.id, room.channel.id, settings)
    creating = room.bot.actions.challenging.create
    new = await room.as_the_bot(creating(Caller(Member(1, "P"), place), "spades", None, None, None))
    assert (new.rules.pack, new.rules.sets, len(new.deals), new.terms.days) == ("jjdd", None, 4, 2)
    assert "Joker" in room.ana.screens[-1].text
    assert "less any rule that needs a running score" in room.ana.screens[-1].text


@pytest.mark.parametrize("game", GAMES)
async def test_the_same_moves_get_the_same_result_even_from_another_expert(room, game, monkeypatch):
    async def wander(person):
        rng, seen = Random(7), []
        await person.press("play", message)
        while moves := person.panel.moves:
            seen.append(moves)
            await person.press(rng.choice([m for m in moves if m != "bid:blind"]), person.panel)
        return seen, person.panel.text.splitlines()[-3:]

    message = await challenge(room.ana, game=game)
    first = await wander(room.ana)
    await room.restart()
    monkeypatch.setattr("bot.tables.answers.answer", lambda *_: 1 / 0)
    assert await wander(room.ben) == first
    page = await room.ben.press("deal:1")
    assert "Every choice was the same" in (await room.ben.press(page.actions[0])).text


async def test_a_position_that_many_reach_at_once_is_worked_out_once(room, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "bot.tables.answers.answer", lambda *given: asked.append(given[2]) or dealing.answer(*given)
    )
    wanted, enter = id_of(await challenge(room.ana)), room.bot.actions.challenging.play
    await at_once(room, *(enter(caller(room, n), wanted) for n in range(1, 9)))
    assert (len(room.bot.tables), sorted(asked)) == (8, [1, 2, 3])


@pytest.mark.parametrize("game", GAMES)
async def test_nothing_that_somebody_yet_to_play_can_see_depends_on_the_cards(room, game):
    """Two servers have other cards, played otherwise, and Cleo must not be able to tell."""
    deals, best = (2, 1) if game == "hazari" else (1, 0)

    async def seen_by_cleo(room, best):
        message = await challenge(room.ana, game=game, deals=deals)
        wanted, cleo = id_of(message), room.cleo
        for person in [room.ana] * deals + [room.ben] * deals:
            await play(person, message, best=best if person is room.ana else -best)
        await room.ana.command("daily", game=game)
        await room.ana.press(f"daily-play:{game}")
        while await room.ana.move():
            pass
        day = int(room.bot.clock.now() // DAY_SECONDS)
        await room.ana.press(f"daily-share:{game}:{day}")
        await room.ana.command("daily", game=game)
        await room.ana.command("stats", game=game)
        stored = await room.store.challenges.load(room.guild.id, wanted)
        key, table = stored.entrants[0].key, stored.entrants[0].goes[deals - 1].table
        forged = [
            f"fhc:{wanted}:{a}" for a in ("standings", "deal:1", f"compare:{deals}:{key[:8]}")
        ]
        forged += [f"fh:{table}:0:{a}" for a in ("hand", "sheet", "more", "review:1", "again:1:0")]
        forged += [f"fhx:history:{table}", f"fhx:daily:{game}", f"fhx:daily-week:{game}"]
        for custom_id in forged:
            await cleo.press_id(custom_id, message)
        await cleo.command("history")
        await cleo.command("privacy")
        [file] = (await cleo.press("privacy-export")).stored.attachments
        export = json.loads(room.env.backend.cdn.get(file["url"])) | {"member": ""}
        labels = [[part.get("label") for part in each.parts] for each in cleo.screens]
        texts = [each.text.replace(str(stored.closes_at), "") for each in cleo.screens]
        # Share may give the grade.
        return [text.partition("\nGave away about")[0] for text in texts], labels, export

    assert await seen_by_cleo(room, best) == await seen_by_cleo(room.another_server(), -best)


async def test_erasing_frees_no_limit(room):
    await challenge(room.ana, room.ben)
    for _ in range(4):
        await challenge(room.ana)
    await erase(room.ana)
    await room.restart()
    assert (await challenge(room.ana)).private
    assert (await challenge(room.ben, room.ana)).private
    assert not (await challenge(room.cleo)).private


async def digests_of(room, person):
    """The stored tables that hold a digest of a member and some challenge's cards."""
    fetch = room.store.database.fetch
    keys = [id_from(f"{s}:{person.id}") for (s,) in await fetch("SELECT seed FROM challenge_deals")]
    names = [name for (name,) in await fetch("SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = {name: str(list(map(tuple, await fetch(f"SELECT * FROM {name}")))) for name in names}
    return [name for name in names if any(key in rows[name] for key in keys)]


@pytest.mark.parametrize("daily", [False, True])
async def test_an_erased_entrants_digests_go_at_the_close(room, daily):
    if daily:
        await room.ana.command("daily", game="hazari")
    else:
        await challenge(room.ana, deals=2, days=1)
    await room.ana.press(next(a for a in room.ana.screens[-1].actions if "play" in a))
    await room.ana.move()
    await erase(room.ana)
    for over in (False, True):
        if daily:
            await sweep(room.store, room.bot.shards, room.bot.get_guild, room.bot.clock.now())
        assert bool(await digests_of(room, room.ana)) != over
        await room.wait(DAY_SECONDS + 1)


async def test_a_challenge_that_is_open_already_can_be_played_without_its_message(room):
    await challenge(room.ana, room.ben)
    refusal = await challenge(room.ben, room.ana)
    assert "There is an open challenge already: https://" in refusal.text
    assert "up" in (await room.ben.press("play", refusal)).actions


async def test_the_only_results_of_a_challenge_say_whose_they_are(room):
    message = await challenge(room.ana, room.ben, days=1)
    await play(room.ana, message)
    await room.wait(DAY_SECONDS + 5)
    page = await room.ben.press("standings", message)
    assert "Ana" in page.text
