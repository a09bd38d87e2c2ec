"""The gateway: sessions, the connections that carry them, and ways to break those."""

import asyncio
import json
import math
import time
import zlib
from collections import deque

from aiohttp import WSMsgType, web

from tests.wire.errors import Rule
from tests.wire.ids import BOT_ID, BOT_USER, new_id

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
NO_INTENT, GUILDS, GUILD_MEMBERS, GUILD_MESSAGES = 0, 1 << 0, 1 << 1, 1 << 9
AUTHENTICATION_FAILED, INVALID_SHARD = 4004, 4010
CLOSES_THAT_END_A_SESSION = (1000, 1001)
REPLAY_LIMIT = 2000


class Connection:
    def __init__(self, socket, transport, compression):
        self.socket = socket
        self.transport = transport
        self.session = None
        self.healthy_since = time.monotonic()  # infinity while silent, and once closed
        self._outbox = asyncio.Queue()
        self._audible = asyncio.Event()
        self._audible.set()
        # discord.py asks for zstd where it is installed, but then reads plain frames as well.
        self._zlib = zlib.compressobj(1) if compression == "zlib-stream" else None

    def send(self, frame):
        self._outbox.put_nowait(frame)

    def send_op(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data}))

    def go_silent(self):
        self._audible.clear()
        self.healthy_since = math.inf

    def speak_again(self):
        if not self._audible.is_set():
            self._audible.set()
            self.healthy_since = time.monotonic()

    def abort(self):
        self.healthy_since = math.inf
        self.transport.abort()

    async def write_frames(self):
        try:
            while True:
                frame = await self._outbox.get()
                await self._audible.wait()
                if self._zlib:
                    data = self._zlib.compress(frame.encode())
                    await self.socket.send_bytes(data + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(frame)
        except ConnectionError:
            self.abort()


class Session:
    def __init__(self, shard, shard_count, intents):
        self.id = new_id()
        self.shard = shard
        self.shard_count = shard_count
        self.intents = intents
        self.connection = None
        self.sequence = 0
        self._recent_frames = deque(maxlen=REPLAY_LIMIT)

    def serves(self, guild_id):
        return (guild_id >> 22) % self.shard_count == self.shard

    def attach(self, connection):
        if self.connection:
            self.connection.abort()
        self.connection, connection.session = connection, self

    def dispatch(self, event, payload):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": payload})
        self._recent_frames.append(frame)
        if self.connection:
            self.connection.send(frame)

    def frames_after(self, sequence):
        """None when they are no longer all kept."""
        first = len(self._recent_frames) - (self.sequence - sequence)
        return list(self._recent_frames)[first:] if first >= 0 else None


class Gateway:
    def __init__(self, discord, heartbeat_seconds):
        self.heartbeat_seconds = heartbeat_seconds
        self.sessions = {}
        self.identifies = self.resumes = self.refusals = 0
        self._discord = discord
        self._connections = set()
        self._refuse_until = 0.0

    # Ways to break it

    def drop(self, *, refuse_for=0.0, resumable=True):
        """Cuts every connection with no close frame. `math.inf` refuses until `restore`."""
        self.refuse(refuse_for)
        for connection in self._connections:
            connection.abort()
        if not resumable:
            self.sessions.clear()

    def refuse(self, seconds=math.inf):
        self._refuse_until = time.monotonic() + seconds

    def go_silent(self):
        """Open connections hold back everything, acks too. New ones work unless refused."""
        for connection in self._connections:
            connection.go_silent()

    def ask_to_reconnect(self):
        for connection in self._connections:
            connection.send_op(RECONNECT)

    async def close_with(self, code):
        for connection in list(self._connections):
            await connection.socket.close(code=code)

    def restore(self):
        self._refuse_until = 0.0
        for connection in self._connections:
            connection.speak_again()

    @property
    def live_sessions(self):
        return [
            session
            for session in self.sessions.values()
            if session.connection and session.connection.healthy_since < math.inf
        ]

    # The protocol

    def dispatch(self, guild_id, event, payload, intent):
        carriers = []
        for session in self.sessions.values():
            if session.intents & intent == intent and session.serves(guild_id):
                session.dispatch(event, payload)
                if session.connection:
                    carriers.append(session.connection)
        return carriers

    async def serve(self, request):
        if time.monotonic() < self._refuse_until:
            self.refusals += 1
            self._discord.changes.announce()
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.transport, request.query.get("compress"))
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write_frames())
        connection.send_op(HELLO, {"heartbeat_interval": int(self.heartbeat_seconds * 1000)})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                await self._receive(connection, json.loads(frame.data))
                self._discord.changes.announce()
            if connection.session and frame.data in CLOSES_THAT_END_A_SESSION:
                self.sessions.pop(connection.session.id, None)
        finally:
            writer.cancel()
            self._detach(connection)
        return socket

    def _detach(self, connection):
        connection.healthy_since = math.inf
        self._connections.discard(connection)
        if connection.session and connection.session.connection is connection:
            connection.session.connection = None
        self._discord.changes.announce()

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            connection.send_op(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._discord.token:
            self._discord.record(Rule.BAD_LOGIN, "a wrong token at the gateway")
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            await self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    async def _identify(self, connection, data):
        shard, shard_count = data.get("shard", (0, 1))
        if not 0 <= shard < shard_count:
            self._discord.record(Rule.BAD_LOGIN, f"shard {shard} of {shard_count}")
            await connection.socket.close(code=INVALID_SHARD)
            return
        self.identifies += 1
        session = Session(shard, shard_count, data.get("intents", 0))
        self._forget_sessions_replaced_by(session)
        self.sessions[session.id] = session
        session.attach(connection)
        guilds = [
            guild
            for guild in self._discord.guilds.values()
            if guild.has_bot and session.serves(guild.id)
        ]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(session.id),
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [shard, shard_count],
        }
        session.dispatch("READY", ready)
        if session.intents & GUILDS:
            for guild in guilds:
                session.dispatch("GUILD_CREATE", {**guild.payload(), "unavailable": False})

    def _forget_sessions_replaced_by(self, new):
        for old in list(self.sessions.values()):
            overlaps = old.shard == new.shard or old.shard_count != new.shard_count
            if overlaps and not old.connection:
                del self.sessions[old.id]

    def _resume(self, connection, data):
        session = self.sessions.get(int(data["session_id"] or 0))
        missed = session.frames_after(data["seq"] or 0) if session else None
        if missed is None:
            connection.send_op(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.attach(connection)
        for frame in missed:
            connection.send(frame)
        session.dispatch("RESUMED", {})
