"""What everybody sees of an event: its one message, and its pings."""

from collections.abc import Iterator

from bot.ui.events.layouts import TOP, layout_of
from bot.ui.events.scene import EventScene, place_in_series
from bot.ui.kit.components import (
    Accent,
    Component,
    Message,
    card,
    dotted,
    rows,
    sentence,
    small,
    text,
)
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import full_time, relative_time
from bot.ui.kit.house_rules import house_rule_names
from bot.ui.kit.ids import page_id, table_id
from bot.ui.kit.names import title_of
from engine.event import course
from engine.event.log import STOPPABLE
from engine.event.state import Chore, Note

_NOTES_SHOWN, _MOST_IN_A_NOTE = 3, 8


def event_message(scene: EventScene) -> Message:
    """An event's one message: in turn the sign-up, the live standings and the result."""
    event, button, layout = scene.event, scene.button, layout_of(scene)
    mine, table = button("button-my-table", "table"), button("button-standings", "standings:1")
    join, leave = button("button-join", "join"), button("button-leave", "leave")
    organise = button("button-organise", "organise")
    if event.closing:
        state = list(_result(scene))
        buttons = [
            [button("button-again", "again", Style.GREEN), mine],
            [table] * bool(event.rounds),
        ]
    elif event.begun:
        state = [progress_line(scene), layout.byes()]
        buttons = [[button("button-my-table", "table", Style.BLUE), join, leave], [table, organise]]
    else:
        state = list(_sign_up(scene))
        key = "button-join" if event.check_in_at is None else "button-check-in"
        buttons = [
            [button(key, "join", Style.GREEN), leave, mine],
            [button("button-begin", "begin"), organise, *series_table(scene)],
        ]
    in_series = place_in_series(scene.words, event.edition) if event.edition else ""
    return card(
        Accent.QUIET if event.closing else Accent.FELT,
        text(f"### {scene.title}", small(in_series), small(_terms(scene))),
        text(*state),
        *(layout.summary() if event.rounds else ()),
        text(*(small(note_line(scene, note)) for note in event.notes[-_NOTES_SHOWN:])),
        *(row for each in buttons for row in rows(each)),
    )


def series_table(scene: EventScene) -> list[Component]:
    """The way to the table of its series, once that has a result."""
    if (edition := scene.event.edition) is None or edition.number == 1:
        return []
    return [button(scene.words("button-series-table"), page_id("series", edition.series, 1))]


def progress_line(scene: EventScene) -> str:
    event, words = scene.event, scene.words
    if not event.rounds:
        return words("event-seating")
    if event.rounds[-1].over and event.plays_on:
        return f"**{scene.round}**\n{words('event-waits-for-match')}"
    if event.rounds[-1].over:
        when = relative_time(course.next_round_at(event, scene.pace))
        return f"**{scene.round}**\n{words('event-next-round', when=when)}"
    done = sum(bool(fixture.how) for fixture in event.fixtures)
    line = f"**{scene.round}**\n{words('event-tables-done', done=done, total=len(event.fixtures))}"
    if scene.format.has_windows:
        line += "\n" + words("event-window", when=relative_time(event.window_ends))
    return line


def lives_name(scene: EventScene, lives: int) -> str:
    if scene.plan.partners:
        return scene.words("choice-one-life" if lives == 1 else "choice-two-lives")
    return scene.words("choice-top-two" if lives == 1 else "choice-top-two-twice")


def winners_line(scene: EventScene) -> str:
    event, names, count = scene.event, [], 0
    for team in filter(event.titled, event.winners[:TOP]):
        whole = len(event.titled(team)) == len(event.teams[team])
        names.append(scene.team(team) if whole else scene.names(event.titled(team)))
        count += 1 + (whole and scene.format.in_pairs)
    if names:
        return "**" + scene.words("event-winners", names=", ".join(names), count=count) + "**"
    first = ", ".join(map(scene.team, filter(event.kept, event.winners[:TOP])))
    return scene.words("event-first-unplayed", names=first) if first else ""


def closing_line(scene: EventScene) -> str:
    unplayed = scene.event.closing == "ended" and not scene.event.begun
    return scene.words(f"event-closed-{'cancelled' if unplayed else scene.event.closing}")


def note_line(scene: EventScene, note: Note) -> str:
    named = [*map(scene.name, note.people[:3]), "", "", ""]
    unrated = note.kind == "plays-on" and not scene.format.rated
    line = scene.words(
        "unrated-note-plays-on" if unrated else f"event-note-{note.kind}",
        by=named[0],
        name=named[1],
        other=named[2],
        names=scene.names(note.people, _MOST_IN_A_NOTE),
        table=(note.table or 0) + 1,
        why=scene.words(f"no-thread-{note.why or 'refused'}") if note.kind == "no-threads" else "",
    )
    return dotted((scene.words("event-round", number=note.round) if note.round else "", line))


