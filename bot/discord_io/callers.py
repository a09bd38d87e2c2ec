"""Reads from an interaction who is asking, and from where."""

from functools import partial

import discord

from bot.actions.caller import Caller, Place
from bot.discord_io.contexts import access_of
from bot.discord_io.readers import Reader
from engine.table.state import Member


def caller_of(interaction: discord.Interaction, reader: Reader) -> Caller:
    user, channel = interaction.user, interaction.channel
    wishes, may = reader.preferences, interaction.permissions
    member = Member(
        user.id,
        user.display_name,
        wishes.pings,
        wishes.auto_play,
        speed=wishes.speed,
        owns_thread=isinstance(channel, discord.Thread) and channel.owner_id == user.id,
    )
    place, salt = _place_of(interaction, reader), str(interaction.id)
    return Caller(member, place, salt, may.manage_messages, may.manage_guild, may.manage_roles)


def _place_of(interaction: discord.Interaction, reader: Reader) -> Place:
    channel, access = interaction.channel, access_of(interaction)
    thread = channel if isinstance(channel, discord.Thread) else None
    return Place(
        interaction.guild_id,
        interaction.channel_id or 0,
        reader.server,
        reader.server_display.words.language,
        parent=thread.parent_id if thread else None,
        archived=thread is not None and thread.archived,
        takes_threads=isinstance(channel, discord.TextChannel) and access == "channel",
        bot_may=partial(getattr, interaction.app_permissions),
        access=access,
    )
