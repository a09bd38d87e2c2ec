"""A server, with its channels and members."""

from tests.wire.channels import EVERYONE_MAY, Channel
from tests.wire.gateway import GUILDS
from tests.wire.ids import BOT_USER, LONG_AGO, new_guild_id
from tests.wire.members import Member

BOT_MEMBER = {"user": BOT_USER, "roles": [], "joined_at": LONG_AGO, "flags": 0}


class Guild:
    def __init__(self, discord, name, locale):
        self.id = new_guild_id()
        self.discord = discord
        self.name = name
        self.locale = locale
        self.channels = {}
        self.members = {}
        self.has_bot = False

    def add_channel(self, name="cards"):
        channel = Channel(self, name)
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

    def payload(self):
        everyone = {
            "id": str(self.id),
            "name": "@everyone",
            "permissions": str(EVERYONE_MAY),
            "position": 0,
        }
        channels = self.channels.values()
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "preferred_locale": self.locale,
            "member_count": len(self.members) + 1,
            "roles": [everyone],
            "members": [BOT_MEMBER],
            "channels": [each.payload() for each in channels if not each.parent],
            "threads": [each.payload() for each in channels if each.parent and not each.archived],
        }