def ping(scene: EventScene, chore: Chore) -> Message:
    event, words = scene.event, scene.words
    if chore.kind == "request":
        return partner_request(scene, *chore.people)
    members = tuple(filter(None, (event.people[person].member for person in chore.people)))
    mentions = " ".join(f"<@{member}>" for member in members)
    more = [scene.button("button-stop-calls", "hush:on")] if chore.kind in STOPPABLE else []
    if chore.time:
        date, when = full_time(chore.time), relative_time(chore.time)
        line = words(f"event-ping-{chore.kind}", event=scene.title, date=date, when=when)
        press = _about_a_time(scene, chore)
    elif chore.kind == "missed":
        line = words("event-ping-missed", event=scene.title)
        press = scene.button("button-begin", "begin")
    elif chore.kind == "ready":
        line = words("event-ping-ready", event=scene.title)
        press = scene.button("button-ready", "ready", Style.GREEN)
    elif chore.kind in ("off", "partner-left", "final"):
        line = words(f"event-ping-{chore.kind}", event=scene.title)
        press = scene.button("button-my-table", "table")
    elif chore.kind == "table":
        line = words("event-ping-table", event=scene.title, round=scene.round)
        press = button(words("button-hand"), table_id(chore.table, 0, "hand"), Style.BLUE)
    elif chore.kind == "check-in":
        when = relative_time(course.start_at(event))
        line = words("event-ping-check-in", event=scene.title, when=when)
        press = scene.button("button-check-in", "join", Style.GREEN)
    else:
        when = relative_time(event.window_ends)
        line = words(f"event-ping-{chore.kind}", event=scene.title, round=scene.round, when=when)
        press = scene.button("button-my-table", "table", Style.BLUE)
        more = [scene.button("button-propose", "when:propose")]
    return sentence(f"{mentions}\n{line}", press, *more)._replace(pings=members)


def _about_a_time(scene: EventScene, chore: Chore) -> Component:
    if chore.kind == "proposed":
        return scene.button("button-can-make-it", f"tick:{chore.time}:on", Style.GREEN)
    if chore.kind == "booked-now":
        return scene.button("button-check-in", "ready", Style.GREEN)
    if chore.kind == "moved":
        return scene.button("button-leave", "leave")
    return scene.button("button-my-table", "table", Style.BLUE)


def partner_request(scene: EventScene, asker: int, asked: int) -> Message:
    member = scene.event.people[asked].member
    line = scene.words(
        "event-partner-asked", mention=f"<@{member}>", name=scene.name(asker), event=scene.title
    )
    return sentence(
        line, scene.button("button-accept", f"accept:{asker}", Style.GREEN), ping=member
    )


def partners(scene: EventScene, asker: int, asked: int) -> Message:
    """What a request becomes once it is accepted."""
    pair = scene.words("pair", first=scene.name(asker), second=scene.name(asked))
    return sentence(scene.words("event-partners", pair=pair, event=scene.title))


def letting_in(scene: EventScene, bot: int) -> Message:
    """A mention of the bot, which is what lets it into a private thread."""
    return sentence(scene.words("event-letting-in", mention=f"<@{bot}>"), ping=bot)


def thread_name(scene: EventScene, number: int) -> str:
    """The name of a table's thread. It is not markup, so names are as their owners wrote them."""
    event = scene.event
    people = (person for person in event.seating(event.fixtures[number]) if person is not None)
    where = scene.words("event-thread", round=len(event.rounds), table=number + 1)
    return title_of(where, [event.people[person].name for person in people])


def _terms(scene: EventScene) -> str:
    plan, words, form = scene.plan, scene.words, scene.format
    rounds = scene.format.announced_rounds()
    shrinks = scene.format.rounds_may_shrink and rounds != 1
    rounds_key = "event-rounds-at-most" if shrinks else "event-rounds"
    target = words("to-target", target=str(plan.rules["target"]))
    return dotted(
        (
            scene.kind if plan.name else "",
            words(rounds_key, count=rounds) if rounds else "",
            lives_name(scene, plan.lives) if "lives" in scene.format.options else "",
            words("event-deals", count=form.deals) if form.deals else target,
            words("rule-minutes", n=str(form.minutes)) if form.minutes else "",
            house_rule_names(words, plan.game, form.rules),
        )
    )


def _sign_up(scene: EventScene) -> Iterator[str]:
    event, words = scene.event, scene.words
    yield layout_of(scene).explanation()
    yield (
        words("event-how-final")
        if event.invited
        else words(f"event-how-{'pairs' if scene.format.in_pairs else 'singles'}")
    )
    if scene.plan.starts is None:
        yield words("event-start-missed") if event.missed_at else ""
        yield words("event-starts-by-hand", name=scene.name(event.organiser))
    else:
        starts = round(course.start_at(event))
        yield words("event-starts", date=f"<t:{starts}:F>", when=relative_time(starts))
    shown = event.entrants
    if event.check_in_at is not None:
        shown = tuple(person for person in shown if person in event.checked_in)
        yield words("event-checked-in", count=len(shown), total=len(event.entrants))
    else:
        yield words("event-entrants", count=len(shown))
    pairs = [(p, q) for p in shown if (q := event.partner_of(p)) in shown and p < q][:TOP]
    for first, second in pairs:
        yield words("pair", first=scene.name(first), second=scene.name(second))
    yield scene.names(p for p in shown if not any(p in pair for pair in pairs))


def _result(scene: EventScene) -> Iterator[str]:
    event, words = scene.event, scene.words
    yield (winners := winners_line(scene))
    if event.closing != "finished" or not winners:
        yield closing_line(scene)
    if event.crowning not in (None, "none"):
        yield small(words(f"crowning-{event.crowning}"))
