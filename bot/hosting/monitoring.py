"""The optional port that serves /health and /metrics."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.base.errors import HostError
from bot.store.database import Database, StoreError

_DATABASE_SECONDS = 2.0


@asynccontextmanager
async def monitoring(
    host: str, port: int | None, database: Database, connected: Callable[[], bool]
) -> AsyncIterator[None]:
    """Serves the port, on the bot's own event loop, so that a bot that hangs does not answer."""
    if port is None:
        yield
        return

    async def health(_: web.Request) -> web.Response:
        parts = {"discord": connected(), "database": await _answers(database)}
        well = all(parts.values())
        return web.json_response({"ok": well, **parts}, status=200 if well else 503)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address here"
        raise HostError(
            f"Health and metrics cannot be served on {host} port {port} ({cause}); "
            "change FOURHAND_METRICS_PORT or FOURHAND_METRICS_HOST."
        ) from None


async def _answers(database: Database) -> bool:
    try:
        async with asyncio.timeout(_DATABASE_SECONDS):
            await database.fetch("SELECT 1 FROM schema_migrations LIMIT 1")
            await database.commit()
    except (StoreError, TimeoutError):
        return False
    return True
