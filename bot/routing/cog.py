"""What the cogs share. Each keeps its own routes, so any can be loaded or reloaded at any time."""

from collections.abc import Callable
from functools import partial
from inspect import get_annotations, getmembers, ismethod
from typing import Any, ClassVar, TypeVar

from discord import app_commands
from discord.ext import commands

from bot.actions.playing import MatchActions
from bot.publish.publisher import Publisher
from bot.routing.game_group import game_group
from bot.routing.router import Handler, Press, Route, Router

Method = TypeVar("Method", bound=Handler)


def _handles(kind: str, *names: str) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        vars(method).setdefault("routes", []).extend((kind, name) for name in names)
        return method

    return mark


table_button = partial(_handles, "table")
"""For `fh:` ids. The method takes a Press."""
lesson_button = partial(_handles, "lesson")
"""For every `fh:` id on a lesson's panel, as `tap`, or a drill's, as `drill`.

The method takes a Reply and a LessonButton.
"""
event_button = partial(_handles, "event")
"""For `fhe:` ids. The method takes an EventPress."""
challenge_button = partial(_handles, "challenge")
"""For `fhc:` ids. The method takes a Reply, the challenge's id and the id's argument."""
page_button = partial(_handles, "page")
"""For `fhx:` ids. The method takes a Reply and the id's argument."""
game_command = partial(_handles, "command")
"""For every game's subcommand of this name. The method takes a Reply, the game and any options."""


class FourhandCog(commands.Cog):
    """A cog's annotations name the parts that it uses, and it is given only those."""

    router: Router

    def __init__(self, bot: Any) -> None:
        parts = {"tree": bot.tree, **vars(bot), **vars(bot.actions)}
        for each in type(self).__mro__:
            vars(self).update(
                {name: parts[name] for name in get_annotations(each) if name in parts}
            )

    @classmethod
    async def setup(cls, bot: commands.Bot) -> None:
        await bot.add_cog(cls(bot))

    def routes(self) -> dict[Route, Handler]:
        methods = (method for _, method in getmembers(self, ismethod))
        return {route: method for method in methods for route in getattr(method, "routes", ())}

    async def cog_load(self) -> None:
        self._routes = self.routes()
        self.router.routes.maps.append(self._routes)

    async def cog_unload(self) -> None:
        self.router.routes.maps.remove(self._routes)


class MovesCog(FourhandCog):
    """A cog whose buttons are a game's moves."""

    playing: MatchActions
    publisher: Publisher
    tree: app_commands.CommandTree[Any]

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
