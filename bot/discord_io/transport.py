"""Every request to Discord that discord.py's public API cannot make.

That API takes a message only as a View, and returns a Message. Plain JSON through its HTTP layer,
an inner API, keeps a click cheap and leaves nothing in memory.
"""

import asyncio
import json
import re
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.discord_io.express import Express, NotSent
from bot.hosting.metrics import RATE_LIMITED
from bot.ui.kit.components import Message

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request can raise. A stalled one raises TimeoutError, which is an OSError."""

MESSAGE_GONE = 10008
OLD_MESSAGE_EDITED_TOO_OFTEN = 30046
CHANNEL_GONE = (10003, 10004)
NO_PERMISSION = (50001, 50013)
THREAD_CLOSED = (50083, 160005)
BLOCKED_BY_AUTOMOD = (200000, 200001)
NOT_LET_IN = (50001, 50007, 50278)
"""From a private thread that the bot has not joined, or a DM that it may not write to."""
ANSWER_NOT_WANTED = (10062, 40060)
"""Too late, or given already."""
_TOKEN_DEAD, _NO_MORE_FOLLOW_UPS = (10015, 50027), 40094
TOKEN_SPENT = (*_TOKEN_DEAD, _NO_MORE_FOLLOW_UPS)
NOT_THE_MESSAGES_FAULT = frozenset(
    (MESSAGE_GONE, *CHANNEL_GONE, *NO_PERMISSION, *THREAD_CLOSED, *ANSWER_NOT_WANTED, *TOKEN_SPENT)
)
"""Refusals that no plainer message would escape."""

LAST_MESSAGE, PRESSED = "last_message_id", "pressed"
"""The keys that `trim_interactions` adds to an interaction's data."""

STALLED_SECONDS = 8.0
# The board does not wait for a stalled edit, but has to know if it ever lands.
_LONGEST_EDIT_SECONDS = 45.0
_NEW_BUCKETS_TO_A_TIDY = 200
# discord.py's two HTTP clients name a body's parts differently.
_BOT_NAMES = {"payload": "json", "multipart": "form", "files": "files"}
_CHANNEL_MESSAGES = re.compile(r"/channels/(\d+)/messages")

# Tokens live for 15 minutes. The margin covers a request that is retried or slow.
_TOKEN_SECONDS = 14 * 60
_FOLLOW_UPS_AS_A_GUEST, _FOLLOW_UPS_AS_A_MEMBER = 5, 1000
_EPHEMERAL = 1 << 6
_COMPONENTS_V2 = 1 << 15
_PUBLIC_THREAD = 11
# Three days, so that a thread outlasts the longest clock.
_THREAD_QUIET_MINUTES = 4320


class MadePrivate(OSError):
    """Discord showed a public answer to one person, as it does without Use External Apps."""

    def __init__(self, message_id: int | None) -> None:
        super().__init__()
        self.message_id = message_id


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause_of(error: BaseException) -> str:
    """For the log. Not the error's text: a connection error quotes the URL, and so the token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def is_passing(error: BaseException) -> bool:
    """Whether the same request may succeed if it is tried again."""
    if not isinstance(error, discord.HTTPException):
        return True
    return (error.status >= 500 or error.status == 429) and (
        error.code != OLD_MESSAGE_EDITED_TOO_OFTEN
    )


def nonce_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:24]


def watching_answers(back_off: Callable[[int | None, float], None]) -> aiohttp.TraceConfig:
    """Count every 429, and fail a channel's messages at the first 429 or 5xx.

    discord.py would retry them by itself: past the pacer, and with a state that has grown old.
    `back_off` is told the channel, or None for all of them, and the seconds to wait.
    """

    async def ended(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        response = request.response
        if response.status == 429:
            RATE_LIMITED.inc()
        elif response.status < 500:
            return
        if (found := _CHANNEL_MESSAGES.search(request.url.path)) is None:
            return
        is_json = response.content_type == "application/json"
        body = await (response.json() if is_json else response.text("utf-8"))
        error = discord.HTTPException(response, body)
        if response.status == 429 and is_passing(error):
            # Without Discord's own body it is Cloudflare's, and holds for every request.
            told = body if isinstance(body, dict) else {"global": True}
            seconds = float(told.get("retry_after") or response.headers.get("Retry-After", 1))
            back_off(None if told.get("global") else int(found[1]), seconds)
        raise error

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(ended)
    return trace


def tidy_buckets_rarely(client: discord.Client) -> None:
    """Inner API: discord.py looks through all its rate-limit buckets for each one that it makes."""
    inner: Any = client.http
    tidy, calls = inner._try_clear_expired_ratelimits, count()
    inner._try_clear_expired_ratelimits = lambda: next(calls) % _NEW_BUCKETS_TO_A_TIDY or tidy()


def trim_interactions(client: discord.Client) -> None:
    """Inner API: the payload of a click, before discord.py makes objects of it.

    It would build the whole pressed message, of which only the id and flags are read, and would
    drop the channel's latest message, which tells whether people have chatted.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def trimmed(payload: Any) -> None:
        data = payload.setdefault("data", {})
        data[LAST_MESSAGE] = payload.get("channel", {}).get("last_message_id")
        if data.get("custom_id", "").startswith("fh") and "message" in payload:
            message = (payload := dict(payload)).pop("message")
            data[PRESSED] = int(message["id"]), message.get("flags", 0)
        parse(payload)

    parsers["INTERACTION_CREATE"] = trimmed


