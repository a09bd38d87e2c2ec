"""Discord's error answers, and the record of those that a correct bot never draws."""

from dataclasses import dataclass
from enum import StrEnum


class Rule(StrEnum):
    MISSING_ANSWER = "missing answer"
    LATE_ANSWER = "late answer"
    SECOND_ANSWER = "second answer"
    DEAD_TOKEN = "dead token"
    RATE_LIMIT = "rate limit"
    FOLLOW_UPS = "too many follow-ups"
    BAD_FORM = "bad form"
    SCHEMA = "against Discord's schema"
    BAD_LOGIN = "bad login"
    UNKNOWN_ROUTE = "unknown route"
    LOOPBACK_BUG = "bug in the loopback"


@dataclass(frozen=True)
class Violation:
    rule: Rule
    detail: str


MESSAGES = {
    10003: "Unknown Channel",
    10004: "Unknown Guild",
    10007: "Unknown Member",
    10008: "Unknown Message",
    10013: "Unknown User",
    10014: "Unknown Emoji",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    40060: "Interaction has already been acknowledged.",
    40067: "A tag is required to create a forum post in this channel",
    40094: "This interaction has hit the maximum number of follow up messages",
    50001: "Missing Access",
    50008: "Cannot send messages in a non-text channel",
    50013: "Missing Permissions",
    50024: "Cannot execute action on this channel type",
    50027: "Invalid Webhook Token",
    50083: "Thread is archived",
    160004: "A thread has already been created for this message",
    160006: "Maximum number of active threads reached",
}


class ApiError(Exception):
    """With a `rule` it is the bot's fault; without, the world changed under the bot."""

    def __init__(self, status, code=0, message=None, *, rule=None, headers=None, extra=None):
        message = message or MESSAGES.get(code, f"{status}: Error")
        super().__init__(message)
        self.status = status
        self.code = code
        self.rule = rule
        self.headers = headers or {}
        self.body = {"code": code, "message": message, **(extra or {})}


def require_form(holds, complaint):
    if not holds:
        raise ApiError(400, 50035, f"Invalid Form Body: {complaint}", rule=Rule.BAD_FORM)
