"""Reading `.env` as editors and shells really save it."""

import codecs
import os
import re
from collections import ChainMap
from contextlib import suppress
from functools import partial
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import parse_variables

from bot.base.errors import HostError

MOST_BYTES = 1 << 20

# UTF-32 first, because its mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"
# What word processors and web pages put in. PowerShell's >> adds UTF-16, and so NULs, to UTF-8.
_PLAIN = str.maketrans("“”„‘’\xa0", '"""\'\' ', "\0\x1a\ufeff\u200b\u200e\u200f\u2060")
_ASSIGNMENT = re.compile(r"(?:export\s+|set\s+|\$env:)?([\w.-]+)\s*[=:]\s?(.*)", re.IGNORECASE)
_QUOTED_WHOLE = re.compile(r"(?:set\s+)?([\"'])(\w+=.*)\1", re.IGNORECASE)
_OURS = re.compile(r"\W*(\w+\W+)?(FOURHAND_|DISCORD_TOKEN)", re.IGNORECASE)


def read_env_file(path: Path) -> dict[str, str]:
    """Names in capitals, without those left empty; the last of a name wins. Raises HostError."""
    lines = []
    for number, raw in enumerate(_text_of(path).translate(_PLAIN).splitlines(), 1):
        if raw.lstrip().startswith(("#", "//", ";")):
            continue
        line = _standard(raw.strip())
        binding = next(parse_stream(StringIO(line)), None)
        if binding and binding.value is not None and _UNREADABLE not in binding.value:
            lines += [line] if binding.value.strip() else []
        elif _OURS.match(raw):
            # The line itself is never quoted: it may hold the token.
            fix = (
                "has a letter that is not UTF-8; save the file again as UTF-8"
                if _UNREADABLE in raw
                else "cannot be read; write it as NAME=value, and close any quotes"
            )
            raise HostError(f"Line {number} of {path} {fix}.")
    return {name.upper(): value for name, value in _expanded(lines, path).items() if value}


def add_to_env_file(path: Path, name: str, value: str) -> None:
    """At the end, where it wins, and in the file's own encoding. Raises HostError."""
    try:
        with open(path, "a+b", opener=partial(os.open, mode=0o600)) as file:
            file.seek(0)
            start = file.read(4)
            marked = (each for mark, each in _MARKS.items() if start.startswith(mark))
            order = "-be" if start.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
            encoding = next((each + order for each in marked), "utf-8")
            file.write(f"{os.linesep * bool(start)}{name}={value}{os.linesep}".encode(encoding))
        # A copy of .env.example can be read by every user of the machine.
        with suppress(PermissionError):
            path.chmod(path.stat().st_mode & ~0o007)
    except OSError as error:
        raise HostError(
            f"{path.resolve()} cannot be written ({error.strerror}); "
            "run Fourhand in a folder of your own."
        ) from None


def _expanded(lines: list[str], path: Path) -> dict[str, str]:
    """Each `${NAME}` filled in, counting first: a few lines can double their way to gigabytes."""
    values: dict[str, str] = {}
    known, room = ChainMap(values, dict(os.environ)), MOST_BYTES
    for binding in parse_stream(StringIO("\n".join(lines))):
        parts = [atom.resolve(known) for atom in parse_variables(binding.value or "")]
        if (room := room - sum(map(len, parts))) < 0:
            raise HostError(
                f"{path} comes to over 1 MB once each ${{NAME}} in it is filled in; "
                "write its values out plainly."
            )
        values[binding.key or ""] = "".join(parts)
    return values


def _standard(line: str) -> str:
    """A line of sh, cmd, PowerShell or YAML as NAME=value, or "" if it is none of them."""
    if whole := _QUOTED_WHOLE.fullmatch(line):
        line = whole[2]
    if not (assignment := _ASSIGNMENT.fullmatch(line)):
        return ""
    name, value = assignment[1], assignment[2].strip()
    if value.startswith(("'", '"')):
        # A backslash is part of a Windows path, never an escape.
        value = value.replace("\\", "\\\\")
    return f"{name}=" if value.startswith("#") else f"{name}={value}"


def _text_of(path: Path) -> str:
    if not path.exists() or path.is_dir():  # `.env` is also a common name for a virtualenv
        return ""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise HostError(
            f"{path} cannot be read ({error.strerror}); let the bot's user read it."
        ) from None
    if len(content) > MOST_BYTES:
        raise HostError(f"{path} is over 1 MB; start again from a copy of .env.example.")
    if content.startswith((b"{\\rtf", b"PK\x03\x04", b"\x1f\x8b")):
        raise HostError(f"{path} is a document or an archive; save it again as plain text.")
    encoding = next((name for mark, name in _MARKS.items() if content.startswith(mark)), "utf-8")
    return content.decode(encoding, "replace")
