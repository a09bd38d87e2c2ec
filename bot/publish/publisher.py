"""Every table's messages, from its first until its last has been shown."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from bot.discord_io.failures import FAILURES, MadePrivate
from bot.discord_io.reply import Reply
from bot.publish.late_grades import LateGrades
from bot.publish.services import Services
from bot.publish.table_facts import board_for
from bot.publish.table_messages import TableMessages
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


class Publisher:
    def __init__(self, services: Services, also_tell: Callable[[Table], None]) -> None:
        self._also_tell = also_tell
        self._services = services
        self._by_table: dict[str, TableMessages] = {}
        self.late_grades = LateGrades(services)

    def __len__(self) -> int:
        return len(self._by_table)

    def recover(self, table: Table, posted: Posted) -> None:
        messages = self._by_table[table.id] = TableMessages(
            table, posted, self._services, self.forget
        )
        if not table.private:
            self._services.listeners.add(table.channel, messages)
        if table.ending is not None:
            messages.changed(table)

    def changed(self, table: Table) -> None:
        shown = self._by_table.get(table.id)
        if shown is not None and shown.board.table.channel != table.channel:
            self._drop(shown.board.table)
            shown.posts.vacate()
        if table.id not in self._by_table:
            self.recover(table, Posted(access="doubtful" if table.in_dm else "channel"))
        self.late_grades.expect(table, self._by_table[table.id])
        self._by_table[table.id].changed(table)
        self._also_tell(table)

    async def answer_with_board(
        self, reply: Reply, table: Table, *, move_down: bool = False
    ) -> None:
        """Answer with the lobby or board, and keep the token to send the player's panel."""
        if (messages := self._by_table.get(table.id)) is None:
            raise Refused("table-closed")
        if reply.channel != table.channel:
            # A line that leads to the table's thread. Its token would carry the board out of it.
            if table.match is not None and table.is_held_by(reply.caller.id):
                await self.answer_with_panel(reply, table)
            else:
                await reply.say("table-in-thread", thread=f"<#{table.channel}>")
            return
        with messages.attending(reply), messages.board.answering(), ExitStack() as stack:
            panel = None
            if table.seat_of(reply.caller.id) is not None:
                panel = messages.panel(reply.caller.id)
                stack.enter_context(panel.answering())
            try:
                await messages.board.answer(reply, move_down=move_down)
            except MadePrivate as made:
                if messages.posts.posted.board is None:
                    await self._services.cut_off(table, None)
                await reply.withdraw(made.message_id)
                raise Refused("answers-made-private") from None
            if panel is not None:
                panel.keep_token(reply)

    async def answer_with_panel(
        self, reply: Reply, table: Table, page: Page | None = None, *, refusal: str = ""
    ) -> None:
        """Answer with the caller's panel: their hand, or a page that stays until they move on."""
        seat, grade = table.seat_of(reply.caller.id), None
        if seat is not None and table.ending is not None and page is None:
            grade = await self._services.grader.known(table, seat)
        messages = self._by_table.get(table.id)
        if messages is not None and seat is not None:
            panel = messages.panel(reply.caller.id)
            panel.grade = grade or panel.grade
            with ExitStack() as stack:
                # A token from another channel would carry the board and the pings there.
                if here := table.private or reply.channel == table.channel:
                    stack.enter_context(messages.attending(reply))
                stack.enter_context(panel.answering())
                if here:
                    await messages.posts.take_hold(reply)
                await panel.answer(reply, page, refusal)
        else:
            view = table_view(table, seat)._replace(grade=grade)
            await reply.private_in_place(screens.panel(view, reply.display, page, refusal))

    async def tidy_after(self, reply: Reply, table: Table) -> None:
        """Answer a press on a message that an ended table could not bring up to date.

        The board becomes the result, and any other is removed.
        """
        if table.id in self._by_table or reply.pressed is None or reply.pressed_in_private:
            return
        if reply.channel != table.channel or table.private:
            return
        if reply.pressed == (await self._services.store.posted(table.id)).board:
            with suppress(*FAILURES):
                await reply.in_place(
                    board_for(table, self._services.readers.public(table.language))
                )
        else:
            await reply.acknowledge()
            await reply.withdraw(None)

    async def refuse_in_panel(self, reply: Reply, table: Table, refusal: str) -> None:
        await self.answer_with_panel(reply, table, refusal=f"⚠️ {refusal}")

    def restyle(self, table: Table, member: int, display: Display) -> None:
        """Redraw a member's panel after they changed their preferences."""
        if (messages := self._by_table.get(table.id)) is not None:
            panel = messages.panel(member)
            panel.display = display
            panel.wake()

    def link_to(self, table: Table) -> str:
        """The address of the table's board, or of its channel while it has none."""
        if (messages := self._by_table.get(table.id)) is not None:
            messages.board.check()
        return address_of(
            table.guild, table.channel, messages.posts.posted.board if messages else None
        )

    async def has_reached(self, table: Table, seat: int) -> Chance:
        """Whether a seat has heard of its turn. If waiting will not mend that, the table pauses."""
        messages = self._by_table.get(table.id)
        hindrance = messages.hindrance(seat) if messages else None
        if hindrance == "refused":
            await self._services.cut_off(table, "refused")
        return "out-of-reach" if hindrance == "out-of-reach" else hindrance is None

    def forget(self, table: Table) -> None:
        """Show a table no more, and leave it out of every later start-up."""
        if table.id in self._by_table:
            self._drop(table)
            self._services.tasks.start(self._retire(table.id), f"Retiring table {table.id}")

    def table_failed(self, table: Table) -> None:
        """Show a table that has failed no more, until the next start tries it again."""
        if table.id in self._by_table:
            self._drop(table)
        self._services.tasks.start(
            self._services.store.mark_failed(table.id), f"Marking {table.id} as failed"
        )

    async def close(self) -> None:
        await self._services.tasks.cancel_all()

    def _drop(self, table: Table) -> None:
        messages = self._by_table.pop(table.id)
        self.late_grades.forget(table.id)
        messages.close()
        self._services.listeners.remove(table.channel, messages)

    async def _retire(self, table_id: str) -> None:
        # If this fails, the next start shows the last board once more and tries again.
        with suppress(StoreError):
            await self._services.store.retire(table_id)
