"""A server's scheduled events. Only external ones are known here."""

from tests.wire.errors import ApiError
from tests.wire.ids import BOT_USER, new_id
from tests.wire.routes.guilds import joined
from tests.wire.routes.routing import Routes

routes = Routes()
EVENTS = "/guilds/{guild}/scheduled-events"
INTENT, MOST, EXTERNAL, SCHEDULED = 1 << 16, 100, 3, 1


@routes.add("GET", EVENTS)
def list_events(discord, _call, guild_id):
    return list(joined(discord, guild_id).scheduled_events.values())


@routes.add("POST", EVENTS)
def create_event(discord, call, guild_id):
    guild, body = _allowing(discord, guild_id), call.body
    if len(guild.scheduled_events) >= MOST:
        raise ApiError(400, 30038)
    if body["entity_type"] != EXTERNAL or not body.get("scheduled_end_time"):
        raise ApiError(400, 50035)
    own = {"id": str(new_id()), "guild_id": guild_id, "creator_id": BOT_USER["id"]}
    event = {**body, **own, "status": SCHEDULED, "channel_id": None, "entity_id": None}
    guild.scheduled_events[event["id"]] = event
    guild.dispatch("GUILD_SCHEDULED_EVENT_CREATE", event, INTENT)
    return event


@routes.add("PATCH", EVENTS + "/{event}")
def edit_event(discord, call, guild_id, event_id):
    guild = _allowing(discord, guild_id)
    (event := _known(guild, event_id)).update(call.body)
    guild.dispatch("GUILD_SCHEDULED_EVENT_UPDATE", event, INTENT)
    return event


@routes.add("DELETE", EVENTS + "/{event}")
def delete_event(discord, _call, guild_id, event_id):
    remove(_allowing(discord, guild_id), event_id)


def remove(guild, event_id):
    event = _known(guild, event_id)
    del guild.scheduled_events[event_id]
    guild.dispatch("GUILD_SCHEDULED_EVENT_DELETE", event, INTENT)


def _allowing(discord, guild_id):
    if not (guild := joined(discord, guild_id)).may_create_events:
        raise ApiError(403, 50013)
    return guild


def _known(guild, event_id):
    if event_id not in guild.scheduled_events:
        raise ApiError(404, 10070)
    return guild.scheduled_events[event_id]
