"""The way of every REST request: faults, login, the global limit, its route, the record."""

import asyncio
import time
import traceback
from collections import Counter, deque
from typing import NamedTuple

import orjson
from aiohttp import web

from tests.wire.errors import ApiError, Rule, require_form
from tests.wire.ids import new_id
from tests.wire.messages import File
from tests.wire.routes import ROUTES

API_PREFIX = "/api/v10"
# These carry a token in the path, and are exempt from the global limit.
TOKEN_PATHS = ("/interactions/", "/webhooks/")


class Call(NamedTuple):
    method: str
    path: str
    query: dict
    authorization: str | None
    body: dict | list
    uploads: list
    reply_headers: dict


class Exchange(NamedTuple):
    at: float  # time.monotonic
    method: str
    path: str
    status: int
    code: int


class Rest:
    def __init__(self, discord):
        self.counts = Counter()  # by "METHOD /template/{part}"
        self.recent = deque(maxlen=5000)
        self._discord = discord

    @property
    def channel_requests(self):
        return sum(count for route, count in self.counts.items() if " /channels/" in route)

    async def serve(self, request):
        method, path = request.method, request.path.removeprefix(API_PREFIX)
        # Without Via, discord.py takes a 429 for a ban.
        headers = {"Via": "1.1 loopback"}
        code, complaint = 0, None
        try:
            body, uploads = await _read(request)
            if schema := self._discord.schema:
                complaint = schema.complaint(
                    method,
                    path,
                    request.query,
                    body,
                    content_type=request.content_type,
                    files=uploads,
                )
            body, uploads = {} if body is None else body, list(uploads.values())
            authorization = request.headers.get("Authorization")
            call = Call(method, path, request.query, authorization, body, uploads, headers)
            reply = await self._answer(call)
            status = 204 if reply is None else 200
        except ConnectionError:
            return web.Response(status=400)  # the bot died in mid-request
        except ApiError as error:
            status, code, reply = error.status, error.code, error.body
            headers.update(error.headers)
            if error.rule:
                self._discord.record(error.rule, f"{method} {path}: {error}")
                complaint = None  # one violation for one request
        except Exception:
            status, reply = 500, {"code": 0, "message": "500: Internal Server Error"}
            self._discord.record(Rule.LOOPBACK_BUG, f"{method} {path}: {traceback.format_exc()}")
        if complaint:
            self._discord.record(Rule.SCHEMA, f"{method} {path}: {complaint}")
        self.recent.append(Exchange(time.monotonic(), method, path, status, code))
        self._discord.changes.announce()
        if reply is None:
            return web.Response(status=status, headers=headers)
        # Exactly this: with a charset, discord.py reads the body as text.
        headers["Content-Type"] = "application/json"
        return web.Response(status=status, headers=headers, body=orjson.dumps(reply))

    async def _answer(self, call):
        route, parts = _find_route(call)
        self.counts[f"{route.method} {route.template}"] += 1
        self._admit(call)
        fault = self._discord.faults.take(call)
        if fault is None:
            return route.handler(self._discord, call, *parts)
        if call.path.startswith("/interactions/"):
            self._discord.interactions.excuse(token=parts[1])
        self._discord.changes.announce()
        await asyncio.sleep(fault.stall)
        if fault.status is None:
            return route.handler(self._discord, call, *parts)
        if fault.takes_effect:
            route.handler(self._discord, call, *parts)
        raise fault.error()

    def _admit(self, call):
        if call.path.startswith(TOKEN_PATHS):
            return
        if call.authorization != f"Bot {self._discord.token}":
            raise ApiError(401, 0, "401: Unauthorized", rule=Rule.BAD_LOGIN)
        self._discord.rate_limits.charge_global()


def _find_route(call):
    for route in ROUTES:
        if route.method == call.method and (match := route.pattern.fullmatch(call.path)):
            return route, match.groups()
    raise ApiError(404, 0, "404: Not Found", rule=Rule.UNKNOWN_ROUTE)


async def _read(request):
    """The JSON body, or None; and each uploaded file by the name of its part."""
    if request.content_type != "multipart/form-data":
        return _parse(await request.read()), {}
    body, uploads = {}, {}
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = _parse(data)
        else:
            uploads[part.name] = File(new_id(), part.filename, data)
    return body, uploads


def _parse(data):
    try:
        return orjson.loads(data) if data else None
    except ValueError:
        return require_form(False, "the body is not JSON")
