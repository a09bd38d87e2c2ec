"""A person in a server. Each action returns its `Interaction`, answered or failed."""

from tests.wire import components as kind
from tests.wire.channels import EVERYONE_MAY, permission_bits
from tests.wire.gateway import GUILD_MEMBERS
from tests.wire.ids import LONG_AGO, new_id
from tests.wire.mentions import INTERACTION_DEFAULT
from tests.wire.slash import NotPossible, command_data


class Member:
    def __init__(self, guild, name, permissions, locale):
        self.id = new_id()
        self.guild = guild
        self.name = name
        self.locale = locale
        self.permissions = EVERYONE_MAY | permission_bits(permissions)
        self.user_payload = {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": name,
            "discriminator": "0",
            "avatar": None,
        }

    def __repr__(self):
        return f"<Member {self.name!r}>"

    @property
    def present(self):
        return self.id in self.guild.members

    def sees(self, channel):
        """The public messages and this member's ephemeral ones, oldest first."""
        return sorted([*channel.messages, *self.ephemerals(channel)], key=lambda each: each.id)

    def ephemerals(self, channel):
        return sorted(channel.last_written_first(self), key=lambda each: each.id)

    def find(self, channel, action):
        """The newest visible (message, custom_id) with a table action, like "join" or "bid:3"."""
        for message in reversed(self.sees(channel)):
            for custom_id in message.enabled_ids:
                if f"{custom_id.split(':', 3)[-1]}:".startswith(f"{action}:"):
                    return message, custom_id
        return None

    async def slash(self, channel, command, /, **options):
        discord = self.guild.discord
        name, *subcommands = command.split()
        # A bot may sync its commands after it has connected.
        definition = await discord.until(lambda: discord.commands.get(name))
        if self.guild.context not in (definition.get("contexts") or (0, 1)):
            raise NotPossible(f"/{name} is not offered here")
        return await self._interact(
            channel, command, command_data(definition, subcommands, options)
        )

    async def click(self, message, custom_id):
        self._require_usable(message, custom_id)
        return await self.press_raw(message.channel, custom_id, message=message)

    async def tap(self, channel, action, within=10):
        """Waits until `find` has a button for the action, and clicks it."""
        return await self.click(*await channel.until(lambda: self.find(channel, action), within))

    async def select(self, message, custom_id, *values):
        menu = self._require_usable(message, custom_id)
        if not set(values) <= {option["value"] for option in menu.get("options", ())}:
            raise NotPossible(f"{custom_id} does not offer {values}")
        return await self.press_raw(message.channel, custom_id, message=message, values=values)

    async def press_raw(self, channel, custom_id, *, message=None, values=None):
        """Sends any id, forged or stale. With no message, it comes from an old panel."""
        if message is None:
            old_panel = {
                "flags": kind.COMPONENTS_V2,
                "components": [{"type": kind.TEXT, "content": "An old panel"}],
            }
            message = channel.post(old_panel, (), INTERACTION_DEFAULT, viewer=self)
        data = {"custom_id": custom_id, "component_type": kind.BUTTON}
        if values is not None:
            data |= {"component_type": kind.STRING_SELECT, "values": values}
        return await self._interact(channel, custom_id, data, message)

    def restart_client(self):
        """Every ephemeral message vanishes."""
        for channel in self.guild.channels.values():
            for message in self.ephemerals(channel):
                channel.dismiss(message)

    def leave(self):
        """Only a bot with the privileged members intent hears of it."""
        self.restart_client()
        del self.guild.members[self.id]
        payload = {"guild_id": str(self.guild.id), "user": self.user_payload}
        self.guild.dispatch("GUILD_MEMBER_REMOVE", payload, GUILD_MEMBERS)

    def payload(self):
        return {
            "user": self.user_payload,
            "roles": (),
            "joined_at": LONG_AGO,
            "flags": 0,
            "permissions": str(self.permissions),
        }

    def _require_usable(self, message, custom_id):
        if message.deleted or message.dismissed or message.viewer not in (None, self):
            raise NotPossible(f"{self!r} cannot see {message!r}")
        if custom_id not in message.enabled_ids:
            raise NotPossible(f"{custom_id} is missing or disabled in {message!r}")
        return message.controls[custom_id]

    async def _interact(self, channel, label, data, source=None):
        if channel.deleted or self.id not in channel.guild.members:
            raise NotPossible(f"{self!r} cannot reach #{channel.name}")
        return await self.guild.discord.interactions.send(self, channel, label, data, source)
