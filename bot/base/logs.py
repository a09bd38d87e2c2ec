"""Logging, to standard error, as text or as one JSON object a line."""

import atexit
import json
import logging
import re
import sys
from collections import deque
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from typing import Literal, TypeAlias

LogFormat: TypeAlias = Literal["text", "json"]

_RECENT_LINES = 20
_SUBJECTS = ("server", "table")
# The address of an interaction holds its token, and an error can quote that address.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_PASSWORD_IN_ADDRESS = re.compile(r"(://[^\s/:@]*:)[^\s/]+(?=@)")
_PROXY_LOGIN = re.compile(r"(Proxy-Authorization\W+Basic )[\w+/=]+")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def about(guild: int | None, table: str | None = None) -> dict[str, str]:
    """The `extra` that makes a record name its server and table. Ids are text, as in Discord."""
    named = zip(_SUBJECTS, (guild, table), strict=True)
    return {subject: str(value) for subject, value in named if value is not None}


def printable(text: str) -> str:
    """The text with controls escaped, so that a name cannot forge a line or steer a console."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def masked(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, "***")
    for pattern in (_TOKEN_IN_ADDRESS, _PASSWORD_IN_ADDRESS, _PROXY_LOGIN):
        text = pattern.sub(r"\1***", text)
    return text


class LogFormatter(logging.Formatter):
    def __init__(self, style: LogFormat, secrets: Iterable[str] = ()) -> None:
        super().__init__()
        self._as_json = style == "json"
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        subjects = {name: getattr(record, name) for name in _SUBJECTS if hasattr(record, name)}
        message = self._masked(record.getMessage())
        trace = self._masked(self.formatException(record.exc_info)) if record.exc_info else ""
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        if self._as_json:
            head = {"time": time, "level": record.levelname, "logger": record.name}
            tail = {"exception": trace} if trace else {}
            return json.dumps({**head, **subjects, "message": message, **tail})
        names = "".join(f" {name}={value}" for name, value in subjects.items())
        line = printable(f"{time} {record.levelname} {record.name}{names}: {message}")
        return f"{line}\n{trace}" if trace else line

    def _masked(self, text: str) -> str:
        return masked(text, self._secrets)


class _Recent(logging.Handler):
    """The first lines of the latest warnings and errors, for `/status`."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: deque[str] = deque(maxlen=_RECENT_LINES)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record).partition("\n")[0])


RECENT = _Recent()
_installed: list[logging.Handler] = []


def _in_a_thread(handler: logging.Handler) -> logging.Handler:
    """The same handler, writing from a thread.

    A Windows console takes no output while text in it is selected, which would stop play.
    """
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    listener = QueueListener(queue, handler)
    listener.start()
    atexit.register(listener.stop)
    return QueueHandler(queue)


def start_logging(
    level: int = logging.INFO, style: LogFormat = "text", secrets: Collection[str] = ()
) -> None:
    """Sets up the log. A later call replaces an earlier one, since the secrets may be new."""
    for earlier in _installed:
        logging.root.removeHandler(earlier)
    handler: logging.Handler = logging.StreamHandler()
    if sys.platform == "win32":
        handler = _in_a_thread(handler)
    handler.setFormatter(LogFormatter(style, secrets))
    RECENT.setFormatter(LogFormatter("text", secrets))
    _installed[:] = handler, RECENT
    logging.basicConfig(level=level, handlers=_installed)
    logging.captureWarnings(True)
    # Below WARNING the library is chatty, and at DEBUG it prints tokens and hands.
    logging.getLogger("discord").setLevel(logging.WARNING)
    # Its warnings are about prefix commands, of which Fourhand has none.
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
