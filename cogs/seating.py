"""Steps that both a command and a button can lead to."""

from bot.client import Fourhand
from bot.permissions import require_permissions
from bot.reply import Reply
from bot.tables.registry import ChannelTaken
from bot.ui.table import leave_question
from engine.errors import Refused
from engine.table.state import Table
from engine.table.view import table_view


async def open_table(bot: Fourhand, reply: Reply, table: Table) -> None:
    require_permissions(reply)
    try:
        await bot.tables.open(table)
    except ChannelTaken as taken:
        raise Refused(taken.code, link=bot.publisher.link_to(taken.table)) from None
    await bot.publisher.answer_with_board(reply, table)


async def ask_before_leaving(reply: Reply, table: Table) -> None:
    table.require_open()
    await reply.private(
        leave_question(table_view(table, table.held_seat(reply.member.id)), reply.look)
    )
