"""Members' names as text that formats nothing, pings nobody and fits a phone."""

import re
import unicodedata
from functools import lru_cache

from bot.ui.kit.words import Words
from engine.table.state import Member

_WIDEST = 14
_MARKS_ON_A_LETTER = 3
# Emoji, Bengali and Persian need these two; every other invisible character goes.
_JOINERS = "\u200c\u200d"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.+@-]")


@lru_cache(maxsize=8192)
def safe_name(name: str) -> str:
    shown = _shortened(" ".join("".join(filter(_is_shown, name)).split())).strip(_JOINERS) or "?"
    escaped = _MARKUP.sub(r"\\\g<0>", shown).replace("\\@", "@\u200b")
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in shown):
        # Isolated, so that a right-to-left name cannot reorder the rest of its line.
        return f"\u2068{escaped}\u2069"
    return escaped


def player_name(words: Words, seat: int, member: Member | None) -> str:
    if member is None:
        return words("computer-name", seat=seat)
    return safe_name(member.name) if member.id else words("erased-member")


def joint_name(words: Words, first: str, second: str | None = None) -> str:
    return first if second is None else words("pair", first=first, second=second)


def _is_shown(letter: str) -> bool:
    hidden = unicodedata.category(letter) in ("Cc", "Cf", "Cs")
    return not hidden or letter in _JOINERS or letter.isspace()


def _shortened(name: str) -> str:
    kept, width, marks = "", 0, 0
    for letter in name:
        if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
            marks += 1
            kept += letter if marks <= _MARKS_ON_A_LETTER else ""
            continue
        marks = 0
        width += 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
        if width > _WIDEST:
            return kept[:-1].rstrip() + "…"
        kept += letter
    return kept
