"""Steps that both a command and a button can lead to."""

from dataclasses import replace

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.ui.table.frame import leave_question
from engine.errors import Refused
from engine.table.state import Member, Table
from engine.table.view import table_view


async def as_player(bot: Fourhand, reply: Reply, game: str) -> Member:
    """The caller, about to take a seat."""
    known = await bot.store.results.has_played(reply.guild, game, reply.member.id)
    return replace(reply.member, newcomer=not known)


def table_here(bot: Fourhand, reply: Reply, game: str, *, or_own: bool = False) -> Table:
    """With `or_own`, a member's one table in another channel will do. Raises Refused."""
    guild, member = reply.guild, reply.member.id
    if (table := bot.tables.in_channel(reply.channel)) is not None and table.guild == guild:
        return table
    own = [
        table
        for table in bot.tables.in_guild(guild)
        if table.game == game and not table.private and table.is_held_by(member)
    ]
    if not own:
        raise Refused("no-table", game=game)
    if or_own and len(own) == 1:
        return own[0]
    raise Refused("table-elsewhere", channel=f"<#{own[0].channel}>")


async def ask_before_leaving(reply: Reply, table: Table) -> None:
    table.require_open()
    await reply.private(
        leave_question(table_view(table, table.held_seat(reply.member.id)), reply.display)
    )
