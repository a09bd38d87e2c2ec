"""Right-to-left text that keeps its order beside names, numbers, cards and commands.

Fluent isolates each variable. This isolates each line as a whole, since Discord's clients differ
in which direction they give it, and takes the isolates out of what they would break.
"""

import re
from collections.abc import Iterable

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _FIRST_STRONG, _END = "\u2066\u2067\u2068\u2069"
_LEFT_MARK = "\u200e"
_BARE_SIGNED = re.compile(r"(?<![\w\\\u2066-\u2068])[−+][0-9]+")
_ISOLATES = re.compile("[\u2066-\u2069]")
_INNERMOST = re.compile("[\u2066-\u2068][^\u2066-\u2069]*\u2069")
_ARABIC = re.compile("[\u0620-\u064a]")
_CODE = re.compile("`[^`]+`")
_MUST_BE_BARE = re.compile(rf"{_FIRST_STRONG}(\*\*|https://[^\s{_END}]+){_END}")
# Markdown does not close bold between a punctuation mark and the isolate that ends the line.
_BOLD_TO_THE_END = re.compile(r"([.:!؟])\*\*$", re.MULTILINE)
# Discord knows these only at the very start of a line.
_LINE_MARKUP = re.compile(r"(#+ |-# |- |\d+\. )?(.*)")


def keep_in_order(text: str) -> str:
    text = _MUST_BE_BARE.sub(r"\1", text)
    text = _BOLD_TO_THE_END.sub(r"**\1", text)
    text = _CODE.sub(lambda code: _LEFT_TO_RIGHT + _ISOLATES.sub("", code[0]) + _END, text)
    return _LINE_MARKUP.sub(_isolated_line, text)


def without_isolates(text: str) -> str:
    return _ISOLATES.sub("", text)


def joined(parts: Iterable[str], between: str) -> str:
    """Parts in reading order: from the right, if any of them runs that way."""
    kept = [*filter(None, parts)]
    plain = between.join(kept)
    if _RIGHT_TO_LEFT not in plain or len(kept) == 1:
        return plain
    apart = (f"{_RIGHT_TO_LEFT if _RIGHT_TO_LEFT in p else _FIRST_STRONG}{p}{_END}" for p in kept)
    return f"{_RIGHT_TO_LEFT}{between.join(apart)}{_END}"


def in_the_order_of(model: str, part: str) -> str:
    """A part that makes `joined` run as it does with `model`, though it may be a Latin name."""
    return f"{_RIGHT_TO_LEFT}{_FIRST_STRONG}{part}{_END}{_END}" if _RIGHT_TO_LEFT in model else part


def whole_lines(text: str) -> str:
    """A line that was put together from right-to-left pieces runs that way as a whole."""
    return _LINE_MARKUP.sub(_whole_line, text) if _RIGHT_TO_LEFT in text else text


def from_the_left(line: str) -> str:
    """A line laid out from the left, since the card that starts it must stay in its column."""
    return _LEFT_MARK + line if _RIGHT_TO_LEFT in line else line


def _whole_line(line: re.Match[str]) -> str:
    own = line[2]
    if _RIGHT_TO_LEFT not in own or own.startswith(_LEFT_MARK):
        return line[0]
    own = _BARE_SIGNED.sub(rf"{_LEFT_TO_RIGHT}\g<0>{_END}", own)
    return f"{line[1] or ''}{_RIGHT_TO_LEFT}{own}{_END}"


def _isolated_line(line: re.Match[str]) -> str:
    own, nested = line[2], 1
    while nested:
        own, nested = _INNERMOST.subn("", own)
    if not _ARABIC.search(own):
        return line[0]
    return f"{line[1] or ''}{_RIGHT_TO_LEFT}{line[2]}{_END}"