class Pressed(NamedTuple):
    """The message that holds a button."""

    id: int | None
    private: bool
    laid_out: bool


def pressed_in(interaction: discord.Interaction) -> Pressed:
    data: Any = interaction.data or {}
    whole = interaction.message
    message_id, flags = (whole.id, whole.flags.value) if whole else data.get(PRESSED, (None, 0))
    return Pressed(message_id, bool(flags & _EPHEMERAL), bool(flags & _COMPONENTS_V2))


def express_for(client: discord.Client) -> Express | None:
    """Inner API: where and as whom discord.py sends. A simulated Discord has no session."""
    inner: Any = client.http
    if not inner._HTTPClient__session:
        return None
    return Express(Route.BASE, inner.user_agent, STALLED_SECONDS)


async def fetch(client: discord.Client, path: str, **query: int | str) -> Any:
    """Discord's own JSON, for a field that discord.py's public objects leave out."""
    return await client.http.request(Route("GET", path), params=query)


async def overwrite(client: discord.Client, path: str, listed: list[Any]) -> None:
    await client.http.request(Route("PUT", path), json=listed)


async def set_role(
    client: discord.Client, guild: int, member: int, role: int, *, held: bool
) -> None:
    """The public way needs the member, and the bot keeps no list of them."""
    path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
    route = Route("PUT" if held else "DELETE", path, guild_id=guild, user_id=member, role_id=role)
    async with asyncio.timeout(STALLED_SECONDS):
        await client.http.request(route)


def _body(
    message: Message, *, private: bool = False, callback: int | None = None, **fields: object
) -> dict[str, Any]:
    allowed = {"parse": [], "users": [*map(str, filter(None, (message.ping, *message.pings)))]}
    if message.role:
        allowed["roles"] = [str(message.role)]
    payload = fields | {
        "components": message.components,
        "allowed_mentions": allowed,
        "flags": (_EPHEMERAL if private else 0) | (0 if message.content else _COMPONENTS_V2),
        # Even when empty: an edit keeps every earlier file unless it lists the ones it wants.
        "attachments": (attachments := []),
    }
    if message.content:
        payload["content"] = message.content
    if callback is not None:
        payload = {"type": callback, "data": payload}
    if not message.files:
        return {"payload": payload}
    files, form = [], list[dict[str, Any]]()
    for number, (name, content) in enumerate(message.files):
        if not isinstance(content, bytes):
            raise TypeError("a picture must go through the painter before it is sent")
        attachments.append({"id": number, "filename": name})
        files.append(discord.File(BytesIO(content), name))
        form.append({"name": f"files[{number}]", "value": files[-1].fp, "filename": name})
    return {
        "multipart": [{"name": "payload_json", "value": json.dumps(payload)}, *form],
        "files": files,
    }


class Channel(NamedTuple):
    """Requests under the bot's own token. They count against the rate limits."""

    client: discord.Client
    id: int

    async def post(self, message: Message, nonce: str) -> int:
        """Posting again with the same nonce, within minutes, returns the first message."""
        body = _body(message, nonce=nonce, enforce_nonce=True)
        return await self._send("POST", "/messages", body, STALLED_SECONDS)

    async def edit(self, message_id: int, message: Message) -> None:
        path = "/messages/{message}"
        await self._send("PATCH", path, _body(message), _LONGEST_EDIT_SECONDS, message_id)

    async def open_thread(self, name: str) -> int:
        """The public way needs the channel in the cache, which is empty just after a login."""
        new = {"name": name, "auto_archive_duration": _THREAD_QUIET_MINUTES, "type": _PUBLIC_THREAD}
        return await self._send("POST", "/threads", {"payload": new}, None)

    async def rename(self, name: str) -> None:
        await self._send("PATCH", "", {"payload": {"name": name}}, STALLED_SECONDS)

    async def archive(self) -> None:
        await self._send("PATCH", "", {"payload": {"archived": True}}, STALLED_SECONDS)

    async def delete(self, message_id: int) -> None:
        channel = self.client.get_partial_messageable(self.id)
        async with asyncio.timeout(STALLED_SECONDS):
            await channel.get_partial_message(message_id).delete()

    async def _send(
        self, method: str, path: str, body: dict[str, Any], seconds: float | None, message: int = 0
    ) -> int:
        # discord.py finds a request's rate limit by its path before the ids are filled in.
        route = Route(method, "/channels/{channel_id}" + path, channel_id=self.id, message=message)
        sent = {_BOT_NAMES[name]: value for name, value in body.items()}
        async with asyncio.timeout(seconds):
            return int((await self.client.http.request(route, **sent))["id"])


