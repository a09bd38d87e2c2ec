"""Who is asking, and from where: all that an action needs to know of an interaction."""

from collections.abc import Callable
from typing import NamedTuple

from bot.values.choices import ServerSettings
from bot.values.places import Access
from engine.errors import Refused
from engine.table.guilds import guild_of, is_dm
from engine.table.state import LONGEST_CHANNEL_CLOCK, Member, Options

_CHANNELS_NAMED = 5
THREAD_PERMISSIONS = ("create_public_threads", "send_messages_in_threads")


class Place(NamedTuple):
    """A channel, a thread, or a DM."""

    server: int | None
    channel: int
    settings: ServerSettings = ServerSettings()
    language: str = "en"
    """The language of what the whole channel sees."""
    parent: int | None = None
    """A thread's channel."""
    archived: bool = False
    takes_threads: bool = False
    bot_may: Callable[[str], bool] = lambda _: True
    """Whether the bot has a permission here, given its name, such as `send_messages`."""
    access: Access = "channel"

    @property
    def guild(self) -> int:
        """The server, or what stands for the DM."""
        return guild_of(self.server, self.channel)

    @property
    def is_dm(self) -> bool:
        return is_dm(self.guild)

    @property
    def has_the_bot(self) -> bool:
        """Whether it is in a server of which the bot is a member."""
        return not self.is_dm and self.access != "tokens"

    @property
    def in_thread(self) -> bool:
        return self.parent is not None

    @property
    def takes_slow_clocks(self) -> bool:
        """Whether a slow match would hold nobody up, as it would in a server's channel."""
        return self.in_thread or self.is_dm

    @property
    def may_go_slow(self) -> bool:
        """Whether a slow match can be played here, or in a thread that the bot opens."""
        may_open = self.takes_threads and all(map(self.bot_may, THREAD_PERMISSIONS))
        return self.takes_slow_clocks or may_open

    def gives_thread(self, options: Options) -> bool:
        """Whether a table that opens here gets a thread of its own."""
        return self.takes_threads and (self.settings.threads or options.slow)

    def require_room_for(self, options: Options) -> None:
        """Refuse, with the reason, unless a table with these options can be shown from here."""
        if self.gives_thread(options):
            self.require(*THREAD_PERMISSIONS)
        elif options.slow and not self.takes_slow_clocks:
            if self.has_the_bot:
                raise Refused(
                    "clock-without-threads", why="none-here", seconds=LONGEST_CHANNEL_CLOCK
                )
            raise Refused("clock-needs-thread", seconds=LONGEST_CHANNEL_CLOCK)
        else:
            self.require_board()

    def require_allowed(self) -> None:
        allowed = self.settings.channels
        if allowed and self.channel not in allowed and self.parent not in allowed:
            channels = " ".join(f"<#{channel}>" for channel in allowed[:_CHANNELS_NAMED])
            raise Refused("channel-not-allowed", channels=channels)

    def require_board(self) -> None:
        """Refuse, naming what is missing, unless the bot can keep a board here."""
        if self.has_the_bot:
            self.require("send_messages_in_threads" if self.in_thread else "send_messages")

    def require(self, *permissions: str) -> None:
        if missing := [name for name in ("view_channel", *permissions) if not self.bot_may(name)]:
            names = ",".join(missing).replace("_", "-")
            raise Refused("missing-permissions", names=names, count=len(missing))


class Caller(NamedTuple):
    member: Member
    place: Place
    salt: str = ""
    """A value that is unknown until the press is made, so that it can salt a shuffle."""
    moderator: bool = False
    manager: bool = False
    manages_roles: bool = False

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def guild(self) -> int:
        return self.place.guild

    def managed_guild(self, refusal: str) -> int:
        """The server, if the caller manages it. Asked at each press: a page outlives a role."""
        if self.place.is_dm:
            raise Refused("not-in-a-server")
        if not self.manager:
            raise Refused(refusal)
        return self.guild
