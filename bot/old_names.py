"""Modules that have moved since a release stay importable by their old names."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import Any


def _moved(source: str, target: str, names: str) -> dict[str, str]:
    return {f"{source}.{name}": f"{target}.{name}" for name in names.split()}


MOVED = {
    **_moved("bot", "bot.hosting", "doctor env_file errors load logs metrics monitoring service"),
    **_moved("bot", "bot.hosting", "shards tasks"),
    **_moved("bot", "bot.discord_io", "clock emoji gateway logins painter permissions readers"),
    **_moved("bot", "bot.discord_io", "reply router translator transport"),
    **_moved("bot.ui", "bot.ui.kit", "bidi cards clocks components house_rules ids lesson names"),
    **_moved("bot.ui", "bot.ui.table", "lobby scene status"),
    **_moved("bot.ui", "bot.ui.pages", "daily help history preferences privacy settings"),
    **_moved("bot.ui", "bot.ui.pages", "standings stats"),
    **dict.fromkeys(("bot.ui.game", "bot.ui.retrospect"), "bot.ui.interface"),
    **dict.fromkeys(("bot.ui.games", "bot.ui.retrospects"), "bot.ui.catalogue"),
    **dict.fromkeys(("cogs.base", "cogs.game_commands"), "bot.discord_io.listed_cogs"),
    **dict.fromkeys(("cogs.admin", "cogs.preferences"), "cogs.settings"),
    **dict.fromkeys(("cogs.board", "cogs.company", "cogs.seating"), "cogs.table"),
    **dict.fromkeys(("cogs.departures", "cogs.outages"), "cogs.places"),
    **dict.fromkeys(("cogs.opening", "cogs.options"), "cogs.lobby"),
    "bot.commands": "bot.discord_io.command_sync",
    "bot.departures": "bot.hosting.retention",
    "bot.doctor.findings": "bot.values.findings",
    "bot.pictures": "bot.ui.pictures",
    "bot.press_limit": "bot.actions.press_limit",
    "bot.publish.pacer": "bot.discord_io.pacer",
    "bot.store.ladders": "engine.standings",
    "bot.store.postgres.writer": "bot.store.postgres.session",
    "bot.ui.company": "bot.ui.table.takeover",
    "bot.ui.hazari.retrospect": "bot.ui.hazari.history",
    "bot.ui.look": "bot.ui.kit.display",
    "bot.ui.page_ids": "bot.ui.kit.ids",
    "bot.ui.spades.retrospect": "bot.ui.spades.history",
    "bot.ui.toggle": "bot.ui.kit.controls",
    "bot.ui.words": "bot.ui.kit.words",
    "cogs.hazari": "cogs.arranging",
    "cogs.rule_menus": "engine.table.options",
    "cogs.spades": "cogs.play",
    "cogs.stats": "cogs.standings",
}
"""A package takes its modules with it."""

_RENAMED = {"bot.clock": {"Clock": "SystemClock"}, "bot.ui.look": {"Look": "Display"}}


def names_now_in(home: str, names: str) -> Callable[[str], Any]:
    """The `__getattr__` for a module that stayed while these names left it."""

    def find(name: str) -> Any:
        if name not in names.split():
            raise AttributeError(name)
        return getattr(import_module(home), name)

    return find


class OldNames:
    """An import hook. An old name gives the very module that took its place."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, last = name.rpartition(".")
        home = MOVED.get(name) or (package in MOVED and f"{MOVED[package]}.{last}")
        loader: Any = self
        return ModuleSpec(name, loader, loader_state=home) if home else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        home = sys.modules[module.__name__] = import_module(module.__spec__.loader_state)
        for old, new in _RENAMED.get(module.__name__, {}).items():
            setattr(home, old, getattr(home, new))
