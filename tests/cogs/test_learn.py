"""From the welcome to a first match, as somebody who can only read and tap."""

import json
import re

import pytest

from bot.ui.kit.display import Display
from bot.ui.kit.words import LANGUAGES, words_for
from bot.ui.table.lesson import lesson_panel
from engine.course import Standing
from engine.games import GAMES
from engine.table.state import Member

MOST_TAPS, MOST_WORDS = 40, 250
RIGHT = ["play:6H", "play:KC", "play:2S", "play:3D", "bid:4"]
_SUITS = dict(zip("♠♥♣♦", "SHCD", strict=True))


async def invite(room, *, system_channel=True):
    """The gateway says that the bot has been added to the room's server."""
    guild = room.bot.get_guild(room.guild.id)
    guild._system_channel_id = room.channel.id if system_channel else None

    async def joined():
        room.bot.dispatch("guild_join", guild)

    await room.as_the_bot(joined())


@pytest.fixture
async def new_room(room):
    """A server that the bot has yet to hear of."""
    await room.env.settle()
    await room.store.departures.remove_server(room.guild.id)
    return room


def onward(screen):
    return next(action for action in screen.actions if action.startswith("learn-next"))


def hinted(screen):
    rank, suit = re.search(r"💡 \S*`(\w+)(.)", screen.text).groups()
    return f"play:{rank.replace('10', 'T')}{_SUITS[suit]}"


def lines_of(screen):
    """Each line and label, as its words. Cards and numbers are seen rather than read."""
    labels = [part.get("label", "") for part in screen.parts]
    for line in (*screen.text.splitlines(), *labels):
        line = re.sub(r"`[^`]*`|\b\w+[♠♥♣♦]|\*\*[\dAKQJ\u00a0]+\*\*", "", line)
        yield tuple(re.findall(r"[A-Za-z']+", line))


async def test_a_first_deal_is_made_within_40_taps_and_250_words(new_room):
    await invite(new_room)
    ana, taps, read = new_room.ana, [], set(lines_of(new_room.ana.screens[-1]))

    async def tap(action):
        taps.append(action)
        screen = await ana.press(action)
        read.update(lines_of(screen))
        assert screen.private
        assert "<t:" not in screen.text
        return screen

    await tap("learn")
    screen = await tap("learn-next:spades")
    for action in RIGHT:
        screen = await tap(onward(await tap(action)))
    while "first-match:spades" not in screen.actions:
        screen = await tap(hinted(screen))
    assert "We made it" in screen.text
    print(len(taps), "taps;", sum(map(len, read)), "words")
    assert len(taps) <= MOST_TAPS
    assert sum(map(len, read)) <= MOST_WORDS
    assert len(ana.screens) == 2

    await ana.press("first-match:spades")
    options = new_room.table.options
    assert (options.level, options.rules["target"], options.waits) == ("easy", 100, True)
    assert "No clock" in ana.panel.text
    assert list(ana.panel.controls)[-2:] == ["look", "blind"]


async def test_hazari_leads_to_a_first_match_that_can_be_finished(room):
    ana = room.ana
    screen = await ana.command("learn", game="hazari")
    for taps in ("5S", "6H", "3S", "4D QD", "8S TC KH"):
        for card in taps.split():
            screen = await ana.press(f"pick:{card}")
        assert "✅" in screen.text
        screen = await ana.press(onward(screen))
    assert "💡" in screen.text
    screen = await ana.press(next(each for each in screen.actions if each.startswith("split:")))
    assert "You are ready" in (await ana.press("up")).text
    await ana.press("first-match:hazari")
    table = room.table.id
    await ana.press_id("fhx:first-match:hazari", ana.board)
    assert room.table.id == table
    await room.play(ana)


async def test_a_second_newcomers_first_match_gets_a_thread(room):
    page = await room.ana.command("help")
    await room.ana.press_id("fhx:first-match:hazari", page)
    await room.ben.press_id("fhx:first-match:hazari", await room.ben.command("help"))
    [theirs] = room.bot.tables.of_member(room.ben.id)
    assert theirs.match
    assert theirs.channel != room.channel.id
    assert f"<#{theirs.channel}>" in room.ben.screens[-1].text


async def test_a_wrong_tap_is_explained_and_a_stale_or_forged_one_changes_nothing(room):
    ana = room.ana
    first = await ana.command("learn", game="spades")
    stale = first.controls["play:6H"]["custom_id"]
    assert "must follow" in (await ana.press_id(stale.replace("6H", "AC"), first)).text
    for forged in ("play:XX", "bid:3", "look", "nonsense"):
        screen = await ana.press_id(stale.replace("play:6H", forged), first)
        assert "⚠️" in screen.text
        assert "play:6H" in screen.actions
    await ana.press(onward(await ana.press("play:6H")))
    wrong = await ana.press("play:7C")
    assert re.search("7♣.* is lower than .*Q♣.*Try again", wrong.text)
    assert (await ana.press_id(stale, wrong)).moves == ["play:KC", "play:7C"]


async def test_the_place_is_kept_through_a_restart_and_is_exported_and_erased(room):
    ana = room.ana
    screen = await ana.press_id("fhx:learn-next:spades:deal", await ana.command("learn"))
    before = (await ana.press(hinted(screen))).text
    await room.restart()
    assert (await ana.command("learn", game="spades")).text == before
    assert (await ana.press_id("fhx:learn:spades:3", ana.screens[-1])).text == before
    caller = type("Caller", (), {"id": ana.id})
    exported = json.loads(await room.bot.actions.own_data.export(caller))
    assert exported["lessons"] == {"spades": {"lesson": "deal", "taps": ["play:3D"]}}
    await room.bot.actions.own_data.erase(caller)
    assert "Lesson 1 of 6" in (await ana.command("learn", game="spades")).text


