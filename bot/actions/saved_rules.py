"""The rules that a server keeps under a name."""

import unicodedata
from dataclasses import dataclass
from typing import Any

from bot.actions.caller import Caller
from bot.store import Store
from bot.values.choices import LONGEST_SAVED_NAME, MOST_SAVED, SavedRules, ServerSettings
from engine.errors import Refused
from engine.table.terms import Terms

_NO_MANAGER = "settings-need-manager"


@dataclass
class SavedRuleActions:
    store: Store

    async def save(self, caller: Caller, game: str, name: str, terms: Terms) -> bool:
        """Whether it replaced rules of that name."""
        guild, name = caller.managed_guild(_NO_MANAGER), " ".join(name.split())
        seen = any(unicodedata.category(letter)[0] in "LNPS" for letter in name)
        if not seen or len(name) > LONGEST_SAVED_NAME:
            raise Refused("saved-name", most=LONGEST_SAVED_NAME)
        new = SavedRules(game=game, name=name, rules=terms.rules, minutes=terms.minutes)

        def change(old: ServerSettings) -> ServerSettings:
            others = _without(old, game, new.key)
            if len(others.saved_for(game)) >= MOST_SAVED:
                raise Refused("saved-full", most=MOST_SAVED)
            return others.model_copy(update={"saved": (*others.saved, new)})

        replaced = any(each.key == new.key for each in caller.place.settings.saved_for(game))
        await self.store.servers.change(guild, change)
        return replaced

    async def forget(self, caller: Caller, game: str, key: str) -> None:
        guild = caller.managed_guild(_NO_MANAGER)
        await self.store.servers.change(guild, lambda old: _without(old, game, key))


def saved_terms(caller: Caller, game: str, key: str) -> Terms:
    for each in caller.place.settings.saved_for(game):
        if each.key == key:
            return each.terms
    raise Refused("rules-not-saved", game=game)


def looked_up(caller: Caller, game: str, menu: str, choice: Any) -> Any:
    """A menu's choice, with saved rules in place of their key."""
    return saved_terms(caller, game, choice) if menu == "saved" else choice


def _without(settings: ServerSettings, game: str, key: str) -> ServerSettings:
    kept = tuple(each for each in settings.saved if (each.game, each.key) != (game, key))
    return settings.model_copy(update={"saved": kept})
