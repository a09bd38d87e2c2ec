"""What the cogs share. Each keeps its own routes, so any can be loaded or reloaded at any time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Protocol, Self, TypeVar

from discord import app_commands
from discord.ext import commands

from bot.actions.playing import Playing
from bot.actions.wiring import Actions
from bot.discord_io.game_group import game_group
from bot.discord_io.router import Handler, Press, Route, Router
from bot.publish.publisher import Publisher

Method = TypeVar("Method", bound=Handler)


def _handles(kind: str, *names: str) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        vars(method).setdefault("routes", []).extend((kind, name) for name in names)
        return method

    return mark


table_button = partial(_handles, "table")
"""For `fh:` ids. The method takes a Press."""
page_button = partial(_handles, "page")
"""For `fhx:` ids. The method takes a Reply and the id's argument."""
game_command = partial(_handles, "command")
"""For every game's subcommand of this name. The method takes a Reply, the game and any options."""


@dataclass(eq=False)
class FourhandCog(commands.Cog):
    router: Router

    def routes(self) -> dict[Route, Handler]:
        return {
            route: getattr(self, name)
            for name in dir(type(self))
            for route in getattr(getattr(type(self), name), "routes", ())
        }

    async def cog_load(self) -> None:
        self._routes = self.routes()
        self.router.routes.maps.append(self._routes)

    async def cog_unload(self) -> None:
        self.router.routes.maps.remove(self._routes)


class Parts(Protocol):
    router: Router
    actions: Actions
    publisher: Publisher

    @property
    def tree(self) -> app_commands.CommandTree[Any]: ...


@dataclass(eq=False)
class MovesCog(FourhandCog):
    """A cog whose buttons are a game's moves."""

    playing: Playing
    publisher: Publisher
    tree: app_commands.CommandTree[Any]

    @classmethod
    def of(cls, bot: Parts) -> Self:
        return cls(bot.router, bot.actions.playing, bot.publisher, bot.tree)

    async def move(self, press: Press) -> None:
        action = f"{press.action}:{press.argument}" if press.argument else press.action
        table = await self.playing.move(press.caller, press.table, press.step, action)
        await self.publisher.answer_with_panel(press.reply, table)


class GameCog(MovesCog):
    """It also owns the game's slash command."""

    game: ClassVar[str]
    targets: ClassVar[tuple[int, int]]

    async def cog_load(self) -> None:
        self.tree.add_command(game_group(self.router, self.game, self.targets))
        await super().cog_load()

    async def cog_unload(self) -> None:
        self.tree.remove_command(self.game)
        await super().cog_unload()
