"""A server with its channels and members, and a chat outside any server."""

from tests.wire.channels import DM, EVERYONE_MAY, GROUP_DM, TEXT_CHANNEL, Channel
from tests.wire.gateway import GUILDS, NO_INTENT
from tests.wire.ids import BOT_USER, LONG_AGO, new_guild_id
from tests.wire.members import Member

CREATE_EVENTS = 1 << 44
BOT_MEMBER = {"user": BOT_USER, "roles": [], "joined_at": LONG_AGO, "flags": 0}


class Guild:
    context = 0

    def __init__(self, discord, name, locale):
        self.id = new_guild_id()
        self.discord = discord
        self.name = name
        self.locale = locale
        self.channels = {}
        self.members = {}
        self.most_active_threads = 1000
        self.scheduled_events = {}
        self.may_create_events = False
        self.has_bot = False
        self.system_channel = None
        self.commands_added = False  # whether they are offered here although the bot is absent
        self.external_apps = True  # without it, a user install's every answer is private

    def add_channel(self, name="cards", channel_type=TEXT_CHANNEL):
        channel = Channel(self, name, channel_type=channel_type)
        self.dispatch("CHANNEL_CREATE", channel.payload())
        return channel

    def add_member(self, name, *, permissions=(), locale="en-US"):
        """`permissions` are discord.py names, such as "manage_messages"."""
        member = Member(self, name, permissions, locale)
        self.members[member.id] = self.discord.users[member.id] = member
        return member

    def invite_bot(self):
        self.has_bot = True
        self.dispatch("GUILD_CREATE", self.payload())

    def kick_bot(self):
        self.dispatch("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def dispatch(self, event, payload, intent=GUILDS):
        """Returns the connections that carry the event now."""
        if not self.has_bot:
            return []
        return self.discord.gateway.dispatch(self.id, event, payload, intent)

    @property
    def reaches_bot(self):
        return self.has_bot or self.commands_added

    @property
    def limits_follow_ups(self):
        return not self.has_bot

    def send_interaction(self, payload):
        """Returns the connections that carry it now."""
        if not self.reaches_bot:
            return []
        return self.discord.gateway.dispatch(self.id, "INTERACTION_CREATE", payload, NO_INTENT)

    def whereabouts(self, member):
        """What an interaction says of its place and its person."""
        owners = {"0": str(self.id)} if self.has_bot else {"1": str(member.id)}
        return {
            "guild_id": str(self.id),
            "guild": {"id": str(self.id), "locale": self.locale, "features": ()},
            "guild_locale": self.locale,
            "member": member.payload(),
            "authorizing_integration_owners": owners,
            "context": self.context,
        }

    def payload(self):
        everyone = {
            "id": str(self.id),
            "name": "@everyone",
            "permissions": str(EVERYONE_MAY | CREATE_EVENTS * self.may_create_events),
            "position": 0,
        }
        channels = self.channels.values()
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            "preferred_locale": self.locale,
            "member_count": len(self.members) + 1,
            "roles": [everyone],
            "guild_scheduled_events": list(self.scheduled_events.values()),
            "members": [BOT_MEMBER],
            "channels": [each.payload() for each in channels if not each.parent],
            "threads": [each.payload() for each in channels if each.parent and not each.archived],
        }


class Chat(Guild):
    """A DM with the bot, or else a DM or group DM in which people have installed the app."""

    def __init__(self, discord, *, with_bot):
        super().__init__(discord, "chat", "en-US")
        self.id = 0  # and so on shard 0
        self.has_bot, self.commands_added = with_bot, True
        self.context = 1 if with_bot else 2
        self.channel = Channel(self, "chat", channel_type=DM if with_bot else GROUP_DM)

    def add_channel(self, name=None):
        return self.channel

    def dispatch(self, event, payload, intent=GUILDS):
        return []

    def whereabouts(self, member):
        return {
            "user": member.user_payload,
            "authorizing_integration_owners": {"1": str(member.id)},
            "context": self.context,
        }
