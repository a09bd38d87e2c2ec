"""Reading `.env`, and saving a value in it. The syntax is python-dotenv's."""

import os
import re
from collections import ChainMap
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import webencodings
from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables

from bot.base.errors import HostError

MOST_BYTES = 1 << 20

# Stands in for a backslash while dotenv parses, which would take a Windows path's for escapes.
_BACKSLASH = "\ud800"
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")
_SETTING_ON_A_LATER_LINE = re.compile(r"(?i)[\r\n].*(FOURHAND_\w+|DISCORD_TOKEN)\s*=")


class Entry(NamedTuple):
    """One line, with any blank lines before it, or several if its quotes span them."""

    text: str
    line: int
    name: str
    """In capitals. Empty for a comment."""
    value: str
    readable: bool


def entries(text: str) -> Iterator[Entry]:
    for key, value, original, error in parse_stream(StringIO(text.replace("\\", _BACKSLASH))):
        typed = original.string.replace(_BACKSLASH, "\\")
        line = original.line + _line_breaks(typed.removesuffix(typed.lstrip()))
        assigns = value is not None and re.fullmatch(r"[\w.-]+", key or "", re.ASCII)
        readable = not error and (key is None or bool(assigns))
        if value is None or typed.partition("=")[2].lstrip().startswith("#"):
            value = ""
        name = (key or "").upper()
        yield Entry(typed, line, name, value.replace(_BACKSLASH, "\\").strip(), readable)


def read_env_file(path: Path) -> dict[str, str]:
    """A file's values, by name in capitals. The last that is not empty wins. Raises HostError."""
    text, _ = _decoded(_content_of(path), path)
    values: dict[str, str] = {}
    known, room = ChainMap(values, {k.upper(): v for k, v in os.environ.items()}), MOST_BYTES
    for entry in entries(text):
        _check(entry, path)
        parts = list(_filled_in(entry.value, known))
        # Counted before joining: a few lines can double their way to gigabytes.
        if (room := room - sum(map(len, parts))) < 0:
            raise HostError(
                f"{path.absolute()} comes to over 1 MB once each ${{NAME}} in it is filled in; "
                "write its values out plainly."
            )
        if value := "".join(parts):
            values[entry.name] = value
    return values


def save_in_env_file(path: Path, name: str, value: str) -> None:
    """Sets one value, and keeps every other byte. Raises HostError."""
    content = _content_of(path)
    text, encoding = _decoded(content, path)
    mark = content.removesuffix(text.encode(encoding, "surrogateescape"))
    found = list(entries(text))
    if any(entry.name == name for entry in found):
        text = "".join(_set(each, value) if each.name == name else each.text for each in found)
    else:
        ending = "\r\n" if "\r\n" in text else "\n"
        text += f"{ending * (text[-1:] not in ending)}{name}={value}{ending}"
    try:
        # In place, so that the file keeps its owner, and any link or mount that leads to it.
        with open(path, "r+b" if content else "wb", opener=partial(os.open, mode=0o600)) as file:
            make_private(path)
            file.write(mark + text.encode(encoding, "surrogateescape"))
            file.truncate()
    except OSError as error:
        raise HostError(
            f"{path.absolute()} cannot be written ({error.strerror}); "
            "run Fourhand in a folder of your own."
        ) from None


def make_private(path: Path) -> None:
    """Hides the file from other users, if it is there and is this user's."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & ~0o007)


def _set(entry: Entry, value: str) -> str:
    start, _, rest = entry.text.partition("=")
    if entry.value and entry.value in rest:
        return f"{start}={rest.replace(entry.value, value, 1)}"
    return f"{start}={value}{rest[len(rest.rstrip()) :]}"


def _check(entry: Entry, path: Path) -> None:
    """The line itself is never quoted: it may hold the token."""
    if "\0" in entry.text or _NOT_UTF_8.search(entry.name + entry.value):
        fix = "is not UTF-8 text; save the file again as UTF-8"
    elif not entry.readable or _SETTING_ON_A_LATER_LINE.search(entry.value):
        fix = (
            "cannot be read; in a plain text file, write it as NAME=value and close any quotes, "
            "or start it with # to leave it out"
        )
    else:
        return
    raise HostError(f"Line {entry.line} of {path.absolute()} {fix}.")


def _filled_in(value: str, known: ChainMap[str, str]) -> Iterator[str]:
    """A `${NAME}` that has no value stays as it is, so that a setting with one can be refused."""
    for part in parse_variables(value):
        if not isinstance(part, Variable):
            yield part.resolve(known)
        else:
            unset = f"${{{part.name}}}" if part.default is None else part.default
            yield known.get(part.name.upper()) or unset


def _line_breaks(text: str) -> int:
    return len(re.findall(r"\r\n?|\n", text))


def _decoded(content: bytes, path: Path) -> tuple[str, str]:
    """The text, and the name of its encoding. A comment may hold any bytes."""
    try:
        text, encoding = webencodings.decode(content, "utf-8", "surrogateescape")
    except UnicodeError:
        raise HostError(f"{path.absolute()} mixes encodings; save it again as UTF-8.") from None
    return text, encoding.codec_info.name


def _content_of(path: Path) -> bytes:
    if os.path.isdir(path):  # `.env` is also a common name for a virtualenv
        return b""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise HostError(
            f"{path.absolute()} cannot be read ({error.strerror}); let the bot's user read it."
        ) from None
    if len(content) > MOST_BYTES:
        raise HostError(f"{path.absolute()} is over 1 MB; keep only the bot's settings in it.")
    return content
