"""A refusal, in words."""

from bot.ui.kit.words import Words
from engine.errors import Refused

# The refusals whose text details are keys, joined by commas, and what those keys start with.
_KEYS_IN = {"missing-permissions": "permission", "rules-two-of-a-kind": "rule"}


def refusal_text(words: Words, refusal: Refused) -> str:
    details = dict(refusal.details)
    for name, value in details.items():
        if refusal.code in _KEYS_IN and isinstance(value, str):
            keys = (f"{_KEYS_IN[refusal.code]}-{key}" for key in value.split(","))
            details[name] = ", ".join(map(words, keys))
    return words(f"refused-{refusal.code}", **details)


def rules_notice(words: Words, refusal: Refused) -> str:
    """For a page that is drawn again, so that its menu drops a senseless choice."""
    if not refusal.code.startswith("rules-"):
        raise refusal
    return "⚠️ " + refusal_text(words, refusal)
