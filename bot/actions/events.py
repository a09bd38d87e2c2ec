"""Creating an event, entering it, and organising it."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.actions.caller import Caller
from bot.actions.champions import Roles
from bot.actions.event_runner import EventRunner
from bot.actions.opening import Threads, require_range
from bot.actions.saved_rules import looked_up
from bot.actions.times import read_time
from bot.base.clock import Clock
from bot.events.live import Decision
from bot.events.registry import Events
from bot.tables.registry import new_table_id
from bot.values.places import NoThread
from engine.errors import Refused
from engine.event import entering, log, planning
from engine.event.state import MOST_ROUNDS, Event, Home, Person, Plan
from engine.shuffle import id_from

MOST_NAME_LETTERS = 60
DEALS = (1, 50)


class EventWishes(NamedTuple):
    game: str
    format: str
    rounds: int | None = None
    deals: int | None = None
    starts: str | None = None
    name: str = ""


def _person(caller: Caller) -> Person:
    return Person(caller.id, caller.member.name)


@dataclass
class EntrantActions:
    events: Events
    clock: Clock

    async def find(self, caller: Caller, event_id: str) -> Event:
        if (event := await self.events.find(caller.guild, event_id)) is None:
            raise Refused("unknown-event")
        return event

    async def join(self, caller: Caller, event: Event) -> Event:
        return await self.events.change(event, entering.join, _person(caller))

    async def leave(self, caller: Caller, event: Event) -> Event:
        return await self.events.change(event, entering.leave, _person(caller))

    async def ask_for(self, caller: Caller, event: Event, partner: Person | None) -> Event:
        if partner is None:
            return await self.events.change(
                event, lambda e, person: entering.wish(e, person, None), _person(caller)
            )
        return await self.events.change(event, entering.wish, _person(caller), partner)

    async def accept(self, caller: Caller, event: Event, asker: int) -> Event:
        return await self.events.change(
            event, lambda e, person: entering.accept(e, person, asker), _person(caller)
        )

    async def ready(self, caller: Caller, event: Event, *, ready: bool) -> Event:
        now = self.clock.now
        return await self.events.change(
            event, lambda e, person: entering.ready(e, person, now(), ready=ready), _person(caller)
        )


@dataclass
class OrganiserActions:
    events: Events
    clock: Clock
    runner: EventRunner
    roles: Roles
    threads: Threads

    async def create(self, caller: Caller, wishes: EventWishes) -> Event:
        require_range("rounds", wishes.rounds, (1, MOST_ROUNDS))
        require_range("deals", wishes.deals, DEALS)
        if len(wishes.name) > MOST_NAME_LETTERS:
            raise Refused("event-name-too-long", most=MOST_NAME_LETTERS)
        place, starts = caller.place, None
        if wishes.starts:
            asked = (wishes.starts, now := self.clock.now(), place.settings.time_zone)
            moment = await asyncio.to_thread(read_time, *asked, place.language)
            # "Now" would end it before anybody could join, so it waits for Begin.
            starts = moment if moment > now + 1 else None
        defaults = place.settings.defaults(wishes.game)
        plan = planning.plan_for(
            *wishes[:4], starts, wishes.name, rules=defaults.rules, clock=defaults.clock
        )
        plan = replace(plan, target_chosen=defaults.target_chosen, minutes=defaults.minutes)
        return await self._open(caller, new_table_id(), plan)

    def why_no_threads(self, event: Event) -> NoThread | None:
        """What would keep the tables from threads, while there is still time to put it right."""
        return self.threads.foresee(event.home)

    async def again(self, caller: Caller, event: Event) -> tuple[Event, bool]:
        """The event that follows a closed one, and whether this press made it."""
        if not event.closing:
            raise Refused("event-still-on")
        event_id = event.id
        while following := await self.events.find(caller.guild, event_id := id_from(event_id)):
            if not following.closing:
                return following, False
        return await self._open(caller, event_id, planning.repeated(event.plan)), True

    async def require_in_charge(self, caller: Caller, event: Event) -> Event:
        """An entrant takes over from an organiser who has left the server."""
        organiser = event.people[event.organiser].member
        if caller.manager or caller.id == organiser:
            return event
        if event.number_of(caller.id) in event.entrants:
            gone = not organiser or not await self.roles.is_member(caller.guild, organiser)
            if gone:
                return await self.events.change(event, entering.take_over, _person(caller))
        raise Refused("event-not-organiser")

    async def begin(self, caller: Caller, event: Event) -> Event:
        """Begin now. Once a check-in is open, only those who have checked in play."""
        await self.require_in_charge(caller, event)
        begin = await self.runner.begin(event, roll_call=event.check_in_at is not None)

        def decide(event: Event) -> list[log.Entry]:
            entering.require_open(event)
            entries = [] if event.begun else list(begin(event))
            if log.Closed("too-few") in entries:
                raise Refused("event-too-few")
            return entries

        return await self.events.change(event, decide)

    async def open_check_in(self, caller: Caller, event: Event) -> Event:
        return await self.act(
            caller, event, lambda e, _: entering.open_check_in(e, self.clock.now())
        )

    async def approve(self, caller: Caller, event: Event) -> Event:
        caller.managed_guild("event-approval-needs-manager")
        return await self.act(caller, event, entering.approve)

    async def replay(self, caller: Caller, event: Event, table: tuple[int, int]) -> Event:
        now, manager = self.clock.now, caller.manager
        return await self.act(
            caller, event, lambda e, by: entering.replay(e, by, table, now(), manager=manager)
        )

    async def adjust(self, caller: Caller, event: Event, option: str, choice: Any) -> Event:
        choice = looked_up(caller, event.plan.game, option, choice)
        return await self.act(caller, event, lambda e, _: planning.adjust(e, option, choice))

    async def decide(
        self, caller: Caller, event: Event, table: tuple[int, int], winners: list[int]
    ) -> Event:
        now = self.clock.now
        return await self.act(
            caller,
            event,
            lambda e, by: entering.decide(e, by, table, winners, now(), manager=caller.manager),
        )

    async def act(self, caller: Caller, event: Event, decide: Decision, *people: Person) -> Event:
        """Do one of `engine.event.entering`'s acts, as the organiser."""
        await self.require_in_charge(caller, event)
        return await self.events.change(event, decide, _person(caller), *people)

    async def _open(self, caller: Caller, event_id: str, plan: Plan) -> Event:
        place = caller.place
        if not place.has_the_bot:
            raise Refused("events-need-the-bot")
        if place.settings.managers_organise:
            caller.managed_guild("events-need-manager")
        place.require_allowed()
        place.require_board()
        pictures = place.bot_may("attach_files")
        home = Home(caller.guild, place.channel, place.parent, place.language, pictures)
        event = Event(
            event_id, home, plan, self.clock.now(), (_person(caller),), approved=caller.manager
        )
        await self.events.create(event)
        return event
