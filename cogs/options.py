"""A lobby's Options: house rules, the clock, the computers' level, hints and invitations."""

from typing import Any

from bot.client import Fourhand
from bot.discord_io.router import Press
from bot.ui.kit.ids import discord_ids, whole_number
from bot.ui.table.lobby import options_page
from bot.ui.table.scene import Scene
from cogs.base import FourhandCog
from cogs.rule_menus import RULE_MENUS, Senseless, chosen_rules
from engine.errors import Refused
from engine.game import LEVELS
from engine.table import lobby
from engine.table.state import CLOCKS, Table
from engine.table.view import table_view


class LobbyOptions(FourhandCog):
    async def cog_load(self) -> None:
        actions = ("options", *RULE_MENUS, "clock", "level", "invite", "hints")
        self.bot.router.table_actions.update(dict.fromkeys(actions, self.adjust))

    async def adjust(self, press: Press) -> None:
        reply = press.reply
        table, notice = press.table, ""
        try:
            table = await self.bot.tables.change(
                table, lambda t, now: lobby.adjust(t, reply.member.id, now, **_changes(press, t))
            )
        except Senseless as reason:
            notice = str(reason)
        scene = Scene(table_view(table, None), reply.display)
        await reply.private_in_place(options_page(scene, notice, in_thread=reply.in_thread))


def _changes(press: Press, table: Table) -> dict[str, Any]:
    action, choice = press.action, press.argument
    if action in RULE_MENUS:
        rules = chosen_rules(press.reply.words, table.game, table.options.rules, action, choice)
        return {"rules": rules}
    if action == "level" and choice in LEVELS:
        return {"level": choice}
    if action == "clock" and CLOCKS[0] <= (clock := whole_number(choice) or 0) <= CLOCKS[1]:
        lobby.require_room_for_clock(clock, in_thread=press.reply.in_thread)
        return {"clock": clock}
    if action == "hints":
        return {"hints": choice == "on"}
    if action == "invite":
        # Those who are seated stay invited, so that they can come back for a rematch.
        seated = {seat.member.id for seat in table.seats if seat.member}
        invited = discord_ids(choice)
        return {"invited": tuple(sorted({*invited, *seated})) if invited else None}
    if action == "options":
        return {}
    raise Refused("unknown-button")


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(LobbyOptions(bot))
