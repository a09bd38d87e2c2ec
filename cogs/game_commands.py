"""The slash commands that every game has: start, rules, leave and stop."""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.reply import Reply
from bot.tables.registry import new_seed, new_table_id
from bot.ui.help import rules_page
from bot.ui.scene import Scene
from bot.ui.words import words_for
from cogs.seating import ask_before_leaving, open_table
from engine.errors import Refused
from engine.game import Level
from engine.games import GAMES
from engine.table import endings, lobby
from engine.table.state import CLOCKS, Options, Table, Timeout
from engine.table.view import table_view

_words = words_for(None)


def game_commands(bot: Fourhand, name: str, targets: tuple[int, int]) -> app_commands.Group:
    game = GAMES[name]
    group = app_commands.Group(name=name, description=_words(f"{name}-command"))

    @group.command(description=_words(f"{name}-command-start"))
    @app_commands.describe(
        target=_words(f"{name}-option-target"),
        clock=_words(f"{name}-option-clock"),
        timeout=_words("option-timeout"),
        level=_words("option-level"),
    )
    @app_commands.choices(
        timeout=[
            app_commands.Choice(name=_words(f"choice-{policy}"), value=policy)
            for policy in ("cover", "forfeit")
        ]
    )
    async def start(
        interaction: discord.Interaction,
        target: app_commands.Range[int, targets[0], targets[1]] | None = None,
        clock: app_commands.Range[int, CLOCKS[0], CLOCKS[1]] | None = None,
        timeout: str = "cover",  # noqa: ASYNC109
        level: Level = "expert",
    ) -> None:
        async with bot.router.replying(interaction) as reply:
            _require_range("target", target, targets)
            _require_range("clock", clock, CLOCKS)
            rules = game.rules_type.model_validate({"target": target} if target else {})
            policy: Timeout = "forfeit" if timeout == "forfeit" else "cover"
            options = Options(rules.model_dump(mode="json"), clock or game.clock, policy, level)
            table = Table(new_table_id(), name, reply.guild, reply.channel, options, new_seed())
            table = lobby.opened(table, reply.member, bot.clock.now(), in_thread=reply.in_thread)
            await open_table(bot, reply, table)

    @group.command(description=_words("command-rules"))
    async def rules(interaction: discord.Interaction) -> None:
        async with bot.router.replying(interaction) as reply:
            await reply.private(rules_page(name, reply.words))

    @group.command(description=_words("command-leave"))
    async def leave(interaction: discord.Interaction) -> None:
        async with bot.router.replying(interaction) as reply:
            table = _table_here(bot, reply, name)
            if table.match is not None:
                await ask_before_leaving(reply, table)
            else:
                await bot.tables.change(table, lambda t, now: lobby.leave(t, reply.member.id, now))
                await reply.say("left-lobby")

    @group.command(description=_words("command-stop"))
    async def stop(interaction: discord.Interaction) -> None:
        async with bot.router.replying(interaction) as reply:
            moderator = reply.permissions.manage_messages
            table = await bot.tables.change(
                _table_here(bot, reply, name),
                lambda t, _: endings.stop(t, reply.member.id, moderator=moderator),
            )
            await _tell_of_stop(reply, table)

    return group


def _require_range(option: str, value: int | None, limits: tuple[int, int]) -> None:
    """Discord checks this too, but a client can hold an older copy of the command."""
    if value is not None and not limits[0] <= value <= limits[1]:
        raise Refused("option-out-of-range", option=option, least=limits[0], most=limits[1])


def _table_here(bot: Fourhand, reply: Reply, game: str) -> Table:
    guild, table = reply.guild, bot.tables.in_channel(reply.channel)
    if table is None or table.guild != guild:
        raise Refused("no-table", game=game)
    return table


async def _tell_of_stop(reply: Reply, table: Table) -> None:
    if table.ending is not None:
        await reply.say("stopped-as-loss" if table.ending == "conceded" else "stopped-free")
        return
    names = Scene(table_view(table, None), reply.look).names
    others = [
        names[n] for n, seat in enumerate(table.seats) if seat.present and not seat.wants_stop
    ]
    await reply.say("stop-noted", names=", ".join(others), count=len(others), game=table.game)
