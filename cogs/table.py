"""A table of any game: My hand, its board, Break, Claim, and taking over a seat."""

from contextlib import suppress

from cachetools import TTLCache

from bot.actions.finding import TableFinder
from bot.actions.playing import MatchActions
from bot.discord_io.failures import FAILURES
from bot.discord_io.reply import Reply, Sent
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, game_command, table_button
from bot.routing.router import Press
from bot.ui.kit.components import Accent, card, text
from bot.ui.kit.ids import MEMBER, parts_of
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene
from bot.ui.table.takeover import seat_choice
from engine.table.play import CLAIM
from engine.table.view import table_view


class TableCog(FourhandCog):
    finding: TableFinder
    playing: MatchActions
    publisher: Publisher

    async def cog_load(self) -> None:
        # The note that a request was sent, which can say no for as long as its token lives.
        self._asking: TTLCache[tuple[str, int], tuple[Sent, Words]] = TTLCache(10_000, 14 * 60)
        await super().cog_load()

    @table_button("hand")
    async def hand(self, press: Press) -> None:
        table = await self.playing.take_up(press.caller, press.table)
        await self.publisher.answer_with_panel(press.reply, table)

    @game_command("table")
    async def bring_down(self, reply: Reply, game: str) -> None:
        table = await self.finding.bring_down(reply.caller, game)
        await self.publisher.answer_with_board(reply, table, move_down=True)

    @table_button("break")
    async def rest(self, press: Press) -> None:
        act = self.playing.end_break if press.argument == "end" else self.playing.take_break
        await self.publisher.answer_with_panel(press.reply, await act(press.caller, press.table))

    @table_button(CLAIM)
    async def claim(self, press: Press) -> None:
        table = await self.playing.move(press.caller, press.table, press.step, CLAIM)
        await self.publisher.answer_with_panel(press.reply, table)

    @table_button("sit")
    async def sit(self, press: Press) -> None:
        reply, caller, table = press[:3]
        self.playing.require_may_sit(caller, table)
        if not press.argument:
            await reply.private(seat_choice(Scene(table_view(table, None), reply.display)))
            return
        await self.playing.ask_for_seat(caller, table, int(*parts_of("([0-3])", press.argument)))
        sent = await reply.private_in_place(card(Accent.QUIET, text(reply.words("takeover-sent"))))
        self._asking[table.id, caller.id] = sent, reply.words

    @table_button("admit", "decline")
    async def answer(self, press: Press) -> None:
        claimant, yes = int(*parts_of(f"({MEMBER})", press.argument)), press.action == "admit"
        table = await self.playing.answer(press.caller, press.table, claimant, yes=yes)
        if press.reply.pressed_in_private:
            await self.publisher.answer_with_panel(press.reply, table)
        else:
            await self.publisher.answer_with_board(press.reply, table)
        asker = None if yes else self._asking.pop((table.id, claimant), None)
        if asker is not None and claimant in table.declined:
            sent, words = asker
            with suppress(*FAILURES):
                await sent.edit(card(Accent.QUIET, text(words("refused-seat-declined"))))


setup = TableCog.setup
