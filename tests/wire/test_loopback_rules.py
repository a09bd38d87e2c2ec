"""The loopback's enforcement fires. A bare client plays the bot, so it can break any rule."""

import asyncio
import time

import aiohttp
import pytest

from tests.wire.components import COMPONENTS_V2, EPHEMERAL
from tests.wire.errors import Rule
from tests.wire.gateway import HEARTBEAT, HEARTBEAT_ACK, IDENTIFY, INVALID_SESSION, RESUME


class BareBot:
    def __init__(self, discord, http):
        self.discord = discord
        self.http = http
        self.socket = None

    async def connect(self, op=IDENTIFY, **data):
        self.socket = await self.http.ws_connect(self.discord.gateway_url)
        await self.socket.receive_json()
        await self.socket.send_json({"op": op, "d": {"token": self.discord.token, **data}})
        return await self.socket.receive_json()

    async def call(self, method, path, body=None):
        """Returns the status and the error code."""
        headers = {"Authorization": f"Bot {self.discord.token}"}
        url = self.discord.api_url + path
        async with self.http.request(method, url, json=body, headers=headers) as response:
            self.headers = response.headers
            self.reply = await response.json() if response.status != 204 else {}
            return response.status, self.reply.get("code")

    async def post(self, channel, body=None):
        return await self.call("POST", f"/channels/{channel.id}/messages", body or HELLO)

    async def receive_press(self, member, channel):
        self.press = asyncio.create_task(member.press_raw(channel, "anything"))
        self.event = (await self.socket.receive_json())["d"]

    async def answer(self):
        path = f"/interactions/{self.event['id']}/{self.event['token']}/callback"
        return await self.call("POST", path, {"type": 4, "data": {**HELLO, "flags": EPHEMERAL}})

    async def edit_answer(self):
        path = f"/webhooks/1/{self.event['token']}/messages/@original"
        return await self.call("PATCH", path, {"content": "edited"})


HELLO = {"content": "hello"}
OK, NO_CONTENT = (200, None), (204, None)


@pytest.fixture
async def bare(discord, channel):
    async with aiohttp.ClientSession() as http:
        client = BareBot(discord, http)
        client.ready = await client.connect()
        yield client


def v2(*components):
    return {"flags": COMPONENTS_V2, "components": components}


def text(length=1):
    return {"type": 10, "content": "x" * length}


def row(*custom_ids, label="x", **more):
    buttons = [{"type": 2, "style": 1, "label": label, "custom_id": c, **more} for c in custom_ids]
    return {"type": 1, "components": buttons}


def menu(size):
    options = [{"label": "x", "value": str(number)} for number in range(size)]
    return {"type": 1, "components": [{"type": 3, "custom_id": "m", "options": options}]}


async def test_an_interaction_is_answered_once_and_privately(discord, bare, ana, guild, channel):
    await bare.receive_press(ana, channel)
    assert await bare.answer() == NO_CONTENT
    assert await bare.answer() == (400, 40060)
    interaction = await bare.press
    assert 0 < interaction.latency < 3
    assert interaction.message in ana.sees(channel)
    assert guild.add_member("Ben").sees(channel) == []
    assert discord.take_violations() == [Rule.SECOND_ANSWER]


async def test_a_late_answer_is_refused(discord, bare, ana, channel):
    discord.interactions.answer_seconds = 0.05
    await bare.receive_press(ana, channel)
    assert not (await bare.press).answered
    assert await bare.answer() == (404, 10062)
    assert await bare.edit_answer() == (404, 10015)
    assert discord.take_violations() == [Rule.MISSING_ANSWER, Rule.LATE_ANSWER, Rule.DEAD_TOKEN]


async def test_a_bot_that_was_cut_off_is_not_blamed(discord, bare, ana, channel):
    discord.interactions.answer_seconds = 0.05
    await bare.receive_press(ana, channel)
    discord.gateway.drop()
    await bare.press
    assert await bare.answer() == (404, 10062)
    assert (discord.interactions.unanswered, discord.violations) == (1, [])


async def test_a_token_dies_of_age(discord, bare, ana, channel):
    await bare.receive_press(ana, channel)
    await bare.answer()
    assert await bare.edit_answer() == OK
    discord.interactions.token_seconds = 0
    assert await bare.edit_answer() == (401, 50027)
    assert discord.take_violations() == [Rule.DEAD_TOKEN]


async def test_a_token_expired_early_is_forgiven_once(discord, bare, ana, channel):
    await bare.receive_press(ana, channel)
    await bare.answer()
    discord.interactions.expire_tokens(ana)
    assert await bare.edit_answer() == (401, 50027)
    assert discord.violations == []
    assert await bare.edit_answer() == (401, 50027)
    assert discord.take_violations() == [Rule.DEAD_TOKEN]


async def test_a_lost_panel_accepts_edits_and_stays_lost(bare, ana, channel):
    await bare.receive_press(ana, channel)
    await bare.answer()
    ana.restart_client()
    assert await bare.edit_answer() == OK
    assert ana.sees(channel) == []


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        (v2(*[text()] * 40), v2(*[text()] * 41)),
        (v2(text(2000), text(2000)), v2(text(2000), text(2001))),
        (v2(row(*"abcde")), v2(row(*"abcdef"))),
        (v2(row("a"), row("b")), v2(row("a"), row("a"))),
        (v2(row("a" * 100)), v2(row("a" * 101))),
        (v2(row("a", label="x" * 80)), v2(row("a", label="x" * 81))),
        (v2(row("a", emoji={"name": "🃏"})), v2(row("a", emoji={"id": "7", "name": "AS"}))),
        (v2(menu(25)), v2(menu(26))),
        (v2(text()), {**v2(text()), **HELLO}),
        ({"components": [row("a")]}, {"components": [text()]}),
        ({"components": [*map(row, "abcde")]}, {"components": [*map(row, "abcdef")]}),
        ({"content": "x" * 2000}, {"content": "x" * 2001}),
        ({"embeds": [{"title": "x" * 256}]}, {"embeds": [{"title": "x" * 257}]}),
        (HELLO, {"content": ""}),
    ],
)
async def test_message_limits(discord, bare, channel, allowed, refused):
    assert await bare.post(channel, allowed) == OK
    assert await bare.post(channel, refused) == (400, 50035)
    assert len(channel.messages) == 1
    assert discord.take_violations() == [Rule.BAD_FORM]


