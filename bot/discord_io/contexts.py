"""Where each command is offered, and what the bot can do in the place that one comes from.

A command is offered everywhere, to both kinds of install, unless it has one of these decorators.
"""

from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.values.places import Access

Command = TypeVar("Command")


def in_servers_only(command: Command) -> Command:
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)


def in_installed_servers_only(command: Command) -> Command:
    """For what needs the channel. It must still check `place.access`: the bot may be left out."""
    return app_commands.allowed_installs(guilds=True, users=False)(in_servers_only(command))


def offer_everywhere(tree: app_commands.CommandTree[Any]) -> None:
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=True
    )
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)


def follow_the_portal(
    tree: app_commands.CommandTree[Any], application: discord.AppInfo | None
) -> None:
    """A command may only name the kinds of install that its application has turned on."""
    if application is not None and not takes_user_installs(application):
        tree.allowed_installs.user = False


def takes_user_installs(application: discord.AppInfo) -> bool:
    untold = application.guild_integration_config is None
    return untold or application.user_integration_config is not None


def access_of(interaction: discord.Interaction) -> Access:
    if interaction.guild_id is None:
        return "doubtful" if interaction.context.dm_channel else "tokens"
    # Not by the kind of install: a server can add the commands without the bot.
    if interaction.client.get_guild(interaction.guild_id) is None:
        return "tokens"
    channel = interaction.channel
    return "doubtful" if isinstance(channel, discord.Thread) and channel.is_private() else "channel"
