"""/settings and /preferences"""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.actions.calls import Calls
from bot.actions.finding import TableFinder
from bot.actions.saved_rules import SavedRuleActions
from bot.actions.settings import SettingsActions
from bot.actions.zones import zones_beginning
from bot.base.clock import Clock
from bot.discord_io.contexts import in_servers_only
from bot.discord_io.permissions import ON_REQUEST, link_for
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, game_command, page_button
from bot.routing.router import Handler, Route
from bot.ui.kit.controls import MOST_OPTIONS
from bot.ui.kit.figures import zone_label
from bot.ui.kit.ids import chosen, known_game
from bot.ui.kit.refusals import rules_notice
from bot.ui.kit.rule_pages import group_asked
from bot.ui.pages.preferences import SWITCHES, preferences_page
from bot.ui.pages.settings import club_page, defaults_page, saved_page, settings_page
from engine.errors import Refused
from engine.games import GAMES
from engine.table.state import SPEEDS
from engine.table.terms import TERM_MENUS, terms_of


class SettingsCog(FourhandCog):
    choices: SettingsActions
    saved_rules: SavedRuleActions
    calls: Calls
    finding: TableFinder
    tree: app_commands.CommandTree[discord.Client]
    readers: Readers
    publisher: Publisher
    clock: Clock

    def routes(self) -> dict[Route, Handler]:
        routes = super().routes()
        for setting in ("language", "channels", "threads"):
            routes["page", f"set-{setting}"] = partial(self.set, setting)
        for setting in ("call-role", "champion-role", "managers-organise"):
            routes["page", f"set-{setting}"] = partial(self.set_for_club, setting)
        for game in GAMES:
            for menu in (*TERM_MENUS, "clock", "timeout"):
                routes["page", f"set-{game}-{menu}"] = partial(self.set_default, game, menu)
            routes["page", f"set-{game}-group"] = partial(self.group, game)
            routes["page", f"set-{game}-forget"] = partial(self.forget, game)
        return routes

    @app_commands.command(name="settings", description=described("command-settings"))
    @in_servers_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(timezone=described("option-settings-timezone"))
    async def show(self, interaction: discord.Interaction, timezone: str | None = None) -> None:
        async with self.router.replying(interaction) as reply:
            if timezone is None:
                await self.page(reply, "")
            else:
                await self.choices.set_time_zone(reply.caller, timezone)
                await self.club(reply, "")

    @show.autocomplete("timezone")
    async def zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        reader, now = await self.readers.of(interaction), self.clock.now()
        found = await asyncio.to_thread(zones_beginning, typed.strip() or reader.server.time_zone)
        return [
            app_commands.Choice(name=zone_label(reader.display.words, zone, now), value=zone)
            for zone in found[:MOST_OPTIONS]
        ]

    @page_button("settings-club")
    async def club(self, reply: Reply, _: str) -> None:
        caller = reply.caller
        settings = await self.choices.settings(caller)
        crowning = self.choices.next_crowning(caller, settings)
        held = list(filter(caller.place.bot_may, ON_REQUEST))

        def link(extra: str) -> str | None:
            application = self.tree.client.application_id or 0
            return None if extra in held else link_for(application, caller.guild, [*held, extra])

        roles = link("manage_roles") if crowning == "forbidden" else None
        ping = self.calls.role_ping(caller, settings.call_role)
        await reply.private_in_place(
            club_page(settings, reply.words, roles, crowning, ping, link("create_events"))
        )

    async def set_for_club(self, setting: str, reply: Reply, argument: str) -> None:
        await self.choices.set(reply.caller, setting.replace("-", "_"), chosen(setting, argument))
        await self.club(reply, "")

    @page_button("settings")
    async def page(
        self, reply: Reply, game: str, notice: str = "", group: str | None = None
    ) -> None:
        settings = await self.choices.settings(reply.caller)
        if game:
            page = defaults_page(
                known_game(game),
                settings.defaults(game),
                reply.words,
                notice,
                group,
                settings.saved_for(game),
            )
        else:
            page = settings_page(reply.as_it_stands(settings), reply.words)
        await reply.private_in_place(page)

    async def set(self, setting: str, reply: Reply, argument: str) -> None:
        server = await self.choices.set(reply.caller, setting, chosen(setting, argument))
        reply.reader = self.readers.reader(reply.reader.preferences, server, reply.reader.locales)
        await self.page(reply, "")

    async def set_default(self, game: str, menu: str, reply: Reply, argument: str) -> None:
        notice = ""
        try:
            await self.choices.set_default(reply.caller, game, menu, chosen(menu, argument))
        except Refused as refusal:
            notice = rules_notice(reply.words, refusal)
        await self.page(reply, game, notice, group_asked(game, menu, argument))

    async def group(self, game: str, reply: Reply, argument: str) -> None:
        await self.page(reply, game, "", group_asked(game, "group", argument))

    @game_command("save")
    async def save(self, reply: Reply, game: str, name: str) -> None:
        of_a_table = self.finding.terms_at_hand(reply.caller, game)
        terms = of_a_table or terms_of(game, reply.caller.place.settings.defaults(game))
        replaced = await self.saved_rules.save(reply.caller, game, name, terms)
        page = saved_page(game, name, terms, reply.words, replaced=replaced, usual=not of_a_table)
        await reply.private(page)

    async def forget(self, game: str, reply: Reply, key: str) -> None:
        await self.saved_rules.forget(reply.caller, game, key)
        await self.page(reply, game)

    @app_commands.command(name="preferences", description=described("command-preferences"))
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            await reply.private(preferences_page(reply.reader.preferences, reply.display))

    @page_button("prefer")
    async def switch(self, reply: Reply, argument: str) -> None:
        name, _, state = argument.partition(":")
        if name not in SWITCHES:
            raise Refused("unknown-button")
        await self._prefer(reply, name.replace("-", "_"), state == "on")

    @page_button("prefer-language")
    async def language(self, reply: Reply, argument: str) -> None:
        await self._prefer(reply, "language", chosen("language", argument))

    @page_button("prefer-speed")
    async def speed(self, reply: Reply, argument: str) -> None:
        if argument not in SPEEDS:
            raise Refused("unknown-button")
        await self._prefer(reply, "speed", argument)

    async def _prefer(self, reply: Reply, name: str, value: object) -> None:
        preferences, tables = await self.choices.prefer(reply.caller, name, value)
        reply.reader = self.readers.reader(preferences, reply.reader.server, reply.reader.locales)
        for table in tables:
            self.publisher.restyle(table, reply.caller.id, reply.display)
        await reply.private_in_place(preferences_page(preferences, reply.display))


setup = SettingsCog.setup
