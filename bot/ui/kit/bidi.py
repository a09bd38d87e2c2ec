"""Right-to-left text that keeps its order beside names, numbers, cards and commands.

Fluent isolates each variable. This isolates each line as a whole, since Discord's clients differ
in which direction they give it, and takes the isolates out of what they would break.
"""

import re

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _FIRST_STRONG, _END = "\u2066\u2067\u2068\u2069"
_ISOLATES = re.compile("[\u2066-\u2069]")
_INNERMOST = re.compile("[\u2066-\u2068][^\u2066-\u2069]*\u2069")
_ARABIC = re.compile("[\u0620-\u064a]")
_CODE = re.compile("`[^`]+`")
_MUST_BE_BARE = re.compile(rf"{_FIRST_STRONG}(\*\*|https://[^\s{_END}]+){_END}")
# Discord knows these only at the very start of a line.
_LINE_MARKUP = re.compile(r"(#+ |-# |- |\d+\. )?(.*)")


def keep_in_order(text: str) -> str:
    text = _MUST_BE_BARE.sub(r"\1", text)
    text = _CODE.sub(lambda code: _LEFT_TO_RIGHT + _ISOLATES.sub("", code[0]) + _END, text)
    return _LINE_MARKUP.sub(_isolated_line, text)


def _isolated_line(line: re.Match[str]) -> str:
    own, nested = line[2], 1
    while nested:
        own, nested = _INNERMOST.subn("", own)
    if not _ARABIC.search(own):
        return line[0]
    return f"{line[1] or ''}{_RIGHT_TO_LEFT}{line[2]}{_END}"
