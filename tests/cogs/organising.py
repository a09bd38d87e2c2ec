"""An event in the simulated server, run by clicks."""


class Night:
    def __init__(self, room, organiser):
        self.room, self.organiser, self.people = room, organiser, []

    @classmethod
    async def create(cls, room, game, format, people, manager=False, **options):
        night = cls(room, room.person("Olu", manage_guild=manager))
        night.message_id = (
            await night.organiser.command("event create", game=game, format=format, **options)
        ).id
        night.id = night.message.controls["join"]["custom_id"].split(":")[1]
        for number in range(people):
            night.people.append(room.person(f"Player{number + 1}"))
            await night.press(night.people[-1], "join")
        return night

    @property
    def message(self):
        return next(each for each in self.organiser.screens if each.id == self.message_id)

    async def event(self):
        return await self.room.bot.events.find(self.room.guild.id, self.id)

    async def press(self, person, action):
        return await person.press(action, self.message)

    def pings(self, person):
        channels = self.room.env.backend.messages.values()
        mention = f"<@{person.id}>"
        found = (m for each in channels for m in each.values() if mention in (m.content or ""))
        return sorted(found, key=lambda message: message.id)

    async def tables(self):
        """The people at each table that is being played, looking at its channel."""
        event, by_id = await self.event(), {person.id: person for person in self.people}
        return [
            [
                self._at(by_id[event.people[p].member], each.channel)
                for p in each.seated
                if p is not None
            ]
            for each in event.fixtures
            if each.opened and not each.how
        ]

    async def play_round(self, absent=()):
        for people in await self.tables():
            here = [person for person in people if person.id not in {each.id for each in absent}]
            for person in here:
                await person.press("hand")
            while "table" not in here[0].panel.actions:
                if not any([await person.move() for person in here]):
                    await self.room.wait(100)

    async def concede_round(self):
        """At each table the second side gives up."""
        for people in await self.tables():
            for person in people[::2]:
                await person.press("hand")
            await self.concede(people[1::2])

    async def concede(self, people):
        for person in people:
            await person.press("hand")
        for person in people:
            await person.command("spades stop")
            await person.press(next(a for a in person.screens[-1].actions if "confirm" in a))

    def _at(self, person, channel):
        return person.at(
            next(c for c in (self.room.channel, *self.room.channel.threads) if c.id == channel)
        )
