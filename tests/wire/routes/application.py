"""Login, slash commands, application emoji, and looking up servers and people."""

import base64
import re

from tests.wire.errors import ApiError, require_form
from tests.wire.guilds import BOT_MEMBER
from tests.wire.ids import BOT_ID, BOT_USER, new_id
from tests.wire.routes.routing import Routes

routes = Routes()
COMMANDS = "/applications/{application}/commands"
EMOJIS = "/applications/{application}/emojis"


@routes.add("GET", "/users/@me")
def log_in(_discord, _call):
    return BOT_USER


@routes.add("GET", "/applications/@me")
@routes.add("GET", "/oauth2/applications/@me")
def application_info(discord, _call):
    return {
        "id": str(BOT_ID),
        "name": BOT_USER["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": {
            "id": str(discord.owner),
            "username": "host",
            "discriminator": "0",
            "avatar": None,
        },
        "verify_key": "",
        "flags": 0,
        "integration_types_config": discord.installs,
    }


@routes.add("GET", "/gateway/bot")
def gateway_info(discord, _call):
    logins = {
        "total": 1000,
        "remaining": 1000 - discord.gateway.identifies,
        "reset_after": 86_400_000,
        "max_concurrency": 1,
    }
    return {"url": discord.gateway_url, "shards": discord.shards, "session_start_limit": logins}


@routes.add("GET", COMMANDS)
def list_commands(discord, _call, _application_id):
    return list(discord.commands.values())


@routes.add("PUT", COMMANDS)
def sync_commands(discord, call, _application_id):
    synced = {name: each for name, each in discord.commands.items() if each.get("type") == 4}
    if synced.keys() - {each["name"] for each in call.body if each.get("type") == 4}:
        raise ApiError(400, 50240)
    for command in (each for each in call.body if each.get("type") != 4):
        _check_command(command)
        installs = set(map(str, command.get("integration_types") or ()))
        require_form(installs <= discord.installs.keys(), "a kind of install that is turned off")
        earlier = discord.commands.get(command["name"])
        synced[command["name"]] = {
            **command,
            "id": earlier["id"] if earlier else str(new_id()),
            "application_id": str(BOT_ID),
            "version": str(new_id()),
        }
    discord.commands = synced
    return list(synced.values())


@routes.add("GET", EMOJIS)
def list_emojis(discord, _call, _application_id):
    return {"items": list(discord.emojis.values())}


@routes.add("POST", EMOJIS)
def create_emoji(discord, call, _application_id):
    name = call.body["name"]
    image = base64.b64decode(call.body["image"].partition(",")[2])
    require_form(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"the emoji name {name!r}")
    require_form(all(each["name"] != name for each in discord.emojis.values()), f"{name} is taken")
    require_form(0 < len(image) <= 256 * 1024, "an emoji image that is empty or over 256 KiB")
    require_form(len(discord.emojis) < 2000, "more than 2000 emoji")
    emoji_id = new_id()
    discord.emojis[emoji_id] = {"id": str(emoji_id), "name": name, "available": True}
    return discord.emojis[emoji_id]


@routes.add("DELETE", f"{EMOJIS}/{{emoji}}")
def delete_emoji(discord, _call, _application_id, emoji_id):
    if discord.emojis.pop(int(emoji_id), None) is None:
        raise ApiError(404, 10014)


@routes.add("GET", "/users/{user}")
def get_user(discord, _call, user_id):
    if int(user_id) not in discord.users:
        raise ApiError(404, 10013)
    return discord.users[int(user_id)].user_payload


@routes.add("GET", "/guilds/{guild}/members/{user}")
def get_member(discord, _call, guild_id, user_id):
    guild = discord.guilds.get(int(guild_id))
    if guild is None or not guild.has_bot:
        raise ApiError(404, 10004)
    if int(user_id) == BOT_ID:
        return BOT_MEMBER
    if int(user_id) not in guild.members:
        raise ApiError(404, 10007)
    return guild.members[int(user_id)].payload()


def _check_command(definition):
    """Commands, subcommands and options share these limits."""
    name, options = definition["name"], definition.get("options", ())
    require_form(re.fullmatch(r"\S{1,32}", name) and name == name.lower(), f"the name {name!r}")
    translations = definition.get("description_localizations") or {}
    for description in (definition.get("description", ""), *translations.values()):
        require_form(1 <= len(description) <= 100, f"a description of {name} not 1 to 100 long")
    require_form(len(options) <= 25, f"{name} has more than 25 options")
    require_form(len(definition.get("choices", ())) <= 25, f"{name} has more than 25 choices")
    for option in options:
        _check_command(option)
