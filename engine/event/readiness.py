"""Ready, at a league's table. It means "now", so it lapses."""

from collections.abc import Iterable, Iterator

from engine.event.log import Beckoned, Entry, Readied, ReadyLapsed, after
from engine.event.state import Event, Fixture

READY_SECONDS = 15 * 60
_BETWEEN_PINGS_SECONDS = 60 * 60


def lapses_at(fixture: Fixture, person: int) -> float:
    """A Ready that is a check-in counts from the booked time, if that is later."""
    booked = fixture.booking.time if fixture.booking and fixture.booking.closes else 0
    return max(fixture.ready_at[person], booked) + READY_SECONDS


def unpinged(fixture: Fixture, people: Iterable[int], now: float) -> tuple[int, ...]:
    """Those of the people whom this table has not pinged within the hour."""
    lately = {p for p, at in fixture.pinged_at.items() if now < at + _BETWEEN_PINGS_SECONDS}
    return tuple(person for person in people if person not in lately)


def standing(event: Event) -> Iterator[tuple[float, ReadyLapsed]]:
    """Each Ready at a table that is yet to open: when it runs out, and the entry for that."""
    for number, fixture in enumerate(() if event.closing else event.fixtures):
        if not fixture.how and fixture.channel is None:
            for person in sorted(fixture.ready):
                yield lapses_at(fixture, person), ReadyLapsed(number, person)


def lapses(event: Event, now: float) -> list[Entry]:
    return [lapse for at, lapse in standing(event) if at <= now]


def declare(event: Event, number: int, person: int, now: float) -> list[Entry]:
    """A Ready, and a ping for those awaited who have had none within the hour."""
    entries = [*lapses(event, now), Readied(number, person, at=now)]
    event = after(event, entries)
    fixture = event.fixtures[number]
    due = unpinged(fixture, event.awaited(fixture), now)
    return [*entries, Beckoned(now, number, due)] if due else entries
