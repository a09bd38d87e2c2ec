"""A one-line message that leads to a table."""

from typing import Literal, NamedTuple, TypeAlias

SignpostKind: TypeAlias = Literal["thread", "call", "ping"]
"""The line that points to a table's thread, a call for players, or a ping from its lobby."""


class Signpost(NamedTuple):
    kind: SignpostKind
    channel: int
    message: int
