"""What the bot takes from discord.py beyond its documented API, and that it is still there."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import discord
import pytest
from discord.gateway import DiscordWebSocket, KeepAliveHandler, ReconnectWebSocket
from discord.http import HTTPClient, Route
from discord.webhook.async_ import async_context

from bot.discord_io.clicks import LAST_MESSAGE, pressed_in, trim_interactions
from bot.discord_io.gateway import ShardedBot
from bot.discord_io.requests import tidy_buckets_rarely
from bot.values.shards import Shards

ROOT = Path(__file__).parents[3]
ALLOWED = {
    "bot/discord_io/gateway.py": {
        "discord.gateway",
        "discord.http",
        "launch_shard",
        "launch_shards",
        "_connection",
        "_keep_alive",
        "_remove_guild",
    },
    "bot/discord_io/logins.py": {"discord.gateway", "discord.http"},
    "bot/discord_io/calendar.py": {"discord.http", "http"},
    "bot/discord_io/channel.py": {"discord.http", "http"},
    "bot/discord_io/clicks.py": {"_connection"},
    "bot/discord_io/requests.py": {
        "discord.http",
        "http",
        "_global_over",
        "_try_clear_expired_ratelimits",
    },
    "bot/discord_io/threads.py": {"discord.http", "http"},
    "bot/discord_io/tokens.py": {"discord.http", "discord.webhook.async_", "http", "_session"},
}
PUBLIC_MODULES = re.compile(r"discord(\.(abc|app_commands|ext|ext\.commands|ext\.tasks|ui|utils))?")
UNDOCUMENTED = {"http", "ws", "launch_shard", "launch_shards"}
NAMED_TUPLES = {"_asdict", "_fields", "_replace"}


def private_names(paths):
    text = "".join(Path(path).read_text("utf-8") for path in paths)
    return set(re.findall(r"(?:self\.|def )(_[a-z]\w*)", text)) - NAMED_TUPLES


LIBRARY = Path(discord.__file__).parent
INNER = UNDOCUMENTED | private_names(LIBRARY.rglob("*.py"))
INNER_MODULES = {"gateway", "state", "shard", "webhook"}


def inner_uses(source, namespace):
    """`namespace` gives the source's classes, to see which inherit from discord.py's."""
    for top in ast.parse(source).body:
        bases = namespace()[top.name].__mro__ if getattr(top, "bases", None) else ()
        files = {inspect.getfile(b) for b in bases if b.__module__.startswith("discord.")}
        inherited = UNDOCUMENTED | private_names(files) if files else set()
        for node in ast.walk(top):
            match node:
                case ast.Import(names=names):
                    yield from inner_modules(name.name for name in names)
                case ast.ImportFrom(module="discord", names=names):
                    yield from {name.name for name in names} & (INNER | INNER_MODULES)
                case ast.ImportFrom(module=str(module)):
                    yield from inner_modules([module])
                case ast.Attribute(value=ast.Name(id="self"), attr=name):
                    yield from {name} & inherited
                case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                    yield from {name} & inherited
                case ast.Attribute(value=ast.Name(id="discord"), attr=name):
                    yield from {name} & (INNER | INNER_MODULES)
                case ast.Attribute(value=ast.Call(func=ast.Name(id="super")), attr=name):
                    yield from {name} & inherited
                case ast.Attribute(attr=name):
                    yield from {name} & INNER


def inner_modules(names):
    return (n for n in names if n.startswith("discord.") and not PUBLIC_MODULES.fullmatch(n))


def test_no_other_file_uses_the_inner_api():
    found = {}
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]:
        name = path.relative_to(ROOT).as_posix()
        module = name.removesuffix(".py").replace("/", ".").removesuffix(".__init__")
        source = path.read_text("utf-8")
        # The store has no Discord in it, and parts of it need an extra to be imported.
        if not name.startswith("bot/store/") and (
            uses := set(inner_uses(source, lambda module=module: vars(import_module(module))))
        ):
            found[name] = uses
    assert found == ALLOWED


@pytest.mark.parametrize(
    ("source", "use"),
    [
        ("from discord.state import ConnectionState", "discord.state"),
        ("import discord.http", "discord.http"),
        ("discord.gateway.DiscordWebSocket", "gateway"),
        ("bot.http.get_guilds(1)", "http"),
        ("interaction._state", "_state"),
        ("class Bot(discord.Client):\n def _get_state(self): ...", "_get_state"),
        ("class Bot(discord.Client):\n def me(self): self._connection", "_connection"),
    ],
)
def test_each_kind_of_use_is_noticed(source, use):
    assert list(inner_uses(source, lambda: {"Bot": discord.Client})) == [use]


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (HTTPClient.request, "route files form kwargs"),
        (type(async_context.get()).request, "route session payload multipart files params proxy"),
        (DiscordWebSocket.from_client, "client initial shard_id resume gateway session sequence"),
    ],
)
def test_the_inner_functions_take_what_they_are_given(function, arguments):
    assert set(arguments.split()) <= inspect.signature(function).parameters.keys()


def test_a_route_has_a_movable_base_and_names_its_rate_limit(monkeypatch):
    monkeypatch.setattr(Route, "BASE", "http://127.0.0.1")
    route = Route("PATCH", "/channels/{channel_id}/messages/{message}", channel_id=1, message=2)
    assert (route.url, route.major_parameters) == ("http://127.0.0.1/channels/1/messages/2", "1")
    hook = Route("POST", "/{webhook_id}/{webhook_token}", webhook_id=1, webhook_token="t")
    assert (hook.webhook_id, hook.webhook_token) == (1, "t")


def test_an_interaction_keeps_its_session():
    assert "_session" in discord.Interaction.__slots__


async def test_buckets_are_tidied_through_the_method_that_is_replaced():
    client = discord.Client(intents=discord.Intents.none())
    assert callable(client.http._try_clear_expired_ratelimits)
    tidy = client.http._try_clear_expired_ratelimits = Mock()
    tidy_buckets_rarely(client)
    for number in range(400):
        client.http.get_ratelimit(str(number))
    assert tidy.call_count == 2


def test_a_click_is_trimmed_before_the_parser_that_the_gateway_calls():
    client = discord.Client(intents=discord.Intents.none())
    parsers = client._connection.parsers
    assert callable(parsers["INTERACTION_CREATE"])
    parse = parsers["INTERACTION_CREATE"] = Mock()
    trim_interactions(client)
    click = {"data": {"custom_id": "fh:t:0:hand"}, "channel": {"last_message_id": "7"}}
    parsers["INTERACTION_CREATE"]({**click, "message": {"id": "1", "flags": 64}})
    [parsed] = parse.call_args.args
    assert ("message" in parsed, parsed["data"][LAST_MESSAGE]) == (False, "7")
    assert pressed_in(Mock(data=parsed["data"], message=None)) == (1, True, False)


async def test_the_library_hands_each_shard_to_our_loop():
    bot = ShardedBot(Shards(4, (1, 3)), Mock())
    bot.launch_shard = AsyncMock()
    await bot.launch_shards()
    assert [call.args for call in bot.launch_shard.await_args_list] == [
        (DiscordWebSocket.DEFAULT_GATEWAY, 1),
        (DiscordWebSocket.DEFAULT_GATEWAY, 3),
    ]


async def test_a_socket_sends_an_early_heartbeat_and_says_whether_to_resume():
    wire = AsyncMock()
    socket = DiscordWebSocket(wire, loop=None)
    assert (socket._keep_alive, socket.session_id, socket.sequence) == (None, None, None)
    socket.shard_id, socket._max_heartbeat_timeout = 0, 60
    await socket.received_message('{"op": 10, "d": {"heartbeat_interval": 60000}}')
    assert isinstance(socket._keep_alive, KeepAliveHandler)
    socket.sequence = 7
    await socket.send_heartbeat(socket._keep_alive.beat())
    wire.send_str.assert_awaited_with('{"op":1,"d":7}')
    with pytest.raises(ReconnectWebSocket) as raised:
        await socket.received_message('{"op": 9, "d": false}')
    assert not raised.value.resume
