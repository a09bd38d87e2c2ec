"""A refusal, in words."""

from collections.abc import Callable

from bot.ui.kit.words import Words
from engine.errors import Refused

# The refusals whose text details are names, joined by commas, and each name's key.
_KEYS_IN: dict[str, Callable[[str], str]] = {
    "clock-without-threads": lambda why: f"no-thread-{why}",
    "missing-permissions": lambda name: f"permission-{name}",
    "no-thread": lambda why: f"no-thread-{why}",
    "rules-two-of-a-kind": lambda name: f"rule-{name}",
}
# Their usual way out is another channel or a thread, and a DM has neither.
_WORDED_FOR_DMS = {
    "channel-taken",
    "match-waiting",
    "no-computer-seat",
    "not-invited",
    "not-seated",
    "resume-taken",
    "table-full",
}


def refusal_text(words: Words, refusal: Refused, *, in_dm: bool = False) -> str:
    details = dict(refusal.details)
    for name, value in details.items():
        if refusal.code in _KEYS_IN and isinstance(value, str):
            keys = map(_KEYS_IN[refusal.code], value.split(","))
            details[name] = ", ".join(map(words, keys))
    ending = "-in-dm" if in_dm and refusal.code in _WORDED_FOR_DMS else ""
    return words(f"refused-{refusal.code}{ending}", **details)


def rules_notice(words: Words, refusal: Refused) -> str:
    """A refusal of rules, as a line on a page that is drawn again to drop the choice."""
    if not refusal.code.startswith("rules-"):
        raise refusal
    return "⚠️ " + refusal_text(words, refusal)
