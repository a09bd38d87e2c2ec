"""What a check has to say."""

from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["ok", "warning", "fault"]


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str
    """Unless all is well, it says how to put things right."""
