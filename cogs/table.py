"""A table of any game: My hand, its board, leaving, stopping, and taking over a seat."""

from bot.actions.finding import Finding
from bot.actions.lobbies import Lobbies
from bot.actions.playing import Playing
from bot.discord_io.cog import FourhandCog, game_command, table_button
from bot.discord_io.reply import Reply
from bot.discord_io.router import Press
from bot.publish.publisher import Publisher
from bot.ui.kit.components import Accent, card, text
from bot.ui.kit.ids import MEMBER, parts_of
from bot.ui.table.frame import leave_question
from bot.ui.table.scene import Scene
from bot.ui.table.takeover import seat_choice
from engine.table.state import Table
from engine.table.view import table_view


class AtTheTable(FourhandCog):
    finding: Finding
    lobbies: Lobbies
    playing: Playing
    publisher: Publisher

    @table_button("hand")
    async def hand(self, press: Press) -> None:
        self.playing.require_hand(press.caller, press.table)
        await self.publisher.answer_with_panel(press.reply, press.table)

    @game_command("table")
    async def bring_down(self, reply: Reply, game: str) -> None:
        table = await self.finding.bring_down(reply.caller, game)
        await self.publisher.answer_with_board(reply, table, move_down=True)

    @table_button("leave")
    async def leave(self, press: Press) -> None:
        reply, caller, table = press[:3]
        if table.match is None:
            await self.publisher.answer_with_board(reply, await self.lobbies.leave(caller, table))
        elif press.argument == "confirm":
            await self.playing.leave(caller, table)
            await reply.private_in_place(card(Accent.QUIET, text(reply.words("left-match"))))
        else:
            await self._ask_before_leaving(reply, table)

    @game_command("leave")
    async def leave_by_command(self, reply: Reply, game: str) -> None:
        table = self.finding.here(reply.caller, game, or_own=True)
        if table.match is None:
            await self.lobbies.leave(reply.caller, table)
            await reply.say("left-lobby")
        else:
            await self._ask_before_leaving(reply, table)

    @game_command("stop")
    async def stop(self, reply: Reply, game: str) -> None:
        table = await self.playing.stop(reply.caller, self.finding.here(reply.caller, game))
        if table.ending is not None:
            await reply.say("stopped-as-loss" if table.ending == "conceded" else "stopped-free")
            return
        seats = zip(Scene(table_view(table, None), reply.display).names, table.seats, strict=True)
        others = [name for name, seat in seats if seat.present and not seat.wants_stop]
        await reply.say("stop-noted", names=", ".join(others), count=len(others), game=table.game)

    @table_button("sit")
    async def sit(self, press: Press) -> None:
        reply, caller, table = press[:3]
        self.playing.require_may_sit(caller, table)
        if not press.argument:
            await reply.private(seat_choice(Scene(table_view(table, None), reply.display)))
            return
        await self.playing.ask_for_seat(caller, table, int(*parts_of("([0-3])", press.argument)))
        await reply.private_in_place(card(Accent.QUIET, text(reply.words("takeover-sent"))))

    @table_button("admit", "decline")
    async def answer(self, press: Press) -> None:
        claimant, yes = int(*parts_of(f"({MEMBER})", press.argument)), press.action == "admit"
        table = await self.playing.answer(press.caller, press.table, claimant, yes=yes)
        if press.reply.pressed_in_private:
            await self.publisher.answer_with_panel(press.reply, table)
        else:
            await self.publisher.answer_with_board(press.reply, table)

    async def _ask_before_leaving(self, reply: Reply, table: Table) -> None:
        seat = self.playing.seat_to_leave(reply.caller, table)
        await reply.private(leave_question(table_view(table, seat), reply.display))


setup = AtTheTable.setup
