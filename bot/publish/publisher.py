"""Every table's audience, from its first message until its last has been shown."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

from bot.discord_io.failures import FAILURES, MadePrivate
from bot.discord_io.reply import Reply
from bot.publish.audience import Audience
from bot.publish.mirror import Outlets
from bot.publish.wanted import board_for
from bot.store.database import StoreError
from bot.store.records import Posted
from bot.tables.live import Chance
from bot.ui.kit.display import Display
from bot.ui.table import frame as screens
from bot.ui.table.paging import Page
from bot.values.places import address_of
from engine.errors import Refused
from engine.table.state import Table
from engine.table.view import table_view


@contextmanager
def _attending_all(audiences: list[Audience], reply: Reply) -> Iterator[None]:
    with ExitStack() as stack:
        for audience in audiences:
            stack.enter_context(audience.attending(reply))
        yield


class Publisher:
    def __init__(self, outlets: Outlets, also_tell: Callable[[Table], None]) -> None:
        self._also_tell = also_tell
        self._outlets = outlets
        self._audiences: dict[str, Audience] = {}
        self._by_channel: dict[int, list[Audience]] = {}
        """Those with a board. An ended table's lingers beside the next one's."""

    def __len__(self) -> int:
        return len(self._audiences)

    def recover(self, table: Table, posted: Posted) -> None:
        audience = self._audiences[table.id] = Audience(table, posted, self._outlets, self.forget)
        if not table.private:
            self._by_channel.setdefault(table.channel, []).append(audience)
        if table.ending is not None:
            audience.changed(table)

    def changed(self, table: Table) -> None:
        shown = self._audiences.get(table.id)
        if shown is not None and shown.board.table.channel != table.channel:
            self._drop(shown.board.table)
            shown.wall.vacate()
        if table.id not in self._audiences:
            self.recover(table, Posted(access="doubtful" if table.in_dm else "channel"))
        self._audiences[table.id].changed(table)
        self._also_tell(table)

    def attending(self, reply: Reply) -> AbstractContextManager[None]:
        """Around every command and press."""
        here = self._by_channel.get(reply.channel, [])
        return here[0].attending(reply) if len(here) == 1 else _attending_all(here, reply)

    async def answer_with_board(
        self, reply: Reply, table: Table, *, move_down: bool = False
    ) -> None:
        """Answer with the lobby or board, and keep the token to send the player's panel."""
        if (audience := self._audiences.get(table.id)) is None:
            raise Refused("table-closed")
        with audience.attending(reply), audience.board.answering(), ExitStack() as stack:
            panel = None
            if table.seat_of(reply.caller.id) is not None:
                panel = audience.panel(reply.caller.id)
                stack.enter_context(panel.answering())
            try:
                await audience.board.answer(reply, move_down=move_down)
            except MadePrivate as made:
                if audience.wall.posted.board is None:
                    await self._outlets.cut_off(table, None)
                await reply.withdraw(made.message_id)
                raise Refused("answers-made-private") from None
            if panel is not None:
                panel.keep_token(reply)

    async def answer_with_panel(
        self, reply: Reply, table: Table, page: Page | None = None, *, refusal: str = ""
    ) -> None:
        """Answer with the caller's panel: their hand, or a page that stays until they move on."""
        audience = self._audiences.get(table.id)
        # A token from another channel would carry the board and the panel there.
        here = table.private or reply.channel == table.channel
        if audience is not None and here and table.seat_of(reply.caller.id) is not None:
            panel = audience.panel(reply.caller.id)
            with audience.attending(reply), panel.answering():
                await audience.wall.take_hold(reply)
                await panel.answer(reply, page, refusal)
        else:
            view = table_view(table, table.seat_of(reply.caller.id))
            await reply.private_in_place(screens.panel(view, reply.display, page, refusal))

    async def tidy_after(self, reply: Reply, table: Table) -> None:
        """A table that ended with no token alive left its messages as they were.

        A press on one is the only way to turn the board into the result, or remove another.
        """
        public = reply.pressed is not None and not reply.pressed_in_private
        if table.id in self._audiences or not public or reply.caller.place.access != "tokens":
            return
        if reply.channel != table.channel or table.private:
            return
        if reply.pressed == (await self._outlets.store.posted(table.id)).board:
            with suppress(*FAILURES):
                await reply.in_place(board_for(table, self._outlets.readers.public(table.language)))
        else:
            await reply.acknowledge()
            await reply.withdraw(None)

    async def refuse_in_panel(self, reply: Reply, table: Table, refusal: str) -> None:
        await self.answer_with_panel(reply, table, refusal=f"⚠️ {refusal}")

    def restyle(self, table: Table, member: int, display: Display) -> None:
        """Redraw a member's panel after they changed their preferences."""
        if (audience := self._audiences.get(table.id)) is not None:
            panel = audience.panel(member)
            panel.display = display
            panel.wake()

    def link_to(self, table: Table) -> str:
        """The address of the table's board, or of its channel while it has none."""
        audience = self._audiences.get(table.id)
        return address_of(
            table.guild, table.channel, audience.wall.posted.board if audience else None
        )

    async def has_reached(self, table: Table, seat: int) -> Chance:
        """Whether a seat has heard of its turn. If waiting will not mend that, the table pauses."""
        audience = self._audiences.get(table.id)
        hindrance = audience.hindrance(seat) if audience else None
        if hindrance == "refused":
            await self._outlets.cut_off(table, "refused")
        return "out-of-reach" if hindrance == "out-of-reach" else hindrance is None

    def forget(self, table: Table) -> None:
        """Show a table no more, and leave it out of every later start-up."""
        if table.id in self._audiences:
            self._drop(table)
            self._outlets.tasks.start(self._retire(table.id), f"Retiring table {table.id}")

    def set_aside(self, table: Table) -> None:
        """Show a table that has failed no more, until the next start tries it again."""
        if table.id in self._audiences:
            self._drop(table)
        self._outlets.tasks.start(
            self._outlets.store.mark_failed(table.id), f"Setting {table.id} aside"
        )

    async def close(self) -> None:
        await self._outlets.tasks.cancel_all()

    def _drop(self, table: Table) -> None:
        audience = self._audiences.pop(table.id)
        audience.close()
        if others := [a for a in self._by_channel.pop(table.channel, ()) if a is not audience]:
            self._by_channel[table.channel] = others

    async def _retire(self, table_id: str) -> None:
        # If this fails, the next start shows the last board once more and tries again.
        with suppress(StoreError):
            await self._outlets.store.retire(table_id)
