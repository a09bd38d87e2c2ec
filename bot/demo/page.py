"""SimCord's preview page, made live.

The preview is built for inspecting a paused test: time stands still, and a click on anything but
its latest snapshot is dropped. This drives its clock and forgives those clicks. It reaches into
the preview to do so, which is why SimCord is pinned exactly.
"""

import asyncio
import json
import time
from base64 import b64encode
from collections import deque
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any

import simcord
from aiohttp import web

_TICK_SECONDS = 0.1
_SNAPSHOTS_KEPT = 32
# The preview fetches each emoji anew whenever it reappears, which would leave cards blank.
_FETCH_EMOJI = "Promise.resolve(options.loadAsset("
_EMOJI_AT_HAND = "Promise.resolve(window.fourhandDeck?.[emoji.name] ?? options.loadAsset("


class LivePage:
    def __init__(self, env: simcord.Env, preview: simcord.Preview, deck: Mapping[str, bytes]):
        self._deck = json.dumps({name: b64encode(png).decode() for name, png in deck.items()})
        self._env = env
        self._preview: Any = preview
        # SimCord runs one operation at a time, and refuses rather than queues a second.
        self._turn = asyncio.Lock()
        self._snapshots: deque[tuple[str, int, Any]] = deque(maxlen=_SNAPSHOTS_KEPT)
        inner: Any = preview
        self._simcord_action, inner._action = inner._action, self._action
        self._simcord_publish, inner._publish = inner._publish, self._publish
        self._simcord_static, inner._server._static = inner._server._static, self._static

    @property
    def url(self) -> str:
        return str(self._preview.url)

    async def open(self) -> None:
        await self._catch_up_with_real_time()
        await self._preview.__aenter__()

    async def run(self) -> None:
        """Keep time until the visitor ends the session."""
        while not self._preview._closed:
            async with self._turn:
                await self._catch_up_with_real_time()
                if self._env.http_requests and not self._preview._closed:
                    await self._preview.refresh()
                    self._env.http_requests.clear()
                    self._env.backend.transcript.clear()
            await asyncio.sleep(_TICK_SECONDS)

    async def _catch_up_with_real_time(self) -> None:
        await self._env.advance_time(max(time.time() - self._env.now().timestamp(), 0))

    def _publish(self, page: Any, **options: Any) -> None:
        self._simcord_publish(page, **options)
        self._snapshots.append((page.id, page.revision, page.snapshot))

    async def _action(self, context: str | None, body: Any) -> Any:
        async with self._turn:
            page = self._preview._get_page(context)
            if isinstance(body, Mapping) and self._means_the_same_now(page, body):
                body = {**body, "published_revision": page.revision}
            return await self._simcord_action(context, body)

    def _means_the_same_now(self, page: Any, body: Mapping[str, Any]) -> bool:
        if body.get("kind") not in ("click", "select"):
            return True
        key, seen = body.get("control_key"), (page.id, body.get("published_revision"))
        return any(
            list(_ids_of(key, snapshot)) == list(_ids_of(key, page.snapshot))
            for page_id, revision, snapshot in self._snapshots
            if (page_id, revision) == seen
        )

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await self._simcord_static(request)
        if request.path == "/app.js":
            extra = (files("bot.demo") / "live.js").read_text(encoding="utf-8")
            response.text = f"{response.text}\nconst deckImages = {self._deck};\n{extra}"
        elif request.path == "/text.js":
            response.text = (response.text or "").replace(_FETCH_EMOJI, _EMOJI_AT_HAND)
        return response


def _ids_of(control_key: object, part: object) -> Iterator[object]:
    """The custom ids of the control with this key, wherever it is in a snapshot."""
    if isinstance(part, dict):
        if part.get("control_key") == control_key:
            yield part.get("custom_id")
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            yield from _ids_of(control_key, item)
