"""The welcome, once, when the bot is added to a server."""

import logging

import discord
from discord.ext import commands

from bot.actions.welcoming import Welcoming
from bot.base.clock import Clock
from bot.base.logs import about
from bot.discord_io.channel import Channel, nonce_of
from bot.discord_io.failures import FAILURES, cause_of, is_passing
from bot.discord_io.pacer import Pacer
from bot.routing.cog import FourhandCog
from bot.ui.kit.words import language_of, words_for
from bot.ui.pages.learn import welcome

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_TRIES = (2, 10, None)


class WelcomeCog(FourhandCog):
    welcoming: Welcoming
    tree: discord.app_commands.CommandTree[discord.Client]
    pacer: Pacer
    clock: Clock

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        """A login lists the bot's servers, even those that are out of service."""
        await self.welcoming.pass_over([guild.id for guild in self.tree.client.guilds])

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        settings = await self.welcoming.claim(guild.id)
        if settings is None or (channel := _where(guild)) is None:
            return
        language = language_of(settings.language, str(guild.preferred_locale))
        try:
            await self._post(channel.id, language)
        except FAILURES as error:
            log.warning("The welcome was not posted: %s", cause_of(error), extra=about(guild.id))

    async def _post(self, channel: int, language: str) -> None:
        message, nonce = welcome(words_for(language)), nonce_of("welcome", channel)
        for pause in _SECONDS_BETWEEN_TRIES:
            try:
                async with self.pacer.slot(channel, urgent=False):
                    await Channel(self.tree.client, channel).post(message, nonce)
                return
            except FAILURES as error:
                if pause is None or not is_passing(error):
                    raise
                await self.clock.sleep(pause)


def _where(guild: discord.Guild) -> discord.TextChannel | None:
    if (channel := guild.system_channel) is None or guild.me is None:
        return None
    may = channel.permissions_for(guild.me)
    return channel if may.view_channel and may.send_messages else None


setup = WelcomeCog.setup
