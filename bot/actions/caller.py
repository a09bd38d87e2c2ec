"""Who is asking, and from where: all that an action needs to know of an interaction."""

from collections.abc import Callable
from typing import NamedTuple

from bot.values.choices import ServerSettings
from bot.values.places import Access, home_of
from engine.errors import Refused
from engine.table.state import Member

_CHANNELS_NAMED = 5


class Place(NamedTuple):
    """A channel, a thread, or a chat outside any server."""

    server: int | None
    channel: int
    settings: ServerSettings = ServerSettings()
    language: str = "en"
    """Of what the whole channel sees."""
    parent: int | None = None
    """A thread's channel."""
    archived: bool = False
    takes_threads: bool = False
    bot_may: Callable[[str], bool] = lambda _: True
    """Takes a permission's name, such as `send_messages`."""
    access: Access = "channel"

    @property
    def in_thread(self) -> bool:
        return self.parent is not None

    @property
    def takes_slow_clocks(self) -> bool:
        """Only in a server's channel would a slow match hold up other people."""
        return self.in_thread or self.server is None

    def require_allowed(self) -> None:
        allowed = self.settings.channels
        if allowed and self.channel not in allowed and self.parent not in allowed:
            channels = " ".join(f"<#{channel}>" for channel in allowed[:_CHANNELS_NAMED])
            raise Refused("channel-not-allowed", channels=channels)

    def require_board(self) -> None:
        """Refuse, naming what is missing, unless the bot can keep a board here."""
        if self.server is not None and self.access != "tokens":
            self.require("send_messages_in_threads" if self.in_thread else "send_messages")

    def require(self, *permissions: str) -> None:
        if missing := [name for name in ("view_channel", *permissions) if not self.bot_may(name)]:
            names = ",".join(missing).replace("_", "-")
            raise Refused("missing-permissions", names=names, count=len(missing))


class Caller(NamedTuple):
    member: Member
    place: Place
    salt: str = ""
    """Unknown until the press is made, so it can salt a shuffle."""
    moderator: bool = False
    manager: bool = False
    manages_roles: bool = False

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def guild(self) -> int:
        """The server, or what stands for the chat outside one."""
        return home_of(self.place.server, self.place.channel)

    def managed_guild(self, refusal: str) -> int:
        """Checked on every press: a page outlives a manager's role."""
        if (guild := self.place.server) is None:
            raise Refused("not-in-a-server")
        if not self.manager:
            raise Refused(refusal)
        return guild