async def test_the_channel_limit(discord, bare, guild, channel):
    assert [(await bare.post(channel))[0] for _ in range(6)] == [200] * 5 + [429]
    assert bare.headers["X-RateLimit-Remaining"] == "0"
    assert "Via" in bare.headers
    assert 0 < bare.reply["retry_after"] <= 5
    assert await bare.post(guild.add_channel()) == OK
    discord.rate_limits.enabled = False
    assert await bare.post(channel) == OK
    assert discord.take_violations() == [Rule.RATE_LIMIT]


async def test_the_global_limit_spares_interactions(discord, bare, ana, channel):
    statuses = [(await bare.call("GET", "/users/@me"))[0] for _ in range(51)]
    assert statuses == [200] * 50 + [429]
    assert bare.reply["global"]
    await bare.receive_press(ana, channel)
    assert await bare.answer() == NO_CONTENT
    assert discord.take_violations() == [Rule.RATE_LIMIT]


async def test_an_unknown_route_is_a_violation(discord, bare):
    assert await bare.call("GET", "/nowhere") == (404, 0)
    assert discord.take_violations() == [Rule.UNKNOWN_ROUTE]


@pytest.mark.parametrize(
    ("allowed", "pinged"),
    [(None, {1, 2, 3, "everyone"}), ({"parse": []}, set()), ({"users": ["2", "9"]}, {2})],
)
async def test_pings_follow_allowed_mentions(discord, bare, channel, allowed, pinged):
    body = {"content": "<@1> <@!2> <@&3> @everyone", "allowed_mentions": allowed}
    await bare.post(channel, body)
    await bare.call("PATCH", f"/channels/{channel.id}/messages/{bare.reply['id']}", body)
    assert {ping.target for ping in discord.pings} == pinged
    assert len(discord.pings) == len(pinged)


async def test_faults_fire_as_often_as_ordered(discord, bare, channel):
    discord.faults.inject("POST", "/channels/*/messages", status=429, times=2)
    discord.faults.inject("POST", "/channels/*/messages", status=502, takes_effect=True)
    discord.faults.inject("*", "*", stall=0.1)
    began = time.monotonic()
    assert [(await bare.post(channel))[0] for _ in range(5)] == [429, 429, 502, 200, 200]
    assert time.monotonic() - began >= 0.1
    assert len(channel.messages) == 3


@pytest.mark.parametrize(
    ("change", "edit", "post"),
    [
        (lambda thread: thread.delete_message(thread.messages[0]), (404, 10008), OK),
        (lambda thread: thread.parent.delete(), (404, 10003), (404, 10003)),
        (lambda thread: thread.guild.kick_bot(), (403, 50001), (403, 50001)),
        (lambda thread: thread.parent.deny("view_channel"), (403, 50001), (403, 50001)),
        (lambda thread: thread.parent.deny("send_messages_in_threads"), OK, (403, 50013)),
        (lambda thread: thread.archive(), (400, 50083), OK),
        (lambda thread: thread.archive(locked=True), (400, 50083), (400, 50083)),
    ],
)
async def test_a_changed_world_refuses_later_requests(bare, channel, change, edit, post):
    thread = channel.add_thread()
    await bare.post(thread)
    path = f"/channels/{thread.id}/messages/{bare.reply['id']}"
    change(thread)
    assert await bare.call("PATCH", path, HELLO) == edit
    assert await bare.post(thread) == post


async def test_a_denied_permission_shows_in_app_permissions(bare, ana, channel):
    before = channel.bot_permissions
    channel.deny("send_messages")
    await bare.receive_press(ana, channel)
    await bare.answer()
    assert before - int(bare.event["app_permissions"]) == 1 << 11


async def test_a_member_who_left_is_unknown(bare, guild, ana):
    ana.leave()
    assert await bare.call("GET", f"/guilds/{guild.id}/members/{ana.id}") == (404, 10007)


async def test_history_is_bounded(discord, bare, channel):
    discord.history_limit = 2
    for content in "abc":
        await bare.post(channel, {"content": content})
    assert [message.text for message in channel.messages] == ["b", "c"]


async def test_shards_divide_the_servers(discord, bare):
    for _ in range(3):
        discord.add_guild()
    for shard in range(2):
        ready = await bare.connect(shard=[shard, 2])
        assert [(int(each["id"]) >> 22) % 2 for each in ready["d"]["guilds"]] == [shard, shard]


async def test_silence_holds_back_acks(discord, bare):
    discord.gateway.go_silent()
    await bare.socket.send_json({"op": HEARTBEAT, "d": 1})
    ack = asyncio.create_task(bare.socket.receive_json())
    await asyncio.sleep(0.05)
    assert not ack.done()
    discord.gateway.restore()
    assert (await ack)["op"] == HEARTBEAT_ACK


async def test_a_refusing_gateway_comes_back_without_the_session(discord, bare):
    discord.gateway.drop(refuse_for=60, resumable=False)
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await bare.connect()
    discord.gateway.restore()
    reply = await bare.connect(RESUME, session_id=bare.ready["d"]["session_id"], seq=1)
    assert reply["op"] == INVALID_SESSION
