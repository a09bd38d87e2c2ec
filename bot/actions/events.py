"""Creating an event, entering it, and organising it."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.actions.caller import Caller
from bot.actions.event_runner import EventRunner
from bot.actions.opening import Threads, require_range
from bot.actions.saved_rules import looked_up
from bot.actions.starts import Start, read_start, read_starts, require_near, zone_for
from bot.base.clock import Clock
from bot.events.live import Decision
from bot.events.registry import Events
from bot.events.series import AllSeries
from bot.tables.registry import new_table_id
from bot.values.places import NoThread
from engine.errors import Refused
from engine.event import booking, entering, log, planning
from engine.event.dates import Repeat, Schedule
from engine.event.state import MOST_ROUNDS, Edition, Event, Home, Person, Plan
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
    repeat: Repeat | None = None


def _require_short(name: str) -> None:
    if len(name) > MOST_NAME_LETTERS:
        raise Refused("event-name-too-long", most=MOST_NAME_LETTERS)


def person_of(caller: Caller) -> Person:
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
        return await self.events.change(event, entering.join, person_of(caller))

    async def leave(self, caller: Caller, event: Event) -> Event:
        return await self.events.change(event, entering.leave, person_of(caller))

    async def ask_for(self, caller: Caller, event: Event, partner: Person | None) -> Event:
        if partner is None:
            return await self.events.change(
                event, lambda e, person: entering.wish(e, person, None), person_of(caller)
            )
        return await self.events.change(event, entering.wish, person_of(caller), partner)

    async def accept(self, caller: Caller, event: Event, asker: int) -> Event:
        return await self.events.change(
            event, lambda e, person: entering.accept(e, person, asker), person_of(caller)
        )

    async def ready(self, caller: Caller, event: Event, *, ready: bool) -> Event:
        now = self.clock.now
        return await self.events.change(
            event,
            lambda e, person: entering.ready(e, person, now(), ready=ready),
            person_of(caller),
        )

    async def hush(self, caller: Caller, event: Event, *, hushed: bool) -> None:
        if not event.closing:
            await self.events.change(
                event, lambda e, person: entering.hush(e, person, hushed=hushed), person_of(caller)
            )

    async def read(
        self, caller: Caller, event: Event, text: str, *, repeating: bool
    ) -> list[Start]:
        """What a time that was typed for an event could mean."""
        place, edition = caller.place, event.edition
        asked = (text, self.clock.now(), zone_for(event, place.settings.time_zone), place.language)
        monthly = repeating and edition is not None and edition.schedule.repeat == "monthly"
        found = await asyncio.to_thread(read_starts, *asked, monthly=monthly)
        if not repeating and any(each.repeat for each in found):
            raise Refused("time-unread")
        return found

    def require_in_window(self, event: Event, time: float) -> None:
        booking.require_in_window(event, int(time), self.clock.now())

    async def propose(self, caller: Caller, event: Event, time: int) -> Event:
        now = self.clock.now
        return await self.events.change(
            event, lambda e, person: booking.propose(e, person, time, now()), person_of(caller)
        )

    async def tick(self, caller: Caller, event: Event, time: int, *, able: bool) -> Event:
        now = self.clock.now
        return await self.events.change(
            event, lambda e, p: booking.tick(e, p, time, now(), able=able), person_of(caller)
        )


@dataclass
class OrganiserActions:
    events: Events
    series: AllSeries
    clock: Clock
    runner: EventRunner
    threads: Threads

    async def create(self, caller: Caller, wishes: EventWishes) -> Event:
        require_range("rounds", wishes.rounds, (1, MOST_ROUNDS))
        require_range("deals", wishes.deals, DEALS)
        _require_short(wishes.name)
        place, starts, schedule = caller.place, None, None
        if wishes.starts:
            asked = (wishes.starts, now := self.clock.now(), place.settings.time_zone)
            monthly = wishes.repeat == "monthly"
            start = await asyncio.to_thread(read_start, *asked, place.language, monthly=monthly)
            # "Now" would end it before anybody could join, so it waits for Begin.
            starts = start.moment if start.moment > now + 1 else None
            schedule = start.schedule(wishes.repeat, place.settings.time_zone)
        if (wishes.repeat or schedule) and starts is None:
            raise Refused("series-needs-start")
        defaults = place.settings.defaults(wishes.game)
        plan = planning.plan_for(
            *wishes[:4], starts, wishes.name, rules=defaults.rules, clock=defaults.clock
        )
        plan = replace(plan, target_chosen=defaults.target_chosen, minutes=defaults.minutes)
        return await self._open(caller, new_table_id(), plan, schedule)

    def why_no_threads(self, event: Event) -> NoThread | None:
        """What would keep the tables from threads, while there is still time to put it right."""
        return self.threads.foresee(event.home)

    async def again(self, caller: Caller, event: Event) -> tuple[Event, bool]:
        """The event that follows a closed one, and whether this press made it."""
        if not event.closing:
            raise Refused("event-still-on")
        series = event.edition and await self.series.find(caller.guild, event.edition.series)
        if series and not series.ending:
            return await self.events.find(caller.guild, series.current) or event, False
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
        entered = event.number_of(caller.id) in event.entrants
        if entered and await self.runner.has_left(caller.guild, organiser):
            return await self.events.change(event, entering.take_over, person_of(caller))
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

    async def move(self, caller: Caller, event: Event, starts: float) -> Event:
        require_near(starts, (now := self.clock.now)())
        return await self.act(caller, event, lambda e, by: planning.move(e, by, starts, now()))

    async def rename(self, caller: Caller, event: Event, name: str) -> Event:
        _require_short(name)
        return await self.act(caller, event, lambda e, by: planning.rename(e, by, name))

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
        return await self.events.change(event, decide, person_of(caller), *people)

    async def _open(
        self, caller: Caller, event_id: str, plan: Plan, schedule: Schedule | None = None
    ) -> Event:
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
            event_id, home, plan, self.clock.now(), (person_of(caller),), approved=caller.manager
        )
        edition = Edition(new_table_id(), schedule, schedule.first) if schedule else None
        return await self.series.create(replace(event, edition=edition))
