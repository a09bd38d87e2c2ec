"""What a check has to say, and how a running bot is."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["ok", "warning", "fault"]


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str
    """What was found and, unless all is well, how to put it right."""


class Step(StrEnum):
    """A kind of request that the self-test tries."""

    ANSWER = "answer"
    EDIT = "edit"
    FOLLOW_UP = "follow-up"
    UPLOAD = "upload"
    EMOJI = "emoji"
    DELETE = "delete"
    POST = "post"
    CHANNEL_EDIT = "channel-edit"
    CHANNEL_DELETE = "channel-delete"


StepVerdict: TypeAlias = Literal["passed", "refused", "skipped", "no-emoji", "no-channel"]
"""The last three were not tried; the last two say why."""


class StepResult(NamedTuple):
    step: Step
    verdict: StepVerdict
    refusal: str = ""
    """In Discord's own words."""


class Status(NamedTuple):
    tables: int
    """Open in this process."""
    started: float
    backed_up: float | None
    findings: list[Finding]
    errors: list[str]
    """The latest warnings and errors of the log, oldest first."""
    short_of_processor: bool
