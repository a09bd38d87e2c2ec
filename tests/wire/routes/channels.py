"""Messages and threads, reached with the bot's own token and permissions."""

from tests.wire.channels import ANNOUNCEMENT_THREAD, ANNOUNCEMENTS, FORUM, PRIVATE_THREAD, VOICE
from tests.wire.errors import ApiError, require_form
from tests.wire.mentions import CHANNEL_DEFAULT
from tests.wire.routes.routing import Routes

routes = Routes()
MESSAGE = "/channels/{channel}/messages/{message}"


@routes.add("PATCH", MESSAGE)
def edit_message(discord, call, channel_id, message_id):
    channel = _charged(discord, call, channel_id)
    message = channel.find(int(message_id))
    channel.edit(message, call.body, call.uploads)
    return message.payload()


@routes.add("POST", "/channels/{channel}/messages")
def post_message(discord, call, channel_id):
    channel = _charged(discord, call, channel_id)
    if channel.type == FORUM:
        raise ApiError(400, 50008)
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    nonce = call.body.get("nonce")
    require_form(len(str(nonce)) <= 25, "a nonce over 25 characters")
    if nonce is not None and call.body.get("enforce_nonce"):
        for earlier in channel.last_written_first():
            if earlier.nonce == nonce:
                return earlier.payload()
    message = channel.post(call.body, call.uploads, CHANNEL_DEFAULT)
    message.nonce = nonce
    return message.payload()


@routes.add("DELETE", MESSAGE)
def delete_message(discord, call, channel_id, message_id):
    channel = _charged(discord, call, channel_id)
    channel.delete_message(channel.find(int(message_id)))


@routes.add("GET", MESSAGE)
def get_message(discord, _call, channel_id, message_id):
    return _visible(discord, channel_id).find(int(message_id)).payload()


@routes.add("GET", "/channels/{channel}")
def get_channel(discord, _call, channel_id):
    return _visible(discord, channel_id).payload()


@routes.add("PATCH", "/channels/{channel}")
def archive_or_reopen(discord, call, channel_id):
    thread = _visible(discord, channel_id)
    if thread.parent is None or thread.locked:
        raise ApiError(403, 50013)
    if call.body.get("archived") is False:
        thread.unarchive()
    thread.require_open()
    thread.name = call.body.get("name", thread.name)
    if call.body.get("archived"):
        thread.archive(locked=bool(call.body.get("locked")))
    return thread.payload()


@routes.add("POST", "/channels/{channel}/threads")
def start_thread(discord, call, channel_id):
    thread_type = call.body.get("type", PRIVATE_THREAD)
    channel = _thread_parent(discord, call, channel_id, private=thread_type == PRIVATE_THREAD)
    if channel.type == FORUM:
        return _start_post(channel, call)
    if (thread_type == ANNOUNCEMENT_THREAD) != (channel.type == ANNOUNCEMENTS):
        raise ApiError(400, 50024)
    return channel.add_thread(call.body["name"], channel_type=thread_type).payload()


@routes.add("POST", f"{MESSAGE}/threads")
def start_thread_from_message(discord, call, channel_id, message_id):
    channel = _thread_parent(discord, call, channel_id, private=False)
    message = channel.find(int(message_id))
    if message.id in discord.channels:
        raise ApiError(400, 160004)
    return channel.add_thread(call.body["name"], thread_id=message.id).payload()


@routes.add("PUT", "/channels/{channel}/thread-members/{user}")
def add_thread_member(discord, _call, channel_id, _user_id):
    _visible(discord, channel_id).require_open()


def _start_post(forum, call):
    """A forum's thread comes with its first message, which shares its id."""
    require_form("message" in call.body, "a forum's thread with no message")
    tags = set(map(int, call.body.get("applied_tags", ())))
    if forum.required_tags and tags.isdisjoint(forum.required_tags):
        raise ApiError(400, 40067)
    thread = forum.add_thread(call.body["name"])
    first = thread.post(call.body["message"], call.uploads, CHANNEL_DEFAULT, message_id=thread.id)
    return {**thread.payload(), "message": first.payload()}


def _visible(discord, channel_id):
    channel = discord.channels.get(int(channel_id))
    if channel is None:
        raise ApiError(404, 10003)
    if not channel.guild.has_bot or not channel.bot_permissions or channel.shuts_bot_out:
        raise ApiError(403, 50001)
    return channel


def _charged(discord, call, channel_id):
    channel = _visible(discord, channel_id)
    call.reply_headers.update(discord.rate_limits.charge_channel(channel))
    if call.uploads:
        channel.require("attach_files")
    return channel


def _thread_parent(discord, call, channel_id, *, private):
    channel = _visible(discord, channel_id)
    if channel.parent or channel.type == VOICE:
        raise ApiError(400, 50024)
    to_open = "create_private_threads" if private else "create_public_threads"
    channel.require("send_messages" if channel.type == FORUM else to_open)
    active = [each for each in channel.guild.channels.values() if each.parent and not each.archived]
    if len(active) >= channel.guild.most_active_threads:
        raise ApiError(400, 160006)
    require_form(1 <= len(call.body.get("name", "")) <= 100, "a thread name not 1 to 100 long")
    return channel
