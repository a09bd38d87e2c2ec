"""In a lobby: taking and leaving seats, changing the options, and starting."""

from dataclasses import dataclass
from typing import Any

from bot.actions.caller import Caller
from bot.actions.opening import Opening
from bot.tables.registry import Tables
from engine.errors import Refused
from engine.game import LEVELS, Json
from engine.games import GAMES
from engine.table import lobby
from engine.table.state import CLOCKS, Table

RULE_MENUS = ("preset", "house-rules", "target")


@dataclass
class Lobbies:
    tables: Tables
    opening: Opening

    async def join(self, caller: Caller, table: Table, side: int | None = None) -> Table:
        member = await self.opening.player(caller, table.game)
        if side not in (None, *table.rules.sides):
            raise Refused("unknown-button")
        self.tables.require_room_for(table, member.id)
        return await self.tables.change(table, lambda t, now: lobby.join(t, member, side, now))

    async def leave(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(table, lambda t, now: lobby.leave(t, caller.id, now))

    async def start(self, caller: Caller, table: Table) -> Table:
        caller.place.require_board()
        return await self.tables.change(
            table, lambda t, now: lobby.start(t, caller.id, caller.salt, now)
        )

    async def adjust(self, caller: Caller, table: Table, option: str, choice: Any) -> Table:
        return await self.tables.change(
            table,
            lambda t, now: lobby.adjust(t, caller.id, now, **_changes(caller, t, option, choice)),
        )


def chosen_rules(game: str, rules: Json, menu: str, choice: Any) -> Json:
    """Every rule, spelt out, after a choice in one of RULE_MENUS. Raises Refused."""
    engine = GAMES[game]
    if menu == "preset" and choice in engine.presets:
        changed = engine.rules_from(engine.presets[choice])
    elif menu == "house-rules":
        changed = engine.with_switches(engine.rules_from(rules), filter(None, choice.split(",")))
    elif menu == "target":
        changed = engine.rules_from({**rules, "target": choice})
    else:
        raise Refused("unknown-button")
    return dict(changed.model_dump())


def _changes(caller: Caller, table: Table, option: str, choice: Any) -> dict[str, Any]:
    if option == "options":
        return {}
    if option == "hints" or (option == "level" and choice in LEVELS):
        return {option: choice}
    if option == "clock" and CLOCKS[0] <= (choice or 0) <= CLOCKS[1]:
        lobby.require_room_for_clock(choice, in_thread=caller.place.in_thread)
        return {"clock": choice}
    if option == "invite":
        # Those who are seated stay invited, so that they can come back for a rematch.
        seated = {seat.member.id for seat in table.seats if seat.member}
        return {"invited": tuple(sorted({*choice, *seated})) if choice else None}
    return {"rules": chosen_rules(table.game, table.options.rules, option, choice)}
