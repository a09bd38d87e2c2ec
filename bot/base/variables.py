"""Environment variables as platforms pass them on: with a file's syntax left in, or added unasked.

`docker run --env-file`, systemd, cmd's `set` and hosting panels each leave in some of the quotes,
comments and references that `.env` would have had taken out.
"""

import os
import re

from bot.base.env_file import entries

# What Kubernetes sets for each service, and Docker for each link, after its name.
_ADDED_NAME = re.compile(r".+_(SERVICE_(HOST|PORT(_\w+)?)|PORT_\d+_(TCP|UDP|SCTP)(_\w+)?|ENV_\w+)")
_ADDED_PORT = re.compile(r"(tcp|udp|sctp)://\S+:\d+")

_QUOTES = "\"'`“”„‘’«»"
_LEFT_IN_ANY_VALUE = {
    r"\$\{": "it holds a ${NAME} that nothing has filled in, so write the value out",
    f"^[{_QUOTES}]|[{_QUOTES}]$": "it has a curly or unmatched quote, so remove the quotes",
    r"^=|^(export\s+)?FOURHAND_\w+\s*=": "it starts with = or a name, so give only the value",
    "[\u200b\u200e\u200f\u2060\ufeff\ufffd]": "it holds a hidden character, so type it again",
}
_LEFT_IN_A_PATH = {
    r"\$[\w(]|%\w+%|\{\{": "it holds a variable that nothing has filled in, so write the path out",
    r"^(<.*>|null|none|nil|undefined)$": "it is a placeholder, so give the real path",
    r"\s(;|//)|[;,]$|\\[rn]$": "something follows the path, so remove that",
    r"\s\w+=": "another variable follows the path, so give each a line of its own",
    "\xa0": "it holds a no-break space, so type it again",
}


def added_by_a_platform(name: str, value: str) -> bool:
    if name.endswith("_PORT") and _ADDED_PORT.fullmatch(value):
        return True
    # A link's NAME is /CONTAINER/ALIAS.
    alias = re.fullmatch(r"/[\w.-]+/([\w-]+)", value)
    is_link = alias is not None and name == f"{alias[1].upper().replace('-', '_')}_NAME"
    return is_link or _ADDED_NAME.fullmatch(name) is not None


def environment() -> dict[str, tuple[str, str]]:
    """Each variable that is not empty: its value as `.env` would read it, and as it was given."""
    found = {}
    # In order, so that `https_proxy` wins over `HTTPS_PROXY`, as it does in other programs.
    for name, given in sorted(os.environ.items()):
        first, *more = entries(f"{name}={given}".strip())
        value = first.value if first.readable and not more else given.strip()
        if value:
            found[first.name or name.upper()] = value, given.strip()
    return found


def check_value(value: str) -> None:
    """Refuse a value that has syntax left in it, by a ValueError that never quotes it."""
    _refuse(_LEFT_IN_ANY_VALUE, value)


def checked_path(value: str, given: str) -> str:
    """The path that was meant. Any text names some file, so a wrong guess would start a new one.

    A path that exists is taken, however odd it looks. Raises ValueError.
    """
    if given != value and given.startswith(value):
        # What follows a space and a # is a comment, or else part of a folder's name.
        existing = [each for each in (value, given) if _exists(each)]
        if len(existing) != 1:
            raise ValueError(
                "its # may start a comment or be part of the path, so remove the comment, "
                "or put the path in quotes"
            )
        return existing[0]
    if not _exists(value):
        _refuse(_LEFT_IN_ANY_VALUE | _LEFT_IN_A_PATH, value)
    return value


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))


def _refuse(faults: dict[str, str], value: str) -> None:
    for pattern, fault in faults.items():
        if re.search(pattern, value, re.IGNORECASE):
            raise ValueError(fault)
