"""Reading the argument of a page's button, which may be forged."""

import re

from engine.errors import Refused

MEMBER = "(?:[1-9][0-9]{0,17}|[1-8][0-9]{18})"
"""An id that fits a BIGINT."""
NUMBER = "[0-9]{1,6}"
TABLE = r"[\w-]{1,40}"


def parts_of(pattern: str, argument: str) -> tuple[str, ...]:
    """The pattern's groups, empty where one is absent. Raises Refused."""
    if (found := re.fullmatch(pattern, argument, re.ASCII)) is None:
        raise Refused("unknown-button")
    return found.groups("")
