"""Steps that both a command and a button can lead to."""

from dataclasses import replace

from bot.client import Fourhand
from bot.reply import Reply
from bot.ui.table import leave_question
from engine.table.state import Member, Table
from engine.table.view import table_view


async def as_player(bot: Fourhand, reply: Reply, game: str) -> Member:
    """The caller, about to take a seat."""
    known = await bot.store.results.has_played(reply.guild, game, reply.member.id)
    return replace(reply.member, newcomer=not known)


async def ask_before_leaving(reply: Reply, table: Table) -> None:
    table.require_open()
    await reply.private(
        leave_question(table_view(table, table.held_seat(reply.member.id)), reply.look)
    )
