"""Ending a match early: Stop, Concede and Leave, which are one question."""

from functools import partial

from bot.actions.finding import TableFinder
from bot.actions.lobbies import Lobbies
from bot.actions.playing import MatchActions
from bot.discord_io.reply import Reply
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, game_command, table_button
from bot.routing.router import Press
from bot.ui.table.ending import left_page, question
from bot.ui.table.scene import Scene
from engine.table.quitting import MustAsk, Way
from engine.table.state import Table
from engine.table.view import table_view


class EndingCog(FourhandCog):
    finding: TableFinder
    lobbies: Lobbies
    playing: MatchActions
    publisher: Publisher

    @table_button("leave")
    async def leave(self, press: Press) -> None:
        reply, caller, table = press[:3]
        if table.match is None:
            await self.publisher.answer_with_board(reply, await self.lobbies.leave(caller, table))
        else:
            await self._press(press, "leave")

    @table_button("concede")
    async def concede(self, press: Press) -> None:
        await self._press(press, "concede")

    @table_button("stop")
    async def stop(self, press: Press) -> None:
        if press.argument == "cancel":
            table = await self.playing.withdraw(press.caller, press.table)
            await self.publisher.answer_with_panel(press.reply, table)
        elif press.argument == "ask":
            press.table.live_match()
            await self._ask(press.reply, press.table, "stop")
        else:
            await self._press(press, "stop")

    @table_button("end-wait")
    async def end_wait(self, press: Press) -> None:
        table = await self.playing.end_wait(press.caller, press.table)
        await self.publisher.answer_with_panel(press.reply, table)

    @game_command("leave")
    async def leave_by_command(self, reply: Reply, game: str) -> None:
        table = self.finding.here(reply.caller, game, or_own=True)
        if table.match is None:
            await self.lobbies.leave(reply.caller, table)
            await reply.say("left-lobby")
        else:
            await self._quit_or_ask(reply, await self.finding.greet(reply.caller, table), "leave")

    @game_command("stop")
    async def stop_by_command(self, reply: Reply, game: str) -> None:
        table = await self.finding.greet(reply.caller, self.finding.here(reply.caller, game))
        if (stopped := await self._quit_or_ask(reply, table, "stop")) is None:
            return
        if stopped.ending is not None:
            await reply.say("stopped-free")
            return
        names = Scene(table_view(stopped, None), reply.display).names
        others = [names[n] for n, s in enumerate(stopped.seats) if s.present and not s.wants_stop]
        await reply.say("stop-noted", names=", ".join(others), count=len(others), game=game)

    async def _press(self, press: Press, way: Way) -> None:
        reply, sure = press.reply, press.argument == "confirm"
        if (table := await self._quit_or_ask(reply, press.table, way, sure=sure)) is None:
            return
        if table.match is None or table.seat_of(press.caller.id) is None:
            await reply.acknowledge()
        elif table.is_held_by(press.caller.id) or table.ending is not None:
            await self.publisher.answer_with_panel(reply, table)
        else:
            await self.publisher.answer_with_panel(reply, table, left_page)

    async def _quit_or_ask(
        self, reply: Reply, table: Table, way: Way, *, sure: bool = False
    ) -> Table | None:
        """Quit, and return the table; or ask first, and return None."""
        try:
            return await self.playing.quit(reply.caller, table, way, sure=sure)
        except MustAsk:
            await self._ask(reply, table, way)
            return None

    async def _ask(self, reply: Reply, table: Table, way: Way) -> None:
        page = partial(question, asked=way, moderator=reply.caller.moderator)
        await self.publisher.answer_with_panel(reply, table, page)


setup = EndingCog.setup