async def test_bags_and_nil_follow_the_deal_and_end_at_a_first_match(room):
    ana = room.ana
    await ana.press_id("fhx:learn-next:spades:bags", await ana.command("learn"))
    assert "tenth bag" in (await ana.press("play:QH")).text
    await ana.press(onward(await ana.press("play:5H")))
    assert "first-match:spades" in (await ana.press("play:JC")).actions
    await ana.press("lessons:spades")
    assert "Lesson 1 of 6" in (await ana.press("learn-next:spades:follow")).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_first_tap_of_every_lesson_has_words(language):
    display, said = Display(words_for(language)), 0
    for game in GAMES.values():
        for lesson in game.lessons:
            start = lesson.start()
            for action in start.actions:
                attempt = lesson.tap(start, lesson.step(start), action)
                swaps = [lesson.tap(attempt, 0, "pick:2H")] if lesson.name == "swap" else []
                for each in (attempt, *swaps):
                    shown = json.dumps(
                        lesson_panel(Standing(game, lesson, each), Member(1, "A"), display),
                        ensure_ascii=False,
                    )
                    assert ("❌" in shown) == (each.outcome == "open" and each.remark is not None)
                    said += "❌" in shown
    assert said > 40


def test_a_lost_deal_is_offered_again_and_so_is_a_first_match():
    game = GAMES["hazari"]
    lesson = game.lessons[-1]
    lost = lesson.after(["pick:KC", "pick:4H", "pick:KH", "pick:7S", "fix", "up"])
    shown = json.dumps(
        lesson_panel(Standing(game, lesson, lost), Member(1, "A"), Display(words_for("en")))
    )
    assert "happens to everybody" in shown
    assert "fhx:learn-next:hazari:deal" in shown
    assert "fhx:first-match:hazari" in shown


async def test_the_welcome_comes_once_and_pings_nobody(new_room):
    room = new_room
    await invite(room)
    await invite(room)
    await room.as_the_bot(room.bot.actions.places.leave_server(room.guild.id))
    await room.restart()
    await invite(room)
    [welcome] = room.ana.screens
    assert welcome.actions == ["learn", "play", "settings"]
    assert "<@" not in welcome.text
    assert (await room.ana.command("help")).actions[:2] == ["learn", "play"]
    assert "Manage Server" in (await room.ana.press("settings", welcome)).text
    manager = room.person("Boss", manage_guild=True)
    assert "Server settings" in (await manager.press("settings")).text
    await room.ben.press("play")
    await room.ben.press("play:spades")
    assert "start" in room.cleo.board.actions


async def test_a_server_that_had_the_bot_at_a_login_is_never_welcomed(new_room):
    await new_room.restart()
    await invite(new_room)
    assert new_room.ana.screens == []


async def test_without_a_system_channel_there_is_no_welcome(new_room):
    await invite(new_room, system_channel=False)
    assert new_room.ana.screens == []


async def test_alone_there_is_no_ping_or_break_and_hint_stays_at_hand(room):
    ana = room.ana
    await room.start("hazari")
    assert "to wait for you" in ana.panel.text
    assert "Time's up" not in ana.panel.text
    await room.wait(80)
    assert not [screen for screen in ana.screens if "<@" in screen.text]
    assert "hint" not in ana.panel.controls
    more = await ana.press("more")
    assert "break" not in more.controls
    assert "Shuffle hash" in more.text
    await ana.press("hint")
    await ana.press("hint:confirm")
    assert {"more", "hint", "up"} <= set(ana.panel.actions)


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_has_five_buttons_and_one_stands_out(room, game):
    lobby = await room.ana.command(f"{game} start")
    assert len(lobby.controls) == 5
    assert [name for name, part in lobby.controls.items() if part["style"] != 2] == ["start"]
    options = await room.ana.press("options")
    assert re.search("hash: [0-9a-f]{64}", options.text)
    assert "call" in options.actions


async def test_a_lobby_names_its_preset_and_whom_a_rematch_waits_for(room):
    lobby = await room.ana.command("spades start", preset="club")
    assert "Club" in lobby.text
    await room.ana.command("spades stop")
    await room.start("hazari", room.ana, room.ben, target=360)
    await room.play(room.ana, room.ben)
    assert not re.search("[0-9a-f]{64}", room.ana.board.text)
    history = await room.ana.press(next(a for a in room.ana.board.actions if "history" in a))
    assert "Shuffle seed" in history.text
    assert "Rematch hash" in history.text
    await room.ana.press("rematch")
    assert f"waiting for <@{room.ben.id}>" in room.cleo.board.text
    assert room.cleo.board.controls["join"]["style"] == 1


async def test_options_offers_the_usual_tens_and_any_in_force(room):
    async def offered():
        page = await room.ana.press("group:scoring")
        return [each["value"] for each in page.controls["rule:ten"]["options"]]

    await room.ana.command("spades start")
    await room.ana.press("options")
    usual = ["ten:ten-off", "ten:120", "ten:150", "ten:200"]
    assert await offered() == usual
    await room.ana.choose_released("rule:ten", "ten:170")
    await room.ana.press("options")
    assert await offered() == [*usual, "ten:170"]
