"""The Discord that a test holds. It runs on the test's own event loop.

async with LoopbackDiscord() as discord, BotProcess(discord, directory) as bot:
    guild = discord.add_guild()
    channel, ana = guild.add_channel(), guild.add_member("Ana")
    await bot.start()
    await ana.slash(channel, "spades start", target=100)
    await ana.tap(channel, "start")
    await ClickingPlayer(ana, channel, seed=1).play()
    assert discord.violations == []
"""

from collections import deque

from aiohttp import web

from tests.wire.errors import Violation
from tests.wire.faults import Faults
from tests.wire.gateway import Gateway
from tests.wire.guilds import Chat, Guild
from tests.wire.ids import BOT_TOKEN
from tests.wire.interactions import Interactions
from tests.wire.rate_limits import RateLimits
from tests.wire.rest import API_PREFIX, Rest
from tests.wire.schema import discords_schema
from tests.wire.waiting import Changes

HOST = "127.0.0.1"


class LoopbackDiscord:
    def __init__(
        self,
        *,
        rate_limits=True,
        check_schema=True,
        shards=1,
        answer_seconds=3.0,
        token_seconds=900.0,
        heartbeat_seconds=41.25,
        history_limit=50,
    ):
        self.token = BOT_TOKEN
        self.schema = discords_schema() if check_schema else None
        self.shards = shards  # what /gateway/bot recommends
        # Memory stays flat because a channel keeps only this many public messages, and this
        # many ephemeral ones for each member. The least recently written goes first.
        self.history_limit = history_limit
        self.port = None
        self.guilds = {}
        self.channels = {}
        self.users = {}
        self.commands = {}
        self.emojis = {}
        self.owner = 1
        # The portal's Installation tab: "0" is for servers, and "1" for people.
        self.installs = {"0": {}, "1": {}}
        self.violations = []
        self.pings = deque(maxlen=10_000)
        self.changes = Changes()
        self.faults = Faults()
        self.rate_limits = RateLimits(rate_limits)
        self.interactions = Interactions(self, answer_seconds, token_seconds)
        self.gateway = Gateway(self, heartbeat_seconds)
        self.rest = Rest(self)
        self._runner = None

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/gateway/", self.gateway.serve)
        app.router.add_route("*", "/{path:.*}", self.rest.serve)
        # The short shutdown cuts off stalled requests.
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()
        self.port = None

    @property
    def api_url(self):
        return f"http://{HOST}:{self.port}{API_PREFIX}"

    @property
    def gateway_url(self):
        return f"ws://{HOST}:{self.port}/gateway"

    def add_guild(self, name="Card club", *, locale="en-US"):
        guild = Guild(self, name, locale)
        self.guilds[guild.id] = guild
        guild.invite_bot()
        return guild

    def add_guild_without_bot(self):
        """Its people have installed the app, or it has added only the commands."""
        guild = Guild(self, "Elsewhere", "en-US")
        guild.commands_added = True
        return guild

    def add_chat(self, *, with_bot=False):
        return Chat(self, with_bot=with_bot)

    async def until(self, condition, within=10):
        """Returns the first true value of `condition()`, tried after every request or event."""
        return await self.changes.until(condition, within)

    def record(self, rule, detail):
        self.violations.append(Violation(rule, detail))
        self.changes.announce()

    def take_violations(self):
        """Returns the rules broken so far and forgets them, for a test that expects some."""
        rules = [violation.rule for violation in self.violations]
        self.violations.clear()
        return rules
