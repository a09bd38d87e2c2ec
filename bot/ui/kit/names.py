"""Members' names as text that formats nothing, pings nobody, fits a phone and is nobody else's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.ui.kit.words import Words
from engine.table.state import Member

_WIDEST, _WIDEST_TEXT, _LONGEST_TITLE = 14, 120, 100
_NAMELESS = "?"
_MARKS_ON_A_LETTER = 3
# Emoji, Bengali and Persian need these two; every other invisible character goes.
_JOINERS = "\u200c\u200d"
# Letters and marks that draw nothing: Hangul's fillers, Braille's blank and their like.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\u180b\u180c\u180d\U0001d159"
# Cyrillic, Greek and digits that pass for Latin letters, once folded to lower case.
_LOOK_ALIKES = str.maketrans(
    "авсԁеһніјкморѕтхуαβεζηικμνορτυχ01i",
    "abcdehhljkmopstxyabezhlkmnoptyxoll",
)
_ACCENTS = re.compile("[\\u0300-\\u036f\\ufe00-\\ufe0f]")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.+@-]")


@lru_cache(maxsize=8192)
def safe_name(name: str) -> str:
    return _escaped(_shown(name))


def safe_text(text: str) -> str:
    """Other text of a user's, such as an event's name, whole. Empty if it draws nothing."""
    return "" if _shown(text) == _NAMELESS else _escaped(_shortened(_plain(text), _WIDEST_TEXT))


def menu_text(text: str) -> str:
    """A user's text, whole, for a place that takes no markup."""
    return _plain(text) or _NAMELESS


def title_of(first: str, names: Iterable[str]) -> str:
    """A title with names, for a thread or a menu, which take no markup and 100 characters."""
    listed = ", ".join(_shown(name) for name in names if name)
    return ": ".join(filter(None, (first, listed)))[:_LONGEST_TITLE]


def told_apart(members: Iterable[tuple[int, str]], taken: Iterable[str] = ()) -> list[str]:
    """Safe names, from ids and names. Any that look alike, or like one `taken`, get a number."""
    members, taken = tuple(members), tuple(taken)
    # Erased members share an id, and are still different people.
    keys = [(member, 0 if member else place) for place, (member, _) in enumerate(members)]
    names = {key: name for key, (_, name) in zip(keys, members, strict=True)}
    shown = {key: _shown(name) if key[0] else name for key, name in sorted(names.items())}
    heads = Counter(map(_looks, shown.values()))
    for key, name in shown.items():
        if heads[_looks(name)] > 1 and name.endswith("…"):
            shown[key] = _both_ends(_plain(names[key]))
    alike = Counter(map(_looks, (*shown.values(), *taken)))
    for key, name in shown.items():
        if alike[_looks(name)] > 1 or name == _NAMELESS:
            number = 1 + any(_looks(name) == _looks(other) for other in taken)
            while alike[_looks(f"{name} {number}")]:
                number += 1
            shown[key] = f"{name} {number}"
            alike[_looks(shown[key])] = 1
    return [_escaped(shown[key]) for key in keys]


def names_at_table(words: Words, seats: Mapping[int, Member | None]) -> list[str]:
    """The seats' names, in order. No two are alike, and the computers keep their own."""
    return _names_at_table(words, *[(n, m and (m.id, m.name)) for n, m in seats.items()])


@lru_cache(maxsize=4096)
def _names_at_table(words: Words, *seats: tuple[int, tuple[int, str] | None]) -> list[str]:
    computers = {n: player_name(words, n, None) for n, who in seats if who is None}
    sitters = [who if who[0] else (0, words("erased-member")) for _, who in seats if who]
    people = iter(told_apart(sitters, computers.values()))
    return [computers.get(seat) or next(people) for seat, _ in seats]


def _plain(name: str) -> str:
    return " ".join("".join(filter(_is_shown, name)).split())


def _shown(name: str) -> str:
    shown = _shortened(_plain(name)).strip(_JOINERS)
    draws = any(unicodedata.category(letter)[0] not in "MCZ" for letter in shown)
    return shown if draws else _NAMELESS


def _both_ends(name: str) -> str:
    """Long names that begin alike mostly differ at the end."""
    head = _shortened(name, _WIDEST // 2)
    return head + _shortened(name[::-1], _WIDEST // 2).removesuffix("…")[::-1]


@lru_cache(maxsize=4096)
def _looks(name: str) -> str:
    """What is left of a name at a glance."""
    folded = unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKES)
    # Accents go, but not the marks that are vowels in Bengali or Burmese.
    signs = [c for c in folded if c not in _JOINERS and not _ACCENTS.match(c) and not c.isspace()]
    return "".join(c for c in signs if unicodedata.category(c)[0] in "LNM") or "".join(signs)


def _escaped(shown: str) -> str:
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
    hidden = unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in _BLANKS
    return not hidden or letter in _JOINERS or letter.isspace()


def _shortened(name: str, widest: int = _WIDEST) -> str:
    kept, width, marks = "", 0, 0
    for letter in name:
        if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
            marks += 1
            kept += letter if marks <= _MARKS_ON_A_LETTER else ""
            continue
        marks = 0
        width += 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
        if width > widest:
            return kept[:-1].rstrip() + "…"
        kept += letter
    return kept
