"""Opening a table: where the server allows it, and in a thread if the server wants that."""

from dataclasses import replace

import discord

from bot.client import Fourhand
from bot.discord_io.permissions import require_permissions, require_thread_permissions
from bot.discord_io.reply import Reply
from bot.discord_io.transport import Channel
from bot.tables.registry import ChannelTaken, new_seed, new_table_id
from bot.ui.kit.components import sentence
from cogs.seating import as_player
from engine.errors import Refused
from engine.table import lobby
from engine.table.state import Options, Table

_CHANNELS_NAMED = 5


async def open_lobby(
    bot: Fourhand, reply: Reply, game: str, options: Options, *, clock_chosen: bool
) -> None:
    own_thread = reply.reader.server.threads and reply.can_have_threads
    in_thread = own_thread or reply.in_thread
    if not in_thread and not clock_chosen:
        # A server's slow default must not make the plain command fail.
        options = replace(options, clock=min(options.clock, lobby.LONGEST_CHANNEL_CLOCK))
    table = Table(new_table_id(), game, reply.guild, reply.channel, options, new_seed(), new_seed())
    member = await as_player(bot, reply, game)
    table = lobby.opened(table, member, bot.clock.now(), in_thread=in_thread)
    if own_thread:
        await _open_in_thread(bot, reply, table)
    else:
        await bot.publisher.answer_with_board(reply, await open_here(bot, reply, table))


async def open_here(bot: Fourhand, reply: Reply, table: Table) -> Table:
    table = _placed(reply, table)
    require_permissions(reply)
    try:
        await bot.tables.open(table)
    except ChannelTaken as taken:
        raise Refused(taken.code, link=bot.publisher.link_to(taken.table)) from None
    return table


async def _open_in_thread(bot: Fourhand, reply: Reply, table: Table) -> None:
    table, words = _placed(reply, table), reply.reader.server_display.words
    require_thread_permissions(reply)
    bot.tables.require_room_for(table, reply.member.id)
    title = words("lobby-title", game=words(f"{table.game}-name"))
    try:
        async with bot.pacer.slot(reply.channel, urgent=True):
            thread = await Channel(bot, reply.channel).open_thread(title)
    except discord.HTTPException:
        raise Refused("no-thread") from None
    await bot.tables.open(replace(table, channel=thread))
    await reply.public(sentence(words("table-in-thread", thread=f"<#{thread}>")))


def _placed(reply: Reply, table: Table) -> Table:
    allowed = reply.reader.server.channels
    if allowed and reply.channel not in allowed and reply.parent_channel not in allowed:
        channels = " ".join(f"<#{channel}>" for channel in allowed[:_CHANNELS_NAMED])
        raise Refused("channel-not-allowed", channels=channels)
    language = reply.reader.server_display.words.language
    return replace(table, language=language, pictures=reply.bot_permissions.attach_files)
