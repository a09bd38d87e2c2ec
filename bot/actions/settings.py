"""Changing a server's settings, and a member's preferences."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

from bot.actions.caller import Caller
from bot.actions.champions import Roles
from bot.actions.saved_rules import looked_up
from bot.actions.zones import read_zone
from bot.store import Store
from bot.tables.registry import Tables
from bot.values.choices import CLOCKS_OFFERED, UNTIMED, Preferences, ServerSettings
from engine.errors import Refused
from engine.event.state import Crowning
from engine.table import presence
from engine.table.state import TIMEOUTS, Table
from engine.table.terms import after_choice

_NO_MANAGER = "settings-need-manager"


@dataclass
class SettingsActions:
    store: Store
    tables: Tables
    roles: Roles

    async def settings(self, caller: Caller) -> ServerSettings:
        return await self.store.servers.of(caller.managed_guild(_NO_MANAGER))

    def next_crowning(self, caller: Caller, settings: ServerSettings) -> Crowning:
        """What giving the champion's role would come to, so that a manager hears of it early."""
        role = settings.champion_role
        return "none" if role is None else self.roles.foresee(caller.guild, role)

    async def set_time_zone(self, caller: Caller, typed: str) -> ServerSettings:
        caller.managed_guild(_NO_MANAGER)
        return await self.set(caller, "time_zone", await asyncio.to_thread(read_zone, typed))

    async def set(self, caller: Caller, setting: str, value: Any) -> ServerSettings:
        # Or a manager could give themselves any role, by winning an event of their own.
        if setting == "champion_role" and value and not caller.manages_roles:
            raise Refused("role-needs-manage-roles")
        return await self.store.servers.change(
            caller.managed_guild(_NO_MANAGER), lambda old: old.model_copy(update={setting: value})
        )

    async def set_default(self, caller: Caller, game: str, menu: str, value: Any) -> ServerSettings:
        value = looked_up(caller, game, menu, value)

        def change(old: ServerSettings) -> ServerSettings:
            defaults, update = old.defaults(game), {menu: value}
            if (menu, value) == ("timeout", UNTIMED):
                update = {"clock": None, "timeout": "cover", "timeout_chosen": False}
            elif value not in {"clock": CLOCKS_OFFERED, "timeout": TIMEOUTS}.get(menu, ()):
                update = after_choice(game, defaults, menu, value)._asdict()
            elif menu == "timeout":
                update["timeout_chosen"] = True
            games = {**old.games, game: defaults.model_copy(update=update)}
            return old.model_copy(update={"games": games})

        return await self.store.servers.change(caller.managed_guild(_NO_MANAGER), change)

    async def prefer(
        self, caller: Caller, name: str, value: Any
    ) -> tuple[Preferences, list[Table]]:
        """Change a preference.

        Returns them all, and the member's open tables, which follow at once.
        """
        chosen = await self.store.preferences.change(
            caller.id, lambda old: old.model_copy(update={name: value})
        )
        member = replace(
            caller.member, pings=chosen.pings, auto_play=chosen.auto_play, speed=chosen.speed
        )
        return chosen, [
            await self.tables.change(table, lambda t, _: presence.with_wishes(t, member))
            for table in self.tables.of_member(caller.id)
        ]
