"""Agreeing on a time at a league's table: offers, ticks, the booking and its check-in."""

from collections import Counter
from collections.abc import Iterator

from engine.errors import Refused
from engine.event import log
from engine.event.formats import format_of
from engine.event.log import Entry, after
from engine.event.readiness import READY_SECONDS, unpinged
from engine.event.state import CHECK_IN_SECONDS, MISSED_AFTER_SECONDS, Event, Fixture

MOST_OFFERS = 5
REMINDER_SECONDS = 60 * 60


def table_of(event: Event, person: int | None) -> int:
    """The table whose time a person may still agree on. Raises Refused."""
    number = event.fixture_of(person)
    if number is None or person not in event.entrants or number not in _unplayed(event):
        raise Refused("booking-no-table")
    return number


def require_in_window(event: Event, time: int, now: float) -> None:
    latest = event.window_ends - READY_SECONDS
    if not now < time <= latest:
        raise Refused("booking-outside", when=f"<t:{int(latest)}:F>")


def propose(event: Event, person: int, time: int, now: float) -> list[Entry]:
    """Offer a time, and ping those who have had no ping from this table within the hour."""
    number = table_of(event, person)
    require_in_window(event, time, now)
    if time in (fixture := event.fixtures[number]).offers:
        return tick(event, person, time, now, able=True)
    if not may_propose(event, fixture, person):
        raise Refused("booking-too-many", most=MOST_OFFERS)
    room = _making_room(event, number) if len(fixture.offers) >= MOST_OFFERS else []
    others = unpinged(fixture, (p for p in event.sitting(fixture) if p != person), now)
    told = log.Proposed(now, number, time, others)
    return _settled(event, [*room, log.Ticked(number, person, time, True), told], now)


def may_propose(event: Event, fixture: Fixture, person: int) -> bool:
    """Whether there is room for a time, as there always is for a side that has none."""
    sides = {event.team_of(each) for able in fixture.offers.values() for each in able}
    return len(fixture.offers) < MOST_OFFERS or event.team_of(person) not in sides


def tick(event: Event, person: int, time: int, now: float, *, able: bool) -> list[Entry]:
    fixture = event.fixtures[number := table_of(event, person)]
    if time not in fixture.offers or time <= now:
        raise Refused("booking-gone")
    # Or taking a tick back would be a way to stay away at no cost.
    if not able and fixture.booking and fixture.booking.closes and fixture.booking.time == time:
        raise Refused("booking-under-way")
    return _settled(event, [log.Ticked(number, person, time, able)], now)


def moments(event: Event) -> Iterator[float]:
    """When `due` will next have something for each table."""
    return (at for number in _unplayed(event) for at, _ in _steps(event, number, 0))


def due(event: Event, now: float) -> list[Entry]:
    """The entries for what has fallen due at any table."""
    entries: list[Entry] = []
    for number in _unplayed(event):
        while step := next((e for at, e in _steps(event, number, now) if at <= now), None):
            entries.append(step)
            event = after(event, [step])
    return entries


def _making_room(event: Event, number: int) -> list[Entry]:
    """Drop a time for a side that has none, which could else be shut out and lose by walkover.

    It is the latest of those that the fewest can make, and nobody's only one.
    """
    offers = event.fixtures[number].offers
    ticks = Counter(each for able in offers.values() for each in able)
    spare = [time for time, able in offers.items() if all(ticks[each] > 1 for each in able)]
    time = min(spare or offers, key=lambda time: (len(offers[time]), -time))
    return [log.Ticked(number, each, time, False) for each in sorted(offers[time])]


def _settled(event: Event, entries: list[Entry], now: float) -> list[Entry]:
    return [*entries, *due(after(event, entries), now)]


def _unplayed(event: Event) -> list[int]:
    if event.closing or not format_of(event).has_windows:
        return []
    return [n for n, each in enumerate(event.fixtures) if not each.how and each.channel is None]


def _steps(event: Event, number: int, now: float) -> Iterator[tuple[float, Entry]]:
    """What is to happen at a table, each with its moment, the weightiest first."""
    fixture = event.fixtures[number]
    booked = fixture.booking
    for time in fixture.offers:
        if booked is None or time != booked.time:
            yield time, log.OfferPassed(number, time)
    if booked is None:
        if agreed := [time for time in fixture.offers if _suits_all(event, fixture, time)]:
            soon = min(agreed) - now <= REMINDER_SECONDS
            yield 0, log.Booked(number, min(agreed), reminded=soon)
    elif booked.closes:
        yield booked.closes, log.Unbooked(number, kept=False)
    elif not _suits_all(event, fixture, booked.time):
        # The second time it goes, or one person's tick on and off would ping the rest at will.
        yield 0, log.Unbooked(number, kept=booked.time not in fixture.cancelled)
    else:
        yield booked.time + MISSED_AFTER_SECONDS, log.Unbooked(number, kept=False)
        closes = max(booked.time, now) + READY_SECONDS
        yield booked.time - CHECK_IN_SECONDS, log.TableCalled(now, number, closes)
        if not booked.reminded:
            yield booked.time - REMINDER_SECONDS, log.BookingReminded(number)


def _suits_all(event: Event, fixture: Fixture, time: int) -> bool:
    form = format_of(event)
    playable = form.is_a_contest(fixture) and not form.empty_sides(fixture)
    return playable and fixture.offers.get(time, frozenset()).issuperset(event.sitting(fixture))
