"""Opening a table, and its lobby: Join, Options, Start and Rematch."""

from collections.abc import Iterable

from bot.actions.calls import Calls
from bot.actions.first_match import FirstMatches, first_wishes
from bot.actions.lobbies import Lobbies
from bot.actions.opening import TableOpener, Wishes, require_range
from bot.actions.saved_rules import saved_terms
from bot.discord_io.reply import Reply
from bot.publish.publisher import Publisher
from bot.publish.signposts import Signposts
from bot.routing.cog import FourhandCog, game_command, page_button, table_button
from bot.routing.router import Press
from bot.ui.kit.components import Accent, card, text
from bot.ui.kit.ids import NUMBER, chosen, known_game, parts_of
from bot.ui.kit.refusals import rules_notice
from bot.ui.kit.rule_pages import group_asked
from bot.ui.pages.learn import play_page
from bot.ui.table.calls import invitation, table_is_full, thread_line
from bot.ui.table.ending import resume_offer
from bot.ui.table.lobby import options_page
from bot.ui.table.scene import Scene
from engine.errors import Refused
from engine.table.state import Table
from engine.table.terms import TERM_MENUS
from engine.table.view import table_view


class LobbyCog(FourhandCog):
    opening: TableOpener
    lobbies: Lobbies
    first_matches: FirstMatches
    calls: Calls
    publisher: Publisher
    signposts: Signposts

    @game_command("start")
    async def open(self, reply: Reply, game: str, wishes: Wishes, targets: tuple[int, int]) -> None:
        require_range("target", wishes.target, targets)
        if wishes.saved and wishes.preset:
            raise Refused("saved-or-preset")
        if wishes.saved:
            saved_terms(reply.caller, game, wishes.saved)
        await self._open(reply, game, wishes)

    @page_button("play")
    async def play(self, reply: Reply, game: str) -> None:
        if game:
            await self._open(reply, known_game(game), Wishes())
        else:
            await reply.private_in_place(play_page(reply.words))

    @page_button("first-match")
    async def first_match(self, reply: Reply, game: str) -> None:
        if await self._offer_to_resume(reply, known_game(game), first_wishes(game)):
            return
        table, is_new = await self.first_matches.begin(reply.caller, game)
        if is_new:
            await self._show(reply, table)
        elif table.channel != reply.caller.place.channel:
            await reply.say("match-in-thread", thread=f"<#{table.channel}>")
        else:
            await self.publisher.answer_with_panel(reply, table)

    @table_button("resume")
    async def resume(self, press: Press) -> None:
        press.table.live_match()
        table = await self.opening.resume(press.caller, press.table)
        if table.channel == press.caller.place.channel:
            await self.publisher.answer_with_panel(press.reply, table)
        else:
            await press.reply.say("table-in-thread", thread=f"<#{table.channel}>")

    @table_button("anew")
    async def start_anew(self, press: Press) -> None:
        wishes = Wishes.unpacked(press.argument)
        await self.opening.give_up(press.caller, press.table, press.step, wishes)
        await self._open(press.reply, press.table.game, wishes)

    async def _open(self, reply: Reply, game: str, wishes: Wishes) -> None:
        if not await self._offer_to_resume(reply, game, wishes):
            table = await self.opening.lobby(reply.caller, game, wishes)
            await self._show(reply, table)
            await self._invite(reply, table, wishes.guests)

    async def _offer_to_resume(self, reply: Reply, game: str, wishes: Wishes) -> bool:
        if (waiting := self.opening.paused_match(reply.caller, game)) is not None:
            self.opening.require_room_to_resume(reply.caller, waiting)
            scene = Scene(table_view(waiting, waiting.seat_of(reply.caller.id)), reply.display)
            await reply.private_in_place(resume_offer(scene, f"anew:{wishes.packed()}"))
        return waiting is not None

    async def _show(self, reply: Reply, table: Table) -> None:
        if table.channel == reply.caller.place.channel:
            await self.publisher.answer_with_board(reply, table)
        else:
            await self._point_to_thread(reply, table)

    async def _point_to_thread(self, reply: Reply, table: Table) -> None:
        others = [s.member.id for s in table.seats if s.member and s.member.id != reply.caller.id]
        line = thread_line(self.signposts.scene(table), table.channel, others)
        await self.signposts.post(reply, table, "thread", line)

    async def _invite(self, reply: Reply, table: Table, guests: Iterable[int]) -> None:
        absent = [guest for guest in dict.fromkeys(guests) if table.seat_of(guest) is None]
        if invited := await self.calls.to_invite(reply.caller, table, absent):
            line = invitation(self.signposts.scene(table), reply.caller.member.name, invited)
            await self.signposts.post(reply, table, "ping", line)
        if spared := [f"<@{guest}>" for guest in absent if guest not in invited]:
            await reply.say("invited-lately", names=" ".join(spared))

    @table_button("join")
    async def join(self, press: Press) -> None:
        side = int(*parts_of(f"({NUMBER})", press.argument)) if press.argument else None
        table = await self.lobbies.join(press.caller, press.table, side)
        await self.publisher.answer_with_board(press.reply, table)
        if seated := await self.calls.to_tell_of_filling(press.caller, table):
            line = table_is_full(self.signposts.scene(table), seated)
            await self.signposts.post(press.reply, table, "ping", line)

    @table_button("options", "group", *TERM_MENUS, "clock", "level", "invite", "hints")
    async def adjust(self, press: Press) -> None:
        reply, caller, table, _, option, argument = press
        notice = ""
        try:
            table = await self.lobbies.adjust(caller, table, option, chosen(option, argument))
        except Refused as refusal:
            notice = rules_notice(reply.words, refusal)
        if table.channel != press.table.channel:
            moved = reply.words("table-in-thread", thread=f"<#{table.channel}>")
            await reply.private_in_place(card(Accent.QUIET, text(moved)))
            await self._point_to_thread(reply, table)
            return
        scene = Scene(table_view(table, None), reply.display)
        await reply.private_in_place(
            options_page(
                scene,
                notice,
                slow_ones=caller.place.may_go_slow,
                group=group_asked(table.game, option, argument),
                saved=caller.place.settings.saved_for(table.game),
            )
        )
        before = press.table.options.invited or ()
        await self._invite(
            reply, table, (m for m in table.options.invited or () if m not in before)
        )

    @table_button("start")
    async def start(self, press: Press) -> None:
        table = await self.lobbies.start(press.caller, press.table)
        await self.publisher.answer_with_board(press.reply, table)

    @table_button("rematch")
    async def rematch(self, press: Press) -> None:
        table = await self.opening.rematch(press.caller, press.table)
        await self.publisher.answer_with_board(press.reply, table)


setup = LobbyCog.setup
