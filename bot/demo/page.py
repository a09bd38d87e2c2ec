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

from bot.demo.server import Server

_TICK_SECONDS = 0.1
_SAVE_SECONDS = 2.0
_SNAPSHOTS_KEPT = 32
# The preview fetches each emoji anew whenever it reappears, which would leave cards blank.
_FETCH_EMOJI = "Promise.resolve(options.loadAsset("
_EMOJI_AT_HAND = "Promise.resolve(window.fourhandDeck?.[emoji.name] ?? options.loadAsset("
_MENTION = 'target.append(node("span", token.type === "mention" ? "mention" : "command-mention",'
_CHANNEL_MENTION = """if (token.kind === "channel") {
  const mention = target.appendChild(node("span", "mention", token.label));
  mention.dataset.channel = token.id;
  mention.style.cursor = "pointer";
} else """
# Opening a menu redraws its message, which is taller until its emoji are back. The preview would
# take the menu to be off the screen, and close it.
_OFF_SCREEN = "if (rect.bottom <= 0 || rect.top >= viewportHeight)"
# A closed menu shows what its message says, not what was last picked in that place.
_LAST_PICKED = "const draft = draftValue(key);"
_AS_SENT = """const asSent = component.type === TYPE.STRING_SELECT && dropdown?.key !== key;
const draft = asSent && scope.startsWith("message") ? optionDefaults(entries) : draftValue(key);"""


class LivePage:
    def __init__(
        self, env: simcord.Env, server: Server, preview: simcord.Preview, deck: Mapping[str, bytes]
    ) -> None:
        self._server = server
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
        save_at = None
        while not self._preview._closed:
            async with self._turn:
                await self._catch_up_with_real_time()
                if self._env.http_requests and not self._preview._closed:
                    await self._preview.refresh()
                    self._env.http_requests.clear()
                    self._env.backend.transcript.clear()
                    save_at = save_at or time.time() + _SAVE_SECONDS
                if save_at and time.time() >= save_at:
                    self._server.save()
                    save_at = None
            await asyncio.sleep(_TICK_SECONDS)

    async def _catch_up_with_real_time(self) -> None:
        await self._env.advance_time(max(time.time() - self._env.now().timestamp(), 0))

    def _publish(self, page: Any, **options: Any) -> None:
        self._simcord_publish(page, **options)
        home = self._server.channel
        threads = [{"id": str(each.id), "name": each.name} for each in reversed(home.threads)]
        page.snapshot.update(homeId=str(home.id), threads=threads)
        self._snapshots.append((page.id, page.revision, page.snapshot))

    async def _action(self, context: str | None, body: Any) -> Any:
        async with self._turn:
            page = self._preview._get_page(context)
            if isinstance(body, Mapping) and self._means_the_same_now(page, body):
                body = {**body, "published_revision": page.revision}
            if isinstance(body, Mapping) and body.get("kind") == "viewer":
                return await self._move(page, body)
            # The preview has one channel for all pages, and sends commands there.
            self._preview.channel = self._place(page.channel_id)
            try:
                return await self._simcord_action(context, body)
            finally:
                self._preview.channel = self._server.channel

    async def _move(self, page: Any, body: Mapping[str, Any]) -> Any:
        """Show another member's view, or another place, at its newest message."""
        asked = {key: value for key, value in body.items() if key != "channel_id"}
        was, page.channel_id = (
            page.channel_id,
            self._place(body.get("channel_id", page.channel_id)).id,
        )
        result = await self._simcord_action(page.id, asked)
        if result.get("rejected"):
            page.channel_id = was
        page.window_end_id = None
        self._publish(page, reason="navigation")
        return result

    def _place(self, wanted: object) -> simcord.ChannelHandle:
        home = self._server.channel
        return next((thread for thread in home.threads if str(thread.id) == str(wanted)), home)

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
            scripts = (files("bot.demo") / name for name in ("live.js", "threads.js"))
            extra = "".join(script.read_text(encoding="utf-8") for script in scripts)
            response.text = f"{response.text}\nconst deckImages = {self._deck};\n{extra}"
        elif request.path == "/text.js":
            script = (response.text or "").replace(_FETCH_EMOJI, _EMOJI_AT_HAND)
            response.text = script.replace(_MENTION, _CHANNEL_MENTION + _MENTION)
        elif request.path == "/selects.js":
            response.text = (response.text or "").replace(_LAST_PICKED, _AS_SENT)
        elif request.path == "/select-drafts.js":
            response.text = (response.text or "").replace(_OFF_SCREEN, "if (false)")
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
