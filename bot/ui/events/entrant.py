"""My table: where one person stands in an event, and the one thing for them to press."""

from typing import TypeAlias

from bot.ui.events.layouts import layout_of
from bot.ui.events.public import closing_line, progress_line, winners_line
from bot.ui.events.scene import EventScene
from bot.ui.kit.components import (
    BUTTONS_IN_A_ROW,
    Accent,
    Component,
    Message,
    card,
    confirmation,
    dotted,
    rows,
    small,
    text,
)
from bot.ui.kit.controls import Style, button, link_button, picker
from bot.ui.kit.figures import full_time, relative_time
from bot.ui.kit.ids import table_id
from bot.values.places import address_of
from engine.event import booking, entering, readiness
from engine.event.state import Fixture

_Body: TypeAlias = tuple[list[str], list[Component]]
_MOST_OFFERS = 4
_MOST_TIMES_IN_FULL = 2
"""With more on offer, the page fits a phone only without names and explanations."""


def my_table(scene: EventScene, member: int) -> Message:
    event = scene.event
    team = event.team_of(person := event.number_of(member))
    if event.closing:
        lines, controls = _afterwards(scene, person)
    elif unfinished := [table for table, people in event.plays_on.items() if person in people]:
        key = "event-your-match-plays-on" if scene.format.rated else "unrated-your-match-plays-on"
        lines = [scene.words(key)]
        hand = button(scene.words("button-hand"), table_id(unfinished[0], 0, "hand"), Style.BLUE)
        controls = rows([hand])
    elif team in scene.format.teams_out():
        lines = [
            scene.words("event-knocked-out"),
            layout_of(scene).own_place(team),
            progress_line(scene),
        ]
        controls = rows([scene.button("button-standings", "standings:1")])
    elif person is None or person not in event.entrants:
        playing = person is not None and _is_playing(scene, person)
        lines, controls = _in_a_round(scene, person or 0) if playing else ([], [])
        if reason := entering.kept_out(event, member):
            lines.append(scene.words(f"refused-{reason}"))
        else:
            lines.append(
                scene.words("event-you-are-not-in" if team is None else "event-you-are-out")
            )
            controls += rows([scene.button("button-join", "join", Style.GREEN)])
    elif not event.begun:
        lines, controls = _signed_up(scene, person)
    else:
        lines, controls = _in_a_round(scene, person)
    return card(Accent.FELT, text(f"### {scene.title}", *lines), *controls)


def leave_question(scene: EventScene) -> Message:
    stay = scene.button("button-stay", "table")
    leave = scene.button("button-leave", "leave:confirm", Style.RED)
    return confirmation(text(scene.words("event-leave-question")), leave, stay)


def pings_notice(scene: EventScene, *, hushed: bool) -> Message:
    line = scene.words("event-pings-off" if hushed else "event-pings-on", event=scene.title)
    undo = ("button-ping-me", "hush:off") if hushed else ("button-stop-calls", "hush:on")
    return card(Accent.QUIET, text(line), *rows([scene.button(*undo)]))


def _is_playing(scene: EventScene, person: int) -> bool:
    return any(person in fixture.seated and not fixture.how for fixture in scene.event.fixtures)


def _signed_up(scene: EventScene, person: int) -> _Body:
    event, words = scene.event, scene.words
    if event.check_in_at is not None and person not in event.checked_in:
        check_in = scene.button("button-check-in", "join", Style.GREEN)
        return [words("event-check-in-now")], rows([check_in])
    checks_in = scene.plan.starts is not None and event.check_in_at is None
    lines = [words("event-you-check-in-later" if checks_in else "event-you-are-in")]
    if not scene.format.in_pairs:
        return lines, []
    if (partner := event.partner_of(person)) is not None:
        lines.append(words("event-your-partner", name=scene.name(partner)))
    elif (wanted := event.wishes.get(person)) is not None:
        lines.append(words("event-partner-awaited", name=scene.name(wanted)))
    else:
        lines.append(words("event-partner-by-lot"))
    askers = [who for who, whom in event.wishes.items() if whom == person and who != partner]
    offers = [
        button(
            words("event-pair-with", name=event.people[who].name[:32]),
            scene.id(f"accept:{who}"),
            Style.GREEN,
        )
        for who in askers[:_MOST_OFFERS]
    ]
    return lines, [*rows(offers), picker("user", scene.id("partner"), words("menu-partner"), (), 1)]


