"""Every screen in every language, and in a made-up one that shows up hard-coded text."""

import re
from types import SimpleNamespace

import pytest
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.discord_io import bodies, channel, tokens
from bot.discord_io.emoji import find_emoji
from bot.ui.kit import words
from bot.ui.kit.words import LANGUAGES, words_for
from bot.values.choices import Preferences, ServerSettings
from tests.wire.components import COMPONENTS_V2, flatten
from tests.wire.message_limits import check_message

# Every character of these doubles in length when it is escaped.
LONGEST_NAMES = [mark * 32 for mark in "*_~|"]
SHOWN_FIELDS = ("content", "label", "placeholder", "description")


@pytest.fixture(autouse=True)
def ready_par(monkeypatch):
    """Working it out would be a third of each tour."""
    monkeypatch.setattr("bot.actions.challenges.par_of", lambda *_: -1234)


@pytest.fixture
def sent(monkeypatch):
    """Every message that the bot sends."""
    messages, body = [], bodies.body_of

    def recording(message, **options):
        flags = 0 if message.content else COMPONENTS_V2
        fields = {"content": message.content, "components": message.components, "flags": flags}
        messages.append((message, fields))
        return body(message, **options)

    for sender in (channel, tokens):
        monkeypatch.setattr(sender, "body_of", recording)
    return messages


async def press_all(person, prefix, depth=3):
    """Follow every button of the last page that starts with `prefix`, and of where they lead."""
    page, seen = person.screens[-1], set()
    for _ in range(depth):
        for action, part in list(page.controls.items()):
            if action.startswith(prefix) and action not in seen and "style" in part:
                seen.add(action)
                page = await person.press_id(part["custom_id"], page)


def on_turn(room):
    waiting = (room.table.seats[seat].member for seat in room.table.match.progress.waiting)
    return next(member.id for member in waiting if member)


async def tour(room, language):
    people = [room.person(name, manage_guild=True) for name in LONGEST_NAMES]
    first, second, third, last = people
    await find_emoji(room.bot, room.bot.pacer, room.bot.readers.emoji, upload=True)
    await first.command("settings")
    await first.choose("set-language", language)
    for person in people:
        await person.command("preferences")
        await person.choose("prefer-language", language)
    await third.press("prefer:text-only:on")

    for game, switches in (
        (
            "spades",
            ("jjdd", "whiz", "blind-nil-exchange", "ten-for-two-hundred", "bags-five", "floor-off"),
        ),
        ("hazari", ("redeal", "throw-by-hand")),
    ):
        await first.command(f"{game} start", level="normal", hints=True, invite=last.actor)
        await first.press("options")
        await first.choose("invite", *(person.actor for person in people))
        await first.choose_released("house-rules", *switches)
        await first.command(f"{game} rules")
        for person in (second, third):
            await person.press(next(a for a in person.board.actions if a.startswith("join")))
        await first.press("start")
        await last.press("sit")
        await last.press(last.screens[-1].actions[0])
        await second.command(f"{game} stop")
        asker = people[[p.id for p in people].index(on_turn(room))]
        if "look" in asker.panel.actions:
            await asker.press("look")
        await asker.press("hint")
        await asker.press("hint:confirm")
        await room.wait(room.table.options.clock + 1)
        await room.play(*people[:3], until=lambda: room.table.match.progress.deals_scored)
        table = room.table.id
        for person in (first, third):
            # A Hazari split that the clock made has no review, so it opens on the hands.
            review = await person.press("review:1")
            await person.press_id(f"fh:{table}:0:review:1:hands", review)
            for action in (
                "hand",
                "more",
                "rules",
                "hand",
                "sheet",
                "sheet:1",
                "hand",
                "more",
                "shuffle",
            ):
                await person.press(action)
        await second.command(f"{game} leave")
        await second.press("leave:confirm")
        for person in (third, first):
            if "stop:confirm" in (await person.command(f"{game} stop")).actions:
                await person.press("stop:confirm")
        await first.command("leaderboard", game=game)
        await press_all(first, "standings")
        await first.command("stats")
        for person in (first, third):
            await person.press_id(f"fhx:history:{table}", person.board)
            await press_all(person, "")
            await person.press_id(f"fhx:learn:{game}:1", person.board)
        await first.press_id(f"fhx:settings:{game}", first.board)
        await first.command("daily", game=game)
        await first.press(f"daily-play:{game}")
    for command in ("help", "history", "season", "privacy"):
        await first.command(command)
    await first.press("privacy-erase")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_screen_is_within_discords_limits(room, sent, language):
    await tour(room, language)
    for message, payload in sent:
        files = [SimpleNamespace(name=name, data=data) for name, data in message.files]
        form = SimpleNamespace(**{"content": "", **payload}, embeds=[], files=files)
        check_message(form, flatten(message.components), room.bot.readers.emoji.values())
        assert all(len(text) <= 1024 for text in descriptions(message))
    labels = {part.get("label") for message, _ in sent for part in flatten(message.components)}
    assert words_for(language)("button-hand") in labels


