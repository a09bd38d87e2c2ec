"""Call players, /notify and /tables"""

import discord
from discord import app_commands

from bot.actions.calls import Calls
from bot.discord_io.contexts import in_servers_only
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.publish.events import EventPublisher
from bot.publish.publisher import Publisher
from bot.publish.signposts import Signposts
from bot.routing.cog import FourhandCog, page_button, table_button
from bot.routing.router import Press
from bot.ui.kit.ids import whole_number
from bot.ui.pages.club import notify_page, tables_page
from bot.ui.table.calls import call
from bot.ui.table.scene import Scene
from engine.table.view import table_view


class CallsCog(FourhandCog):
    calls: Calls
    publisher: Publisher
    signposts: Signposts
    event_publisher: EventPublisher

    @table_button("call")
    async def call_players(self, press: Press) -> None:
        table, members, role, role_ping = await self.calls.call(press.caller, press.table)
        line = call(self.signposts.scene(table), members, role, role_ping)
        await self.signposts.post(press.reply, table, "call", line)

    @app_commands.command(name="notify", description=described("command-notify"))
    @in_servers_only
    async def ask_about_calls(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            await self.notify(reply, "")

    @page_button("notify")
    async def notify(self, reply: Reply, span: str) -> None:
        on, until = await self.calls.notify(reply.caller, span)
        role = reply.held_role(reply.caller.place.settings.call_role)
        if self.calls.role_ping(reply.caller, role) != "pings":
            role = None
        await reply.private_in_place(notify_page(reply.words, on=on, until=until, role=role))

    @app_commands.command(name="tables", description=described("command-tables"))
    @in_servers_only
    async def list_tables(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            await self.turn_page(reply, "1")

    @page_button("tables")
    async def turn_page(self, reply: Reply, page: str) -> None:
        tables, events = self.calls.on_now(reply.caller, reply.can_see)
        listed = tables_page(
            reply.words,
            [
                (Scene(table_view(t, None), reply.display), self.publisher.link_to(t))
                for t in tables
            ],
            [
                (self.event_publisher.scene(e, reply.display), self.event_publisher.link_to(e))
                for e in events
            ],
            whole_number(page) or 1,
        )
        await reply.private_in_place(listed)


setup = CallsCog.setup