def _in_a_round(scene: EventScene, person: int) -> _Body:
    event, words = scene.event, scene.words
    number, team = event.fixture_of(person), event.team_of(person)
    scores = rows([scene.button("button-standings", "standings:1")])
    wait = small(words("event-wait" if scene.format.may_play_again(person) else "event-no-more"))
    if number is None or (fixture := event.fixtures[number]).how:
        bye = words("event-your-bye") if event.rounds and team in event.rounds[-1].byes else ""
        return [progress_line(scene), bye, layout_of(scene).own_place(team), wait], scores
    lines = [f"**{scene.round}** · {words('event-table', number=number + 1)}", scene.match(fixture)]
    if fixture.opened and person not in fixture.seated:
        old = scene.names(p for p in fixture.playing_for(team) if event.team_of(p) != team)
        seat = words("event-replaced-has-seat" if old else "event-computer-has-seat", name=old)
        return [*lines, seat, wait], scores
    if fixture.opened:
        hand = button(words("button-hand"), table_id(event.table_id(number), 0, "hand"), Style.BLUE)
        if fixture.channel == event.home.channel:
            return lines, rows([hand])
        link = address_of(event.home.guild, fixture.channel or 0)
        return lines, rows([hand, link_button(words("button-go-to-thread"), link)])
    awaited = event.awaited(fixture)
    if not scene.format.has_windows or fixture.channel is not None:
        return [*lines, words("event-table-opening")], []
    booked, called = fixture.booking, bool(fixture.booking and fixture.booking.closes)
    if booked:
        date, when = full_time(booked.time), relative_time(booked.time)
        lines.append(words("booking-called" if called else "booking-made", date=date, when=when))
    else:
        brief = len(fixture.offers) > _MOST_TIMES_IN_FULL or (fixture.offers and fixture.ready)
        key = "event-window" if brief else "event-ready-means-now"
        how = words(key, when=relative_time(event.window_ends))
        lines.append(small(how) if fixture.offers else how)
    waited_for = awaited and (called or fixture.ready)
    lines.append(small(words("event-awaited", names=scene.names(awaited))) if waited_for else "")
    if missing := ", ".join(map(scene.team, scene.format.empty_sides(fixture))):
        lines.append(small(words("event-side-awaited", names=missing)))
    times, ticks = ([], []) if called else _offers(scene, fixture, person)
    if person not in awaited:
        when = relative_time(readiness.lapses_at(fixture, person))
        lines.append(words("event-you-are-ready", when=when))
        ready = scene.button("button-not-ready", "ready:off")
    elif called:
        ready = scene.button("button-check-in", "ready", Style.GREEN)
    else:
        ready = scene.button("button-ready", "ready", Style.GREY if fixture.offers else Style.GREEN)
    room = not booked and booking.may_propose(event, fixture, person)
    propose = [scene.button("button-propose", "when:propose")] if room else []
    if len(ticks) > BUTTONS_IN_A_ROW:
        return [*lines, *times], rows([*ticks, *propose, ready])
    return [*lines, *times], [*rows(ticks), *rows([*propose, ready])]


def _offers(scene: EventScene, fixture: Fixture, person: int) -> _Body:
    """The times on offer, each with who or how many can make it, and a button to tick each."""
    words = scene.words
    if fixture.booking:
        return [], [scene.button("button-cannot-make-it", f"tick:{fixture.booking.time}:off")]
    brief, how = len(fixture.offers) > _MOST_TIMES_IN_FULL, words("booking-tick")
    explained = fixture.offers and person not in fixture.ready
    lines, ticks = [small(how) if brief else how] if explained else [], []
    for number, (time, able) in enumerate(fixture.offers.items(), 1):
        date = f"`{number}` {full_time(time)}"
        if brief:
            lines.append(small(dotted((date, words("booking-ticks", count=len(able))))))
        else:
            lines += [date, small(words("booking-able", names=scene.names(sorted(able))))]
        mark, to, style = ("✓", "off", Style.GREEN) if person in able else ("☐", "on", Style.BLUE)
        ticks.append(button(f"{mark} {number}", scene.id(f"tick:{time}:{to}"), style))
    return lines, ticks


def _afterwards(scene: EventScene, person: int | None) -> _Body:
    event = scene.event
    closed = winners_line(scene) or closing_line(scene)
    buttons = [scene.button("button-standings", "standings:1")] if event.rounds else []
    return [closed, layout_of(scene).own_place(event.team_of(person))], rows(buttons)
