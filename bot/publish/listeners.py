"""Who is told of each command and press in a channel. Its token may be their only way there."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Protocol

from bot.discord_io.reply import Reply


class Listener(Protocol):
    def attending(self, reply: Reply) -> AbstractContextManager[None]:
        """Around the handling of an interaction."""


class Listeners:
    def __init__(self) -> None:
        self._by_channel: dict[int, list[Listener]] = {}

    def add(self, channel: int, listener: Listener) -> None:
        self._by_channel.setdefault(channel, []).append(listener)

    def remove(self, channel: int, listener: Listener) -> None:
        if others := [each for each in self._by_channel.pop(channel, ()) if each is not listener]:
            self._by_channel[channel] = others

    def attending(self, reply: Reply) -> AbstractContextManager[None]:
        here = self._by_channel.get(reply.channel, [])
        return here[0].attending(reply) if len(here) == 1 else _attending_all(here, reply)


@contextmanager
def _attending_all(listeners: list[Listener], reply: Reply) -> Iterator[None]:
    with ExitStack() as stack:
        for listener in listeners:
            stack.enter_context(listener.attending(reply))
        yield
