"""The slash command that every game has. Its subcommands are routed to cogs, as buttons are."""

import discord
from discord import app_commands

from bot.actions.opening import Wishes
from bot.discord_io.translator import choices_of, described
from bot.routing.router import Router
from bot.ui.kit.names import menu_text
from bot.values.choices import LONGEST_SAVED_NAME, saved_key
from engine.errors import Refused
from engine.game import LEVELS
from engine.games import GAMES
from engine.table.state import CLOCKS, TIMEOUTS


def game_group(router: Router, game: str, targets: tuple[int, int]) -> app_commands.Group:
    group = app_commands.Group(name=game, description=described(f"{game}-command"))

    @group.command(description=described(f"{game}-command-start"))
    @app_commands.describe(
        **{name: described(f"{game}-option-{name}") for name in ("target", "clock")},
        **{name: described(f"option-{name}") for name in Wishes._fields[2:]},
    )
    @app_commands.choices(
        timeout=choices_of("choice-{}", TIMEOUTS),
        level=choices_of("choice-{}", LEVELS),
        preset=choices_of("preset-{}", GAMES[game].presets),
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
        partner: discord.User | None = None,
        saved: str | None = None,
    ) -> None:
        if any(user and user.bot for user in (invite, partner)):
            async with router.replying(interaction):
                raise Refused("event-not-a-person")
            return
        first, second = (user.id if user else None for user in (invite, partner))
        key = None if saved is None else saved_key(saved)
        wishes = Wishes(target, clock, timeout, level, preset, hints, first, second, key)
        await router.command(interaction, "start", game, wishes, targets)

    @start.autocomplete("saved")
    async def names(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        saved = (await router.settings_at(interaction)).saved_for(game)
        return [
            app_commands.Choice(name=menu_text(each.name), value=each.name)
            for each in saved
            if typed.strip().casefold() in each.name.casefold()
        ]

    @group.command(description=described("command-save"))
    @app_commands.describe(name=described("option-save-name"))
    async def save(
        interaction: discord.Interaction, name: app_commands.Range[str, 1, LONGEST_SAVED_NAME]
    ) -> None:
        await router.command(interaction, "save", game, name)

    def add_plain(name: str) -> None:
        @group.command(name=name, description=described(f"command-{name}"))
        async def plain(interaction: discord.Interaction) -> None:
            await router.command(interaction, name, game)

    for name in ("rules", "leave", "stop", "table"):
        add_plain(name)
    return group
