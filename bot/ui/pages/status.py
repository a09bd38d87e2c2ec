"""The `/status` page. What the checks and the log say is in English, as at the terminal."""

from collections.abc import Sequence

from bot.ui.kit.components import Accent, Attachment, Component, Message, card, rows, text
from bot.ui.kit.controls import button
from bot.ui.kit.figures import relative_time
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import Words
from bot.values.findings import Status

_LINES_SHOWN, _LONGEST_LINE = 5, 300


def status_page(status: Status, words: Words) -> Message:
    """A summary, and a file with every finding and log line."""
    found = [
        (verdict, f"{verdict} {subject}: {said}") for verdict, subject, said in status.findings
    ]
    amiss = [line for worst in ("fault", "warning") for verdict, line in found if verdict == worst]
    backup = status.backed_up
    whole = "\n".join([*(line for _, line in found), "", *status.errors, ""])
    return card(
        Accent.YOUR_TURN if amiss or status.errors or status.short_of_processor else Accent.FELT,
        text(
            f"### {words('health-title')}",
            words("health-tables", count=status.tables),
            words("health-started", when=relative_time(status.started)),
            words("health-backup", when=relative_time(backup))
            if backup
            else words("health-no-backup"),
            *[words("health-short-of-processor")] * status.short_of_processor,
        ),
        text(
            words("health-checks", passed=len(found) - len(amiss), all=len(found)), _quoted(amiss)
        ),
        text(words("health-errors", count=len(status.errors)), _quoted(status.errors[::-1])),
        Attachment("status.txt", whole.encode()),
        *rows([self_test_button(words("health-test"))]),
    )


def self_test_button(label: str) -> Component:
    return button(label, page_id("self-test"))


def as_code(line: str) -> str:
    """Others' words, safe from markup. Inline, since a block does not wrap on a phone."""
    shown = " ".join(line.replace("`", "'").split())
    shown = shown if len(shown) <= _LONGEST_LINE else f"{shown[:_LONGEST_LINE]}…"
    return f"`{shown}`" if shown else ""


def _quoted(lines: Sequence[str]) -> str:
    return "\n".join(f"- {as_code(line)}" for line in lines[:_LINES_SHOWN])
