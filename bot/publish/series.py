"""Every series' table, its reminders and the news of its end."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.base.logs import about
from bot.discord_io import failures
from bot.discord_io.channel import nonce_of
from bot.discord_io.failures import FAILURES, cause_of, code_of, is_passing
from bot.events.live import TryLater
from bot.publish.fallback import Fallback
from bot.publish.home_message import HomeMessage
from bot.publish.nameless import nameless
from bot.publish.services import Services
from bot.store.records import Posted
from bot.store.series import SeriesStore
from bot.ui.events import series as screens
from bot.ui.events.series import SeriesScene
from bot.ui.kit.components import Message
from engine.event.log import PINGS_IN_A_MESSAGE
from engine.event.series.state import Series

log = logging.getLogger(__name__)


class _TableMessage(HomeMessage):
    """A series' table, from its first result on."""

    def __init__(
        self, owner: "SeriesMessages", services: Services, series: Series, posted: Posted
    ) -> None:
        super().__init__(series.id, series.home, posted, services, owner.store, owner.forget)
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
        series = nameless(self.series) if "names" in fallback.without else self.series
        return fallback.message(screens.series_message(self._owner.scene(series)))

    @property
    def _is_out_of_reach(self) -> bool:
        return self.series.ending == "gone"

    @property
    def _is_over(self) -> bool:
        return self.series.announced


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
        self.forget = self._messages.pop

    def scene(self, series: Series) -> SeriesScene:
        return SeriesScene(series, self._services.readers.public(series.home.language).words)

    def recover(self, series: Series, posted: Posted) -> None:
        self._messages[series.id] = _TableMessage(self, self._services, series, posted)

    def changed(self, series: Series) -> None:
        if series.id not in self._messages:
            self.recover(series, Posted())
        self._messages[series.id].series = series
        self._messages[series.id].wake()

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
        for shown in (series, nameless(series)):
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
