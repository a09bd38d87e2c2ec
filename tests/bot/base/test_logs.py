import json
import logging
import sys

import pytest

from bot.base.logs import LogFormatter, about


def formatted(style, message, *, error=None, extra=None):
    try:
        raise error or ValueError
    except Exception:
        trace = sys.exc_info() if error else None
    record = logging.getLogger("bot.x").makeRecord(
        "bot.x", logging.WARNING, "", 0, "%s", (message,), trace, extra=extra
    )
    return LogFormatter(style, {"s3cret", ""}).format(record)


def test_text_names_the_server_and_the_table():
    line = formatted("text", "Not saved", extra=about(12, "ab"))
    assert line.endswith(" WARNING bot.x server=12 table=ab: Not saved")
    assert formatted("text", "Hello", extra=about(None)).endswith(" bot.x: Hello")


def test_json_is_one_line_with_ids_as_text():
    line = formatted("json", 'a "b"\nc', error=KeyError("k"), extra=about(2**62 + 1, "ab"))
    entry = json.loads(line)
    assert "\n" not in line
    assert entry.pop("time").endswith("+00:00")
    assert entry.pop("exception").endswith("KeyError: 'k'")
    assert entry == {
        "level": "WARNING",
        "logger": "bot.x",
        "server": "4611686018427387905",
        "table": "ab",
        "message": 'a "b"\nc',
    }


@pytest.mark.parametrize("style", ["text", "json"])
def test_secrets_are_masked_in_messages_and_tracebacks(style):
    text = "s3cret at /api/v10/webhooks/123/aW50ZXJh-_c3/messages/4"
    line = formatted(style, text, error=OSError(text))
    assert line.count("*** at /api/v10/webhooks/123/***/messages/4") == 2


def test_a_name_cannot_forge_a_line():
    assert formatted("text", "a\nERROR \x1b[2J\u202eZoë").endswith(r"a\nERROR \x1b[2J\u202eZoë")
