"""Every series' table, its reminders and the news of its end."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.base.logs import about
from bot.discord_io import failures
from bot.discord_io.channel import nonce_of
from bot.discord_io.failures import FAILURES, cause_of, code_of, is_passing
from bot.events.live import TryLater
from bot.publish.channel_posts import ChannelPosts
from bot.publish.fallback import Fallback
from bot.publish.public_message import PublicMessage
from bot.publish.services import Services
from bot.store.database import StoreError
from bot.store.records import Posted
from bot.store.series import SeriesStore
from bot.ui.events import series as screens
from bot.ui.events.series import SeriesScene
from bot.ui.kit.components import Message
from engine.event.log import PINGS_IN_A_MESSAGE
from engine.event.series.state import Series
from engine.event.state import Person

log = logging.getLogger(__name__)


class _TableMessage(PublicMessage):
    """A series' table, from its first result on."""

    def __init__(
        self, owner: "SeriesMessages", services: Services, series: Series, posted: Posted
    ) -> None:
        save, settle = partial(owner.store.save_posted, series.id), partial(owner.settle, series.id)
        subject = about(series.home.guild)
        posts = ChannelPosts(series.home.channel, posted, save, services, subject, settle)
        super().__init__(series.id, posts, services, settle)
        self._owner, self.series = owner, series

    @property
    def _is_wanted(self) -> bool:
        return bool(self.series.results)

    @property
    def _is_needed(self) -> bool:
        return self._is_wanted and not self.series.ending

    @property
    def _may_lie_unchanged(self) -> bool:
        """The open event's message leads to the table too, so nobody waits for this one."""
        return False

    def _draw(self, fallback: Fallback) -> Message:
        series = _nameless(self.series) if "names" in fallback.without else self.series
        return fallback.message(screens.series_message(self._owner.scene(series)))

    async def _catch_up(self) -> float | None:
        return None if self.series.ending == "gone" else await super()._catch_up()


class SeriesMessages:
    def __init__(
        self,
        services: Services,
        store: SeriesStore,
        direct_channel: Callable[[int, int], Awaitable[int | None]],
    ) -> None:
        """`direct_channel` opens a DM with a server's member, unless the bot has left it."""
        self._services, self.store, self._direct_channel = services, store, direct_channel
        self._messages: dict[str, _TableMessage] = {}

    def scene(self, series: Series) -> SeriesScene:
        return SeriesScene(series, self._services.readers.public(series.home.language).words)

    def recover(self, series: Series, posted: Posted) -> None:
        message = self._messages[series.id] = _TableMessage(self, self._services, series, posted)
        self._services.listeners.add(series.home.channel, message)

    def changed(self, series: Series) -> None:
        if series.id not in self._messages:
            self.recover(series, Posted())
        self._messages[series.id].series = series
        self._messages[series.id].wake()

    def settle(self, series_id: str) -> None:
        """Retire a series once its end is on show."""
        message = self._messages.get(series_id)
        if message and message.series.announced and message.finished and message.posts.idle:
            del self._messages[series_id]
            self._services.listeners.remove(message.series.home.channel, message)
            message.close()
            message.posts.close()
            self._services.tasks.start(self._retire(series_id), f"Retiring series {series_id}")

    async def remind(self, series: Series, members: Sequence[int]) -> None:
        for first in range(0, len(members), PINGS_IN_A_MESSAGE):
            draw = partial(screens.reminder, members=members[first : first + PINGS_IN_A_MESSAGE])
            await self._post(series, draw, nonce_of(series.current, "reminder", first))

    async def announce(self, series: Series) -> None:
        draw = screens.farewell if series.ending == "gone" else screens.announcement
        await self._post(series, draw, nonce_of(series.id, "end"))

    async def _post(
        self, series: Series, draw: Callable[[SeriesScene], Message], nonce: str
    ) -> None:
        """Post in its channel or, if that is gone, to its organiser. Raises TryLater."""
        for shown in (series, _nameless(series)):
            try:
                if (channel := await self._channel_of(series)) is not None:
                    async with self._services.pacer.slot(channel, urgent=False):
                        await self._services.channel(channel).post(draw(self.scene(shown)), nonce)
                return
            except FAILURES as error:
                if is_passing(error):
                    raise TryLater(cause_of(error)) from None
                subject = about(series.home.guild)
                log.warning("A series' news was refused: %s", cause_of(error), extra=subject)
                if code_of(error) not in failures.BLOCKED_BY_AUTOMOD:
                    return

    async def _channel_of(self, series: Series) -> int | None:
        if series.ending != "gone":
            return series.home.channel
        organiser = series.people[series.organiser].member
        return await self._direct_channel(series.home.guild, organiser) if organiser else None

    async def _retire(self, series_id: str) -> None:
        # If this fails, the next start shows the table once more and tries again.
        with suppress(StoreError):
            await self.store.retire(series_id)


def _nameless(series: Series) -> Series:
    """The series without its users' text, which is all that AutoMod could object to."""
    people = tuple(Person(person.member, "") for person in series.people)
    return replace(series, people=people, plan=replace(series.plan, name=""))
