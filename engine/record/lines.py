"""A record's bytes as `key: value` lines."""

import re
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

import webencodings

from engine.record.format import TITLE, VERSION, DamagedRecord, printable

_LONGEST_LINE = 1000
_TEXT = re.compile(r"(?<![^\n])[^\S\n]*([^#\s].*)")
_NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8, or download it again from /history"
_SEAT_KEY = re.compile(r"seat \d")


class Line(NamedTuple):
    number: int
    key: str
    """In lower case, with single spaces."""
    value: str

    def damaged(self, fault: str) -> DamagedRecord:
        return DamagedRecord(self.number, fault)


class Lines:
    """A record's lines, read one at a time, so that reading stops at the first damage."""

    def __init__(self, content: bytes) -> None:
        self._texts = _texts(_decoded(content))
        number, title = next(self._texts, (1, ""))
        found = re.fullmatch(f"{TITLE.lower()} ([0-9]{{1,9}})", title.lower())
        if found is None:
            raise DamagedRecord(
                number,
                f"this is not a Fourhand record, which begins `{TITLE} {VERSION}`; "
                "download one from /history",
            )
        if int(found[1]) != VERSION:
            raise DamagedRecord(
                number,
                f"this record is version {found[1]}, and this Fourhand reads version {VERSION}; "
                "upgrade Fourhand",
            )
        self._last = number
        self._next: Line | None = None

    def peek(self) -> Line | None:
        """The line that `take` would give; None at the end."""
        if self._next is None and (found := next(self._texts, None)):
            self._next = _line(*found)
        return self._next

    def at(self, prefix: str) -> bool:
        return (line := self.peek()) is not None and line.key.startswith(prefix)

    def take(self, key: str | None = None) -> Line:
        """The next line, which must have this key if one is given."""
        line, wanted = self.peek(), f"`{key}:`" if key else "its result"
        if line is None:
            raise DamagedRecord(self._last, f"the record is cut off here, before {wanted}")
        if key is not None and line.key != key:
            raise line.damaged(f"expected {wanted}, but found {quoted(line.key + ':')}")
        self._last, self._next = line.number, None
        return line


def quoted(text: str) -> str:
    return f"`{text[:40]}`"


def _decoded(content: bytes) -> str:
    try:
        text, _ = webencodings.decode(content, "utf-8", "strict")
    except UnicodeDecodeError as error:
        raise DamagedRecord(error.object.count(b"\n", 0, error.start) + 1, _NOT_UTF_8) from None
    text = StringIO(text, newline=None).read()
    if (nul := text.find("\0")) >= 0:
        raise DamagedRecord(text.count("\n", 0, nul) + 1, _NOT_UTF_8)
    return text


def _texts(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is neither blank nor a comment, with its number."""
    number, counted = 1, 0
    for found in _TEXT.finditer(text):
        number += text.count("\n", counted, found.start())
        counted = found.start()
        if len(found[1]) > _LONGEST_LINE:
            raise DamagedRecord(number, f"no line of a record is over {_LONGEST_LINE} characters")
        if (line := printable(found[1])) and not line.startswith("#"):
            yield number, line


def _line(number: int, text: str) -> Line:
    key, colon, value = text.partition(":")
    if not colon:
        raise DamagedRecord(number, f"{quoted(text)} is not of the form `key: value`")
    key = key.strip().lower()
    if not _SEAT_KEY.fullmatch(key):
        # A name may hold a #; anywhere else it starts a comment.
        value = value.partition("#")[0]
    return Line(number, key, value.strip())
