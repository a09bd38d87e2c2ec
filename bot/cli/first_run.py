"""Asking the host for the bot's token at a terminal: on the first run, and after a reset."""

import asyncio
import sys
from getpass import getpass

import discord
from pydantic import ValidationError

from bot.base.advice import ENV_FILE, launch
from bot.base.env_file import save_in_env_file
from bot.base.errors import HostError
from bot.discord_io.logins import point_at_discord, proxy_to_discord, refusals_explained
from bot.settings import Settings, misnamed_env_file, token_is_in_the_environment

_TRIES = 5
_HOW_TO_GET_ONE = """\
Fourhand needs the token of a Discord bot. Getting one takes a minute:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Give it a name, and press Create.
  3. Press Bot on the left, then Reset Token, then Copy.
"""
_HOW_TO_GET_ANOTHER = """\
Discord rejected the token in {file}. It has probably been reset. To get a new one:

  1. Open https://discord.com/developers/applications and choose your application.
  2. Press Bot on the left, then Reset Token, then Copy.
"""
_HOW_TO_PASTE = """\
Paste it here (on Windows, with a right-click) and press Enter. Nothing shows as you paste.
Keep it to yourself: whoever has it controls the bot. Ctrl-C leaves.
"""


def can_ask() -> bool:
    """Whether somebody is there to answer, and a token saved in `.env` would be the one used."""
    at_a_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    return bool(at_a_terminal) and not token_is_in_the_environment()


def should_ask(settings: Settings) -> bool:
    return settings.token is None and can_ask() and not misnamed_env_file()


def ask_for_token(settings: Settings) -> Settings:
    """The settings with a token that Discord accepts, now saved in `.env`. Raises HostError."""
    point_at_discord(settings)
    another = _HOW_TO_GET_ANOTHER.format(file=ENV_FILE.absolute())
    print(another if settings.token else _HOW_TO_GET_ONE, _HOW_TO_PASTE, sep="\n")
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
        save_in_env_file(ENV_FILE, "DISCORD_TOKEN", pasted.required_token())
        print(f"Discord accepts it. It is saved in {ENV_FILE.resolve()}.")
        print("The bot plays while this window is open. Ctrl-C stops it, and loses no match.\n")
        return settings.model_copy(update={"token": pasted.token})
    raise HostError(f"No token was saved; to try again, {launch().to_start()}.")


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
    proxy = proxy_to_discord()
    with refusals_explained():
        async with discord.Client(intents=discord.Intents.none(), proxy=proxy) as client:
            try:
                await client.login(token)
            except discord.LoginFailure:
                return False
    return True