class Token:
    """Requests under one interaction's token. A message id of None means its first answer."""

    __slots__ = (
        "_application",
        "_express",
        "_interaction",
        "_secret",
        "_session",
        "expires",
        "follow_ups",
    )

    def __init__(
        self, interaction: discord.Interaction, now: float, *, guest: bool = False
    ) -> None:
        self._interaction = interaction.id
        self._application = interaction.application_id
        self._secret = interaction.token
        # Inner API: keeping the whole Interaction for each panel makes garbage collection slow.
        self._session = interaction._session
        self._express: Express | None = getattr(interaction.client, "express", None)
        self.expires = now + _TOKEN_SECONDS
        self.follow_ups = _FOLLOW_UPS_AS_A_GUEST if guest else _FOLLOW_UPS_AS_A_MEMBER
        """How many are left."""

    async def answer(self, message: Message, *, private: bool) -> int | None:
        """Answer with a new message, and return its id."""
        body = _body(message, private=private, callback=4)
        answer = await self._send("POST", "/callback", body, "with_response")
        told = answer["interaction"] if answer else {}
        if told.get("response_message_ephemeral") and not private:
            raise MadePrivate(None)
        return int(told.get("response_message_id") or 0) or None

    async def answer_in_place(self, message: Message) -> None:
        await self._send("POST", "/callback", _body(message, callback=7))

    async def answer_later(self, *, button: bool) -> None:
        payload = {"type": 6} if button else {"type": 5, "data": {"flags": _EPHEMERAL}}
        await self._send("POST", "/callback", {"payload": payload})

    async def follow_up(self, message: Message, *, private: bool) -> int:
        body = _body(message, private=private)
        sent = await self._send("POST", "", body, "wait", "with_components")
        self.follow_ups = max(0, self.follow_ups - 1)
        if sent.get("flags", 0) & _EPHEMERAL and not private:
            raise MadePrivate(int(sent["id"]))
        return int(sent["id"])

    async def edit(self, message_id: int | None, message: Message) -> None:
        path = f"/messages/{message_id or '@original'}"
        await self._send("PATCH", path, _body(message), "with_components")

    async def delete(self, message_id: int | None) -> None:
        await self._send("DELETE", f"/messages/{message_id or '@original'}", {})

    async def _send(self, method: str, path: str, body: dict[str, Any], *switches: str) -> Any:
        first = path == "/callback"
        kind, owner = (
            ("interactions", self._interaction) if first else ("webhooks", self._application)
        )
        try:
            if self._express is not None and "files" not in body:
                address = f"/{kind}/{owner}/{self._secret}{path}"
                address += f"?{'=1&'.join(switches)}=1" if switches else ""
                try:
                    return await _by_express(self._express, method, address, body)
                except NotSent:
                    pass
            template = f"/{kind}/{{webhook_id}}/{{webhook_token}}{path}"
            route = Route(method, template, webhook_id=owner, webhook_token=self._secret)
            query = dict.fromkeys(switches, 1)
            async with asyncio.timeout(STALLED_SECONDS):
                return await async_context.get().request(route, self._session, params=query, **body)
        except discord.HTTPException as error:
            # Noted here, so that nothing else that holds this token tries it again.
            if error.code in _TOKEN_DEAD:
                self.expires = 0.0
            elif error.code == _NO_MORE_FOLLOW_UPS:
                self.follow_ups = 0
            raise


async def _by_express(express: Express, method: str, address: str, body: dict[str, Any]) -> Any:
    """Only a post's answer is read. Raises as discord.py would, or NotSent after any wait."""
    try:
        response = await express.request(
            method, address, orjson.dumps(body["payload"]) if body else b""
        )
    except OSError as error:
        # It may have arrived, and only a follow-up would then be shown twice.
        follow_up = method == "POST" and address.startswith("/webhooks")
        if follow_up or isinstance(error, TimeoutError):
            raise
        raise NotSent from None
    status, headers = response.status, response.headers
    if status < 300:
        if headers.get(b"x-ratelimit-remaining") == b"0":
            await _wait_out(float(headers.get(b"x-ratelimit-reset-after", 0)))
        return orjson.loads(response.body) if method == "POST" and response.body else None
    if status == 429:
        RATE_LIMITED.inc()
    try:
        told = orjson.loads(response.body)
    except ValueError:
        told = response.body.decode(errors="replace")
    # A 429 without Discord's own body is Cloudflare's ban, which another try would lengthen.
    if status >= 500 or (status == 429 and isinstance(told, dict) and b"via" in headers):
        await _wait_out(told.get("retry_after", 1) if status == 429 else 1)
    elif status >= 400:
        kinds: Any = {403: discord.Forbidden, 404: discord.NotFound}
        raise kinds.get(status, discord.HTTPException)(response, told)
    raise NotSent


async def _wait_out(seconds: float) -> None:
    async with asyncio.timeout(STALLED_SECONDS):
        await asyncio.sleep(seconds)
