"""Button ids. Buttons outlive the process that sent them, so these are a stored format.

A table's: `fh:TABLE:STEP:ACTION[:ARG]`. An event's: `fhe:EVENT:ACTION[:ARG]`.
A challenge's: `fhc:CHALLENGE:ACTION[:ARG]`. Any other: `fhx:ACTION[:ARG]`.
A lesson's is a table's, with `learn_GAME_LESSON` for TABLE. A drill's LESSON is `drill-ID`.
"""

import re
from typing import NamedTuple

from bot.ui.kit.controls import MOST_OPTIONS
from bot.ui.kit.words import LANGUAGES
from engine.errors import Refused
from engine.games import GAMES

DRILL = "drill-"
_TABLE = re.compile(r"fh:([\w-]+):([^:]*):([a-z-]+)(?::(.*))?", re.ASCII)
_LESSON = re.compile(r"fh:learn_([a-z0-9-]+)_([\w-]+):([^:]*):(.+)", re.ASCII)
_EVENT = re.compile(r"fhe:([\w-]{1,40}):([a-z-]+)(?::(.*))?", re.ASCII)
_CHALLENGE = re.compile(r"fhc:([\w-]{1,60}):([a-z-]+)(?::(.*))?", re.ASCII)
_PAGE = re.compile(r"fhx:([a-z-]+)(?::(.*))?")


class TableButton(NamedTuple):
    table: str
    step: int | None
    action: str
    argument: str


class LessonButton(NamedTuple):
    game: str
    lesson: str
    step: int | None
    move: str
    """The action, with its argument."""


class EventButton(NamedTuple):
    event: str
    action: str
    argument: str


class ChallengeButton(NamedTuple):
    challenge: str
    action: str
    argument: str


class PageButton(NamedTuple):
    action: str
    argument: str


def table_id(table: str, step: int, action: str) -> str:
    return f"fh:{table}:{step}:{action}"


def lesson_table(game: str, lesson: str) -> str:
    return f"learn_{game}_{lesson}"


def drill_table(game: str, drill: str) -> str:
    return lesson_table(game, DRILL + drill)


def event_id(event: str, action: str) -> str:
    return f"fhe:{event}:{action}"


def challenge_id(challenge: str, action: str) -> str:
    return f"fhc:{challenge}:{action}"


def page_id(action: str, *arguments: str | int) -> str:
    return ":".join(("fhx", action, *map(str, arguments)))


def parse_id(
    custom_id: str,
) -> TableButton | LessonButton | EventButton | ChallengeButton | PageButton | None:
    if found := _LESSON.fullmatch(custom_id):
        return LessonButton(found[1], found[2], whole_number(found[3]), found[4])
    if found := _TABLE.fullmatch(custom_id):
        return TableButton(found[1], whole_number(found[2]), found[3], found[4] or "")
    if found := _EVENT.fullmatch(custom_id):
        return EventButton(found[1], found[2], found[3] or "")
    if found := _CHALLENGE.fullmatch(custom_id):
        return ChallengeButton(found[1], found[2], found[3] or "")
    if found := _PAGE.fullmatch(custom_id):
        return PageButton(found[1], found[2] or "")
    return None


def whole_number(part: str) -> int | None:
    """A part of an id as a number, or None: an id can be forged."""
    return int(part) if part.isascii() and part.isdigit() and len(part) < 10 else None


def discord_ids(argument: str) -> tuple[int, ...]:
    """The members or channels chosen in a menu."""
    parts = argument.split(",")[:MOST_OPTIONS]
    numbers = (int(part) for part in parts if re.fullmatch(r"[0-9]{1,19}", part))
    return tuple(number for number in numbers if number < 2**63)


MEMBER = "(?:[1-9][0-9]{0,17}|[1-8][0-9]{18})"
"""An id that fits a BIGINT."""
NUMBER = "[0-9]{1,6}"
TABLE = r"[\w-]{1,40}"


def parts_of(pattern: str, argument: str) -> tuple[str, ...]:
    """The pattern's groups, empty where one is absent. Raises Refused."""
    if (found := re.fullmatch(pattern, argument, re.ASCII)) is None:
        raise Refused("unknown-button")
    return found.groups("")


def known_game(name: str) -> str:
    if name not in GAMES:
        raise Refused("unknown-button")
    return name


def chosen(menu: str, argument: str) -> object:
    """What a menu or a switch of options sent, as its value."""
    if menu in ("target", "clock", "lives", "window"):
        return whole_number(argument)
    if menu in ("invite", "channels"):
        return discord_ids(argument)
    if menu.endswith("-role"):
        return next(iter(discord_ids(argument)), None)
    if menu == "language":
        return argument if argument in LANGUAGES else None
    return argument == "on" if menu in ("hints", "threads", "managers-organise") else argument
