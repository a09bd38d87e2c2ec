"""Channels and threads: the messages in them, and what people can do to them."""

from discord import Permissions

from tests.wire.errors import ApiError
from tests.wire.gateway import GUILD_MESSAGES
from tests.wire.ids import BOT_ID, LONG_AGO, new_id
from tests.wire.mentions import Ping, check_allowed_mentions, pinged_by
from tests.wire.messages import Message
from tests.wire.rate_limits import Window
from tests.wire.waiting import Changes

TEXT_CHANNEL, DM, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 3, 11, 12
VOICE, ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, FORUM = 2, 5, 10, 15
REQUIRE_TAG = 1 << 4
A_GUEST_MAY = Permissions(embed_links=True, attach_files=True, mention_everyone=True).value
EVERYONE_MAY = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_external_emojis=True,
    use_application_commands=True,
    connect=True,
).value


def permission_bits(names):
    return Permissions(**dict.fromkeys(names, True)).value


class Channel:
    def __init__(self, guild, name, *, parent=None, channel_type=TEXT_CHANNEL, channel_id=None):
        self.id = channel_id or new_id()
        self.guild = guild
        self.discord = guild.discord
        self.name = name
        self.parent = parent
        self.type = channel_type
        self.archived = self.locked = self.deleted = False
        self.last_message_id = None
        self.required_tags = ()  # a forum's ids, of which each new post must have one
        self.shuts_bot_out = False  # as a private thread does until the bot is added
        self.changes = Changes()
        self.write_window = Window(5, 5)
        self._denied_to_bot = 0
        self._last_chat_id = 0
        # Viewer (None for everyone) to messages by id, least recently written first.
        self._shelves = {None: {}}
        guild.channels[self.id] = self.discord.channels[self.id] = self

    # What a test reads

    @property
    def messages(self):
        """The bot's public messages, oldest first."""
        return sorted(self._shelves[None].values(), key=lambda message: message.id)

    def last_written_first(self, viewer=None):
        """The public messages, or a member's ephemeral ones."""
        return reversed(self._shelves.get(viewer, {}).values())

    def is_at_bottom(self, message):
        return message.id == max([self._last_chat_id, *self._shelves[None]])

    async def until(self, condition, within=10):
        """Like `LoopbackDiscord.until`, but woken only by changes here."""
        return await self.changes.until(condition, within)

    # What people do

    def add_thread(self, name="thread", *, channel_type=None, thread_id=None):
        assert self.type != VOICE, "a voice channel has no threads"
        usual = ANNOUNCEMENT_THREAD if self.type == ANNOUNCEMENTS else PUBLIC_THREAD
        channel_type = channel_type or usual
        thread = Channel(
            self.guild, name, parent=self, channel_type=channel_type, channel_id=thread_id
        )
        self.guild.dispatch("THREAD_CREATE", {**thread.payload(), "newly_created": True})
        return thread

    def delete_message(self, message):
        message.deleted = True
        self._shelves[message.viewer].pop(message.id, None)
        if not message.ephemeral:
            where = {"channel_id": str(self.id), "guild_id": str(self.guild.id)}
            self.guild.dispatch("MESSAGE_DELETE", {"id": str(message.id), **where}, GUILD_MESSAGES)
        self._announce()

    def dismiss(self, message):
        """The client loses an ephemeral message. The bot is not told, and its edits succeed."""
        message.dismissed = True
        self._shelves[message.viewer].pop(message.id, None)
        self._announce()

    def bury(self, author, count=30):
        """Chat is announced but not kept. Its content is empty, as without the intent."""
        for _ in range(count):
            chat = Message(self)
            self._last_chat_id, self.last_message_id = chat.id, str(chat.id)
            payload = {**chat.payload(), "author": author.user_payload, "flags": 0}
            self.guild.dispatch("MESSAGE_CREATE", payload, GUILD_MESSAGES)

    def delete(self):
        for thread in [each for each in self.guild.channels.values() if each.parent is self]:
            thread.delete()
        self.deleted = True
        del self.guild.channels[self.id], self.discord.channels[self.id]
        self._shelves = {None: {}}
        self.guild.dispatch("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload())
        self._announce()

    def deny(self, *permissions):
        """Takes permissions, by their discord.py names, from the bot here and in the threads."""
        self._set_denied(self._denied_to_bot | permission_bits(permissions))

    def allow(self, *permissions):
        self._set_denied(self._denied_to_bot & ~permission_bits(permissions))

    def archive(self, *, locked=False):
        """A post reopens the thread unless it is locked; an edit never does."""
        self._set_archived(True, locked)

    def unarchive(self):
        self._set_archived(False, False)

    # What the bot does

    @property
    def bot_permissions(self):
        granted = EVERYONE_MAY & ~(self.parent or self)._denied_to_bot
        return granted if Permissions(granted).view_channel else 0

    @property
    def app_permissions(self):
        """As an interaction reports them."""
        is_member = self.guild.has_bot and self.type != DM
        return self.bot_permissions if is_member else A_GUEST_MAY

    def require(self, permission):
        if not getattr(Permissions(self.bot_permissions), permission):
            raise ApiError(403, 50013)

    def require_open(self):
        if self.archived:
            raise ApiError(400, 50083)

    def find(self, message_id):
        message = self._shelves[None].get(message_id)
        if message is None:
            raise ApiError(404, 10008)
        return message

    def post(self, body, uploads, default_mentions, viewer=None, message_id=None):
        """A body of None posts the "thinking" placeholder of a deferred answer."""
        if self.deleted:
            raise ApiError(404, 10003)
        message = Message(self, viewer)
        message.id = message_id or message.id
        if body is not None:
            allowed = body.get("allowed_mentions")
            allowed = default_mentions if allowed is None else allowed
            check_allowed_mentions(allowed)
            message.write(body, uploads)
            if not message.ephemeral:
                message.pinged = pinged_by(message.text, allowed)
                self.shuts_bot_out &= BOT_ID not in message.pinged
        if self.archived and not message.ephemeral:
            if self.locked:
                raise ApiError(400, 50083)
            self.unarchive()
        if not message.ephemeral:
            self.last_message_id = str(message.id)
        self.discord.pings.extend(Ping(target, self.id, message.id) for target in message.pinged)
        self._shelve(message, "MESSAGE_CREATE")
        return message

    def edit(self, message, body, uploads):
        if message.deleted or self.deleted:
            raise ApiError(404, 10008)
        if not message.ephemeral:
            self.require_open()
        check_allowed_mentions(body.get("allowed_mentions") or {})
        message.write(body, uploads)
        self._shelve(message, "MESSAGE_UPDATE")

    def payload(self):
        if self.type in (DM, GROUP_DM):
            return {"id": str(self.id), "type": self.type, "recipients": []}
        common = {
            "id": str(self.id),
            "guild_id": str(self.guild.id),
            "name": self.name,
            "type": self.type,
            "last_message_id": self.last_message_id,
        }
        if self.parent is None:
            denial = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self._denied_to_bot)}
            overwrites = [denial] if self._denied_to_bot else []
            return {
                **common,
                "position": 0,
                "permission_overwrites": overwrites,
                **self._of_its_type(),
            }
        return {
            **common,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        }

    def _of_its_type(self):
        if self.type == VOICE:
            return {"bitrate": 64000, "user_limit": 0}
        if self.type != FORUM:
            return {}
        plain = {"name": "tag", "moderated": False, "emoji_id": None, "emoji_name": None}
        tags = [{"id": str(tag), **plain} for tag in self.required_tags]
        return {"available_tags": tags, "flags": REQUIRE_TAG if tags else 0}

    def _shelve(self, message, event):
        shelf = self._shelves.setdefault(message.viewer, {})
        shelf.pop(message.id, None)
        if not message.dismissed:
            shelf[message.id] = message
        if len(shelf) > self.discord.history_limit:
            del shelf[next(iter(shelf))]
        if not message.ephemeral:
            self.guild.dispatch(event, message.payload(), GUILD_MESSAGES)
        self._announce()

    def _set_denied(self, bits):
        assert self.parent is None, "a thread takes its permissions from its channel"
        self._denied_to_bot = bits
        self.guild.dispatch("CHANNEL_UPDATE", self.payload())

    def _set_archived(self, archived, locked):
        assert self.parent is not None, "only a thread can be archived"
        self.archived, self.locked = archived, locked
        self.guild.dispatch("THREAD_UPDATE", self.payload())
        self._announce()

    def _announce(self):
        self.changes.announce()
        self.discord.changes.announce()
