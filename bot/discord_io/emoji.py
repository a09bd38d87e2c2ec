"""The deck as the application's emoji: uploaded once, in the background."""

import asyncio
import logging
from base64 import b64encode

from bot.client import Fourhand
from bot.discord_io.transport import FAILURES, cause_of
from bot.ui.pictures.emoji import EMOJI_NAMES, emoji_png

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 30
_LONGEST_RETRY_SECONDS = 3600


async def keep_emoji(bot: Fourhand, *, upload: bool) -> None:
    """Put the deck to use once it is whole. Without `upload`, wait for another process to."""
    retry = _FIRST_RETRY_SECONDS
    while True:
        try:
            if await find_emoji(bot, upload=upload):
                return
        except FAILURES as error:
            log.warning("The deck's emoji are not ready, so cards are text: %s", cause_of(error))
        await bot.clock.sleep(retry)
        retry = min(2 * retry, _LONGEST_RETRY_SECONDS)


async def find_emoji(bot: Fourhand, *, upload: bool) -> bool:
    """Whether the deck is whole, after uploading what is missing if that is allowed."""
    application = bot.application_id or 0
    listed = await bot.http.get_application_emojis(application)
    ids = {str(each["name"]): int(each["id"] or 0) for each in listed["items"]}
    for name in [name for name in EMOJI_NAMES if name not in ids]:
        if not upload:
            return False
        image = b64encode(await asyncio.to_thread(emoji_png, name)).decode()
        # Paced like a channel, at about one a second.
        async with bot.pacer.slot(application, urgent=False):
            made = await bot.http.create_application_emoji(
                application, name, f"data:image/png;base64,{image}"
            )
        ids[name] = int(made["id"] or 0)
    bot.readers.emoji.update((name, ids[name]) for name in EMOJI_NAMES)
    return True
