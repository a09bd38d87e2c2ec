"""Servers and their channels, as a client with no gateway connection reads them."""

from tests.wire.channels import EVERYONE_MAY
from tests.wire.errors import ApiError
from tests.wire.routes.routing import Routes

routes = Routes()


@routes.add("GET", "/users/@me/guilds")
def list_guilds(discord, call):
    after, limit = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
    own = [guild for guild in discord.guilds.values() if guild.has_bot and guild.id > after]
    return [
        {"id": str(guild.id), "name": guild.name, "permissions": str(EVERYONE_MAY)}
        for guild in own[:limit]
    ]


@routes.add("GET", "/guilds/{guild}")
def get_guild(discord, _call, guild_id):
    payload = joined(discord, guild_id).payload()
    return {key: payload[key] for key in payload.keys() - {"members", "channels", "threads"}}


@routes.add("GET", "/guilds/{guild}/channels")
def list_channels(discord, _call, guild_id):
    return joined(discord, guild_id).payload()["channels"]


def joined(discord, guild_id):
    guild = discord.guilds.get(int(guild_id))
    if guild is None or not guild.has_bot:
        raise ApiError(404, 10004)
    return guild
