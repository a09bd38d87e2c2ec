"""Asking a new host for the bot's token, at a terminal."""

import asyncio
import sys
from getpass import getpass

import discord
from pydantic import ValidationError

from bot.base.env_file import add_to_env_file
from bot.base.errors import HostError
from bot.discord_io.logins import point_at_discord, refusals_explained
from bot.settings import ENV_FILE, Settings, misnamed_env_file

_TRIES = 5
_WHERE = """\
Fourhand needs the token of a Discord bot. Getting one takes a minute:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Give it a name, and press Create.
  3. Press Bot on the left, then Reset Token, then Copy.

Paste it here (on Windows, with a right-click) and press Enter. Nothing shows as you paste.
Keep it to yourself: whoever has it controls the bot. Ctrl-C leaves.
"""


def should_ask(settings: Settings) -> bool:
    at_a_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    return bool(at_a_terminal and settings.token is None and not misnamed_env_file())


def ask_for_token(settings: Settings) -> Settings:
    """The settings with a token that Discord accepts, now saved in `.env`. Raises HostError."""
    point_at_discord(settings)
    print(_WHERE)
    for _ in range(_TRIES):
        try:
            pasted = _pasted()
        except EOFError:
            break
        if pasted is None:
            continue
        if not asyncio.run(_is_accepted(pasted.required_token())):
            print("Discord rejected that token. Press Reset Token again, and paste the new one.")
            continue
        add_to_env_file(ENV_FILE, "DISCORD_TOKEN", pasted.required_token())
        print(f"Discord accepts it. It is saved in {ENV_FILE.resolve()}.")
        print("The bot plays while this window is open. Ctrl-C stops it, and loses no match.\n")
        return settings.model_copy(update={"token": pasted.token})
    raise HostError("No token was saved; type `fourhand run` to try again.")


def _pasted() -> Settings | None:
    # In some Windows consoles Ctrl-V types a control character instead of pasting.
    typed = getpass("Token: ").replace("\x16", "").strip("\"' ").removeprefix("DISCORD_TOKEN=")
    try:
        pasted = Settings.model_validate({"DISCORD_TOKEN": typed})
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        print(f"That is not a token: {cause}. Copy it again.")
        return None
    if pasted.token is None:
        print("Nothing was pasted. Try a right-click, or the window's Edit menu.")
        return None
    return pasted


async def _is_accepted(token: str) -> bool:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with refusals_explained():
        async with discord.Client(intents=discord.Intents.none()) as client:
            try:
                await client.login(token)
            except discord.LoginFailure:
                return False
    return True
