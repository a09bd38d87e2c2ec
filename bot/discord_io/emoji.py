"""The deck as the application's emoji: uploaded once, in the background."""

import asyncio
import logging

import discord

from bot.discord_io.failures import FAILURES, cause_of
from bot.discord_io.pacer import Pacer
from bot.ui.pictures.emoji import EMOJI_NAMES, emoji_png

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 30
_LONGEST_RETRY_SECONDS = 3600


async def keep_emoji(
    client: discord.Client, pacer: Pacer, deck: dict[str, int], *, upload: bool
) -> None:
    """Put the deck to use once it is whole. Without `upload`, wait for another process to."""
    retry = _FIRST_RETRY_SECONDS
    while True:
        try:
            if await find_emoji(client, pacer, deck, upload=upload):
                return
        except FAILURES as error:
            log.warning("The deck's emoji are not ready, so cards are text: %s", cause_of(error))
        await asyncio.sleep(retry)
        retry = min(2 * retry, _LONGEST_RETRY_SECONDS)


async def find_emoji(
    client: discord.Client, pacer: Pacer, deck: dict[str, int], *, upload: bool
) -> bool:
    """Fill `deck` if it is whole, after uploading what is missing if that is allowed."""
    ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
    for name in [name for name in EMOJI_NAMES if name not in ids]:
        if not upload:
            return False
        image = await asyncio.to_thread(emoji_png, name)
        # Paced like a channel, at about one a second.
        async with pacer.slot(client.application_id or 0, urgent=False):
            ids[name] = (await client.create_application_emoji(name=name, image=image)).id
    deck.update((name, ids[name]) for name in EMOJI_NAMES)
    return True
