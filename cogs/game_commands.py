"""The slash commands that every game has: start, rules, leave and stop."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.components import Message
from bot.ui.pages.help import rules_page
from bot.ui.table.scene import Scene
from cogs.base import choices_of
from cogs.opening import open_lobby
from cogs.seating import ask_before_leaving, table_here
from engine.errors import Refused
from engine.game import LEVELS
from engine.games import GAMES
from engine.table import endings, lobby
from engine.table.state import CLOCKS, TIMEOUTS, Options, Table
from engine.table.view import table_view


def game_commands(bot: Fourhand, name: str, targets: tuple[int, int]) -> app_commands.Group:
    game = GAMES[name]
    group = app_commands.Group(name=name, description=described(f"{name}-command"))

    @group.command(description=described(f"{name}-command-start"))
    @app_commands.describe(
        target=described(f"{name}-option-target"),
        clock=described(f"{name}-option-clock"),
        timeout=described("option-timeout"),
        level=described("option-level"),
        preset=described("option-preset"),
        hints=described("option-hints"),
        invite=described("option-invite"),
    )
    @app_commands.choices(
        timeout=choices_of("choice", TIMEOUTS),
        level=choices_of("choice", LEVELS),
        preset=choices_of("preset", game.presets),
    )
    async def start(
        interaction: discord.Interaction,
        target: app_commands.Range[int, targets[0], targets[1]] | None = None,
        clock: app_commands.Range[int, CLOCKS[0], CLOCKS[1]] | None = None,
        timeout: str | None = None,  # noqa: ASYNC109
        level: str | None = None,
        preset: str | None = None,
        hints: bool = False,
        invite: discord.User | None = None,
    ) -> None:
        async with bot.router.replying(interaction) as reply:
            _require_range("target", target, targets)
            _require_range("clock", clock, CLOCKS)
            defaults = reply.reader.server.defaults(name)
            rules = game.presets.get(preset or "", defaults.rules)
            options = Options(
                game.rules_from({**rules, "target": target} if target else rules).model_dump(),
                clock or defaults.clock or game.clock,
                next((each for each in TIMEOUTS if each == timeout), defaults.timeout),
                next((each for each in LEVELS if each == level), "expert"),
                hints,
            )
            if invite is not None:
                options = replace(options, invited=tuple(sorted({reply.member.id, invite.id})))
            await open_lobby(bot, reply, name, options, clock_chosen=clock is not None)

    @group.command(description=described("command-rules"))
    async def rules(interaction: discord.Interaction) -> None:
        async with bot.router.replying(interaction) as reply:
            await reply.private(rules_here(bot, reply, name))

    @group.command(description=described("command-leave"))
    async def leave(interaction: discord.Interaction) -> None:
        async with bot.router.replying(interaction) as reply:
            table = table_here(bot, reply, name, or_own=True)
            if table.match is not None:
                await ask_before_leaving(reply, table)
            else:
                await bot.tables.change(table, lambda t, now: lobby.leave(t, reply.member.id, now))
                await reply.say("left-lobby")

    @group.command(description=described("command-stop"))
    async def stop(interaction: discord.Interaction) -> None:
        async with bot.router.replying(interaction) as reply:
            moderator = reply.permissions.manage_messages
            table = await bot.tables.change(
                table_here(bot, reply, name),
                lambda t, _: endings.stop(t, reply.member.id, moderator=moderator),
            )
            await _tell_of_stop(reply, table)

    return group


def rules_here(bot: Fourhand, reply: Reply, game: str) -> Message:
    table = bot.tables.in_channel(reply.channel)
    if table is not None and table.game == game:
        return rules_page(game, table.options.rules, reply.words)
    return rules_page(game, reply.reader.server.defaults(game).rules, reply.words)


def _require_range(option: str, value: int | None, limits: tuple[int, int]) -> None:
    """Discord checks this too, but a client can hold an older copy of the command."""
    if value is not None and not limits[0] <= value <= limits[1]:
        raise Refused("option-out-of-range", option=option, least=limits[0], most=limits[1])


async def _tell_of_stop(reply: Reply, table: Table) -> None:
    if table.ending is not None:
        await reply.say("stopped-as-loss" if table.ending == "conceded" else "stopped-free")
        return
    names = Scene(table_view(table, None), reply.display).names
    others = [
        names[n] for n, seat in enumerate(table.seats) if seat.present and not seat.wants_stop
    ]
    await reply.say("stop-noted", names=", ".join(others), count=len(others), game=table.game)
