"""The message that an event, a series or a challenge keeps in its home channel."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.base.logs import about
from bot.publish.channel_posts import ChannelPosts
from bot.publish.public_message import PublicMessage
from bot.publish.services import Services
from bot.store.database import StoreError
from bot.store.records import Posted


class _Store(Protocol):
    async def save_posted(self, owner_id: str, posted: Posted, /) -> None: ...

    async def retire(self, owner_id: str, /) -> None: ...


class _Home(Protocol):
    @property
    def guild(self) -> int: ...

    @property
    def channel(self) -> int: ...


class HomeMessage(PublicMessage):
    """A public message that retires its owner once the end is on show."""

    def __init__(
        self,
        owner_id: str,
        home: _Home,
        posted: Posted,
        services: Services,
        store: _Store,
        forget: Callable[[str], object],
    ) -> None:
        """`forget` is given the owner's id as it retires."""
        save, subject = partial(store.save_posted, owner_id), about(home.guild)
        posts = ChannelPosts(home.channel, posted, save, services, subject, self._settle)
        super().__init__(owner_id, posts, services, self._settle)
        self._channel, self._store, self._forget = home.channel, store, forget
        self._retired = False
        services.listeners.add(home.channel, self)

    @property
    @abstractmethod
    def _is_over(self) -> bool:
        """Whether its owner has nothing left to do but show its end."""

    @property
    @abstractmethod
    def _is_out_of_reach(self) -> bool:
        """Whether there is no use in trying to show it."""

    async def _catch_up(self) -> float | None:
        return None if self._is_out_of_reach else await super()._catch_up()

    def _settle(self) -> None:
        if self._is_over and self.finished and self.posts.idle and not self._retired:
            self._retired = True
            self._forget(self._name)
            self._services.listeners.remove(self._channel, self)
            self.close()
            self.posts.close()
            self._services.tasks.start(self._retire(), f"Retiring {self._name}")

    async def _retire(self) -> None:
        # If this fails, the next start shows the end once more and tries again.
        with suppress(StoreError):
            await self._store.retire(self._name)