def descriptions(message):
    parts = flatten(message.components)
    return [item["description"] for part in parts for item in part.get("items", ())]


class Pseudo(Visitor):
    def visit_TextElement(self, node):
        node.value = re.sub("[A-Za-z]", "ж", node.value)


@pytest.fixture
def pseudo_english(monkeypatch, room):
    """After `room`, so that the commands have been synced in plain English."""

    def resource(text):
        parsed = parse(text)
        Pseudo().visit(parsed)
        return parsed

    monkeypatch.setattr(words, "FluentResource", resource)
    words_for.cache_clear()
    yield
    words_for.cache_clear()


async def test_no_text_is_hard_coded(room, sent, pseudo_english):
    await tour(room, "en")
    shown = set()
    for message, _ in sent:
        parts = flatten(message.components)
        parts += [each for part in parts for each in part.get("options", part.get("items", ()))]
        shown |= {part[field] for part in parts for field in SHOWN_FIELDS if field in part}
        shown.add(message.content)
    # Emoji and times, hashes, and the names of commands and files.
    text = re.sub(r"<[:t][^>]+>|[0-9a-f]{64}|/(spades|hazari)|[\w-]+\.txt", "", "\n".join(shown))
    assert "жж" in text
    assert set(re.findall("[A-Za-z]{2,}", text)) == set()


@pytest.mark.parametrize(
    ("preference", "own_locale", "setting", "server_locale", "panel", "board"),
    [
        ("bn", "de", "fr", "ko", "bn", "fr"),
        (None, "zh-TW", None, "ko", "zh-TW", "ko"),
        (None, "ja", "my", "en-US", "my", "my"),
        (None, "en-GB", "ar", "de", "ar", "ar"),
        ("en", "en-GB", "bn", "de", "en", "bn"),
        (None, "ja", None, "ja", "en", "en"),
    ],
)
async def test_whose_language_is_used(
    room, preference, own_locale, setting, server_locale, panel, board
):
    reader = room.bot.readers.reader(
        Preferences(language=preference),
        ServerSettings(language=setting),
        (own_locale, server_locale),
    )
    assert (reader.display.words.language, reader.server_display.words.language) == (panel, board)


async def test_descriptions_are_localised_and_names_are_not(room):
    def described(part):
        yield part
        for option in part.get("options", ()):
            yield from described(option)

    tree = room.bot.tree
    for command in tree.get_commands():
        for part in described(await command.get_translated_payload(tree, tree.translator)):
            assert not part.get("name_localizations")
            assert set(part["description_localizations"]) == {"de", "fr", "ko", "zh-CN", "zh-TW"}


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_help_names_the_boards_buttons_in_the_boards_language(room, language):
    reader = room.bot.readers.reader(Preferences(language=language), ServerSettings(), ("de", None))
    body = reader.display.words("help-body")
    assert all(f"**{label}**" in body for label in ("Join", "Start", "My hand"))
