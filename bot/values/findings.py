"""What a check has to say, and how a running bot is."""

from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["ok", "warning", "fault"]


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str
    """Unless all is well, it says how to put things right."""


class Status(NamedTuple):
    tables: int
    """Open in this process."""
    started: float
    backed_up: float | None
    findings: list[Finding]
    errors: list[str]
    """The latest warnings and errors of the log, oldest first."""
