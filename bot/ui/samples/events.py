"""An event in each format, from its sign-up to its result, and the lines that call players."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.ui.events import organiser, public
from bot.ui.events.entrant import leave_question, my_table
from bot.ui.events.scene import EventScene
from bot.ui.events.standings import standings_page
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages.club import notify_page, tables_page
from bot.ui.pages.help import events_page
from bot.ui.pages.settings import club_page
from bot.ui.table import calls
from bot.ui.table.scene import Scene
from bot.values.choices import ServerSettings
from engine.event import course, entering, log, planning, results
from engine.event.formats import format_of
from engine.event.state import Chore, Event, Home, Person
from engine.table.state import Member, Options, Seat, Table
from engine.table.view import table_view

_EVENTS = (
    ("spades", "night", 37),
    ("hazari", "knockout", 16),
    ("spades", "league", 40),
)


def event_samples(
    display: Display, names: Sequence[str], now: float
) -> Iterator[tuple[str, Message]]:
    for game, format, count in _EVENTS:
        plan = planning.plan_for(game, format, 2, None, now + 3600, names[0], rules={}, clock=None)
        people = tuple(Person(n + 1, names[n % len(names)]) for n in range(count))
        event = Event("sample", Home(1, 1, pictures=True), plan, now, people)
        for name, message in _from_start_to_end(event, display, now):
            yield f"{format}-{name}", message
    yield from _calls(display, names, now)


def _from_start_to_end(event: Event, display: Display, now: float) -> Iterator[tuple[str, Message]]:
    def screens(stage: str) -> Iterator[tuple[str, Message]]:
        yield stage, public.event_message(EventScene(event, display))
        yield f"{stage}-entrant", my_table(EventScene(event, display), 1)

    event = log.after(event, map(log.Joined, range(len(event.people))))
    yield from screens("sign-up")
    yield "plan", organiser.plan_page(EventScene(event, display))
    yield "begin-question", organiser.begin_question(EventScene(event, display))
    event = log.after(event, [log.CheckInOpened(now)])
    yield "begin-question-at-check-in", organiser.begin_question(EventScene(event, display))
    yield "check-in", public.ping(EventScene(event, display), event.chores[0])
    event = log.after(event, course.begin(event, {}, Random(1), roll_call=False))
    while not (
        event := log.after(event, course.perform(event, course.Duty(0, "round"), now))
    ).closing:
        if len(event.rounds) == 2:
            yield from screens("round")
            if format_of(event).drop_in:
                event = log.after(
                    event, [log.Placed(0, 2, event.seating(event.fixtures[0])), log.Opened(0)]
                )
                yield from _organising(EventScene(event, display))
        for number, fixture in enumerate(event.fixtures):
            won = results.awarded(event, number, fixture.rivals[:1], "played", now)
            event = log.after(event, [log.Placed(number, 2, event.seating(fixture)), won])
        event = log.after(event, entering.drop(event, 0, len(event.rounds)))
    event = log.after(event, [log.Crowned("forbidden")])
    yield from screens("result")
    yield "standings", standings_page(EventScene(event, display), 1)


def _organising(scene: EventScene) -> Iterator[tuple[str, Message]]:
    yield "table-ping", public.ping(scene, scene.event.chores[-1])
    yield "partner-request", public.partner_request(scene, 0, 1)
    if notice := organiser.creation_notice(scene, "UTC", "may-not-write"):
        yield "created", notice
    yield "organise", organiser.organiser_page(scene)
    yield "person", organiser.person_page(scene, 1)
    yield "table", organiser.table_page(scene, 0)
    yield "leave-question", leave_question(scene)
    yield "end-question", organiser.end_question(scene, 1)
    yield "approve", organiser.organiser_page(scene, may_approve=True)
    yield "partners", public.partners(scene, 0, 1)
    yield "letting-in", public.letting_in(scene, 1)
    for kind in ("missed", "partner-left", "ready"):
        yield f"{kind}-ping", public.ping(scene, Chore(kind, (0,)))


def _calls(display: Display, names: Sequence[str], now: float) -> Iterator[tuple[str, Message]]:
    words, seats = display.words, (Seat(Member(1, names[0])), Seat(), Seat(), Seat())
    table = Table("sample", "spades", 1, 1, Options({"target": 500}, 30), "", seats=seats)
    scene = Scene(table_view(table, None), display)
    yield "call", calls.call(scene, (), 1, "silent")
    yield "invitation", calls.invitation(scene, names[0], ())
    yield "table-full", calls.table_is_full(scene, ())
    yield "thread-closed", calls.thread_result(scene, 1)
    yield "notify", notify_page(words, on=True, until=int(now) + 3600)
    yield "tables", tables_page(words, [(scene, "https://discord.com/channels/1/1")], [], 1)
    yield "help-events", events_page(words)
    yield (
        "settings-club",
        club_page(
            ServerSettings(),
            words,
            "https://discord.com/oauth2/authorize",
            "forbidden",
            "silent",
            "https://discord.com/oauth2/authorize",
        ),
    )
