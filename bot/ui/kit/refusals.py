"""A refusal, in words."""

from collections.abc import Callable

from bot.ui.kit.words import Words
from engine.errors import Refused

# The refusals whose text details are names, joined by commas, and each name's key.
_KEYS_IN: dict[str, Callable[[str], str]] = {
    "missing-permissions": lambda name: f"permission-{name}",
    "no-thread": lambda why: f"no-thread-{why}",
    "rules-two-of-a-kind": lambda name: f"rule-{name}",
}


def refusal_text(words: Words, refusal: Refused) -> str:
    details = dict(refusal.details)
    for name, value in details.items():
        if refusal.code in _KEYS_IN and isinstance(value, str):
            keys = map(_KEYS_IN[refusal.code], value.split(","))
            details[name] = ", ".join(map(words, keys))
    return words(f"refused-{refusal.code}", **details)


def rules_notice(words: Words, refusal: Refused) -> str:
    """For a page that is drawn again, so that its menu drops a senseless choice."""
    if not refusal.code.startswith("rules-"):
        raise refusal
    return "⚠️ " + refusal_text(words, refusal)
