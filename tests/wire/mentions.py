"""Whom a new message notifies."""

import re
from typing import NamedTuple

from tests.wire.errors import require_form

MENTION = re.compile(r"<@!?(?P<users>\d+)>|<@&(?P<roles>\d+)>|@(?P<everyone>everyone|here)")
# What applies when a request has no allowed_mentions.
CHANNEL_DEFAULT = {"parse": ["users", "roles", "everyone"]}
INTERACTION_DEFAULT = {"parse": ["users"]}


class Ping(NamedTuple):
    target: int | str  # the id of a member or role, "everyone" or "here"
    channel_id: int
    message_id: int


def check_allowed_mentions(allowed):
    for group in ("users", "roles"):
        both = group in allowed.get("parse", ()) and allowed.get(group)
        require_form(not both, f"allowed_mentions both parses and lists {group}")


def pinged_by(text, allowed):
    targets = set()
    for mention in MENTION.finditer(text):
        group = mention.lastgroup
        target = mention[group]
        if group in allowed.get("parse", ()) or target in map(str, allowed.get(group) or ()):
            targets.add(target if group == "everyone" else int(target))
    return targets
