"""What the cogs share."""

from collections.abc import Iterable

from discord import app_commands
from discord.ext import commands

from bot.client import Fourhand
from bot.discord_io.router import Press
from bot.discord_io.translator import described
from engine.errors import Refused
from engine.games import GAMES
from engine.table import play

GAME_CHOICES = [app_commands.Choice(name=described(f"{game}-name"), value=game) for game in GAMES]


def choices_of(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=described(f"{prefix}-{each}"), value=each) for each in values]


def known_game(name: str) -> str:
    """A game's name from a button's id, which can be forged."""
    if name not in GAMES:
        raise Refused("unknown-button")
    return name


class FourhandCog(commands.Cog):
    def __init__(self, bot: Fourhand) -> None:
        self.bot = bot


class MoveCog(FourhandCog):
    """A cog whose buttons are a game's moves."""

    moves: tuple[str, ...]

    async def cog_load(self) -> None:
        self.bot.router.table_actions.update(dict.fromkeys(self.moves, self.move))

    async def move(self, press: Press) -> None:
        reply, table = press.reply, press.table
        action = f"{press.action}:{press.argument}" if press.argument else press.action
        table.held_seat(reply.member.id)
        if table.ending is None:
            table = await self.bot.tables.change(
                table, lambda t, now: play.press(t, reply.member.id, press.step, action, now)
            )
        await self.bot.publisher.answer_with_panel(reply, table)
