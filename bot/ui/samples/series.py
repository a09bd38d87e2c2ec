"""A series from its creation to its final, and a league's table agreeing on a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from bot.ui.events import organiser, public, scheduling, series
from bot.ui.events.entrant import my_table, pings_notice
from bot.ui.events.scene import EventScene
from bot.ui.events.series import SeriesScene
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from engine.event import booking, course, entering, log, planning
from engine.event.dates import Schedule
from engine.event.series.state import Result, Series
from engine.event.state import Chore, Edition, Event, Home, Person

_ZONE = "America/New_York"


def series_samples(
    display: Display, names: Sequence[str], now: float
) -> Iterator[tuple[str, Message]]:
    starts = int(now) + 86400
    plan = planning.plan_for("spades", "league", 2, None, starts, names[0], rules={}, clock=None)
    people = tuple(Person(n + 1, names[n % len(names)]) for n in range(20))
    edition = Edition("sample", Schedule("weekly", starts, _ZONE), starts, 4, 13)
    event = Event("sample", Home(1, 1), plan, now, people, edition=edition)
    event = log.after(event, map(log.Joined, range(4)))
    for name, message in (*_organising(EventScene(event, display)), *_table(event, display)):
        yield f"series-{name}", message
    for name, message in _booking(replace(event, edition=None), display, now):
        yield f"booking-{name}", message


def _organising(scene: EventScene) -> Iterator[tuple[str, Message]]:
    yield "sign-up", public.event_message(scene)
    if notice := organiser.creation_notice(scene, _ZONE, None):
        yield "created", notice
    yield "organise", organiser.organiser_page(scene)
    yield "page", scheduling.series_page(scene)
    yield "skip-question", scheduling.skip_question(scene)
    yield "end-question", scheduling.end_question(scene, [scene.name(0)])
    starts = scene.plan.starts or 0
    choices = [scheduling.Choice(starts + n * 43200, _ZONE, "weekly", f"move:{n}") for n in (0, 1)]
    yield "time-question", scheduling.time_question(scene, "move-all", choices)
    yield "moved-ping", public.ping(scene, Chore("moved", (0,), time=int(starts)))


def _table(event: Event, display: Display) -> Iterator[tuple[str, Message]]:
    points = {person: 1 + person * 7 % 20 for person in range(len(event.people))}
    results = (Result(event.created, points),) * 3
    if event.edition is None:
        return
    running = Series("sample", event.home, event.id, event.plan, event.edition)
    scene = SeriesScene(replace(running, people=event.people, results=results), display.words)
    yield "table", series.series_message(scene)
    yield "standings", series.table_page(scene, 1)
    yield "reminder", series.reminder(scene, (1, 2))
    yield "pings", series.pings_notice(scene, muted=True)
    over = replace(scene.series, ending="finished", champions=(17,), crowning="given")
    yield "champion", series.announcement(SeriesScene(over, display.words))
    yield "gone", series.farewell(SeriesScene(replace(scene.series, ending="gone"), display.words))


def _booking(event: Event, display: Display, now: float) -> Iterator[tuple[str, Message]]:
    event = log.after(event, course.begin(event, {}, Random(1), roll_call=False))
    event = log.after(event, course.perform(event, course.Duty(0, "round"), now))
    times = [int(now) + day * 86400 for day in range(1, booking.MOST_OFFERS + 1)]
    crowded = event
    for time in times:
        crowded = log.after(crowded, booking.propose(crowded, 0, time, now))
    [rival, *_] = (
        p for p in event.sitting(event.fixtures[0]) if event.team_of(p) != event.team_of(0)
    )
    yield "offers-of-one-side", my_table(EventScene(crowded, display), event.people[rival].member)
    for count, time in enumerate(times, 1):
        for person in (0, 1, 2):
            event = log.after(event, booking.propose(event, person, time, now))
        if count in (2, booking.MOST_OFFERS):
            yield f"offers-{count}", my_table(EventScene(event, display), 4)
    ready = log.after(event, entering.ready(event, 0, now, ready=True))
    yield "offers-and-ready", my_table(EventScene(ready, display), 1)
    event = log.after(event, booking.tick(event, 3, times[0], now, able=True))
    yield "made", my_table(scene := EventScene(event, display), 1)
    yield "pings", pings_notice(scene, hushed=True)
    for kind in ("proposed", "booked", "booked-soon", "booked-now", "unbooked"):
        yield f"{kind}-ping", public.ping(scene, Chore(kind, (0,), time=times[0]))
