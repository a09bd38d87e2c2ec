"""The private pages for choosing a time, and those from which a series is organised."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.ui.events.scene import EventScene, place_in_series
from bot.ui.kit.components import Accent, Component, Message, card, confirmation, rows, small, text
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, button, menu
from bot.ui.kit.figures import full_time, plain_zone_name, zone_name
from bot.ui.kit.forms import form
from engine.event.dates import Repeat
from engine.event.series.organising import MOST_EVENTS, edition_of

_DATES_SHOWN, _LONGEST_TIME, _DAYS_IN_EVERY_MONTH = 3, 100, 28
_ROUND_COUNTS = (20, 24, 26, 30, 36, 40, 52, MOST_EVENTS)


class Choice(NamedTuple):
    """One reading of a time that was typed."""

    moment: float
    zone: str
    repeat: Repeat | None
    action: str
    """What choosing it does."""


def time_form(scene: EventScene, purpose: str, zone: str) -> Component:
    hint = scene.words("time-hint", zone=plain_zone_name(zone))
    label = scene.words(f"button-{purpose}")
    return form(scene.id(f"typed:{purpose}"), label, hint, longest=_LONGEST_TIME)


def name_form(scene: EventScene, longest: int) -> Component:
    label = scene.words("button-rename")
    return form(scene.id("named"), label, "", longest=longest, filled=scene.plan.name)


def time_question(scene: EventScene, purpose: str, choices: Sequence[Choice]) -> Message:
    """Shows a time back in the reader's own zone, before anybody is pinged for it."""
    words, several, lines, buttons = scene.words, len(choices) > 1, [], []
    for number, (moment, zone, repeat, action) in enumerate(choices, 1):
        lines.append(f"{f'`{number}` ' * several}{full_time(moment)}")
        lines.append(small(zone_name(zone) + (f" · {words(f'choice-{repeat}')}" if repeat else "")))
        label = str(number) if several else words(f"button-{purpose}")
        buttons.append(button(label, scene.id(action), Style.BLUE))
    question = words("time-which" if several else "time-read-back")
    again = scene.button("button-retype", f"when:{purpose}")
    return card(Accent.QUIET, text(question, *lines), *rows([*buttons, again]))


def dates_to_come(scene: EventScene) -> str:
    """A series' next few dates, which show better than a rule how it was understood."""
    edition, rounds = edition_of(scene.event), scene.event.rounds
    schedule = edition.schedule
    left = _DATES_SHOWN if edition.count is None else edition.count - edition.number
    if not left or edition.ended_by is not None:
        return ""
    # Those that this event was moved past, or has run past, are skipped.
    since = max(edition.date, scene.plan.starts or 0, rounds[-1].began if rounds else 0)
    dates = islice(schedule.after(since), min(left, _DATES_SHOWN))
    by_date = schedule.repeat == "monthly" and not schedule.week
    short = by_date and schedule.local.day > _DAYS_IN_EVERY_MONTH
    lines = [scene.words("series-then", zone=zone_name(schedule.zone)), *map(full_time, dates)]
    return "\n".join([*lines, *([small(scene.words("series-short-months"))] if short else [])])


def series_page(scene: EventScene, notice: str = "") -> Message:
    words, edition = scene.words, edition_of(scene.event)
    near = range(edition.number, edition.number + MOST_OPTIONS - 1 - len(_ROUND_COUNTS))
    counts = [n for n in sorted({*near, *_ROUND_COUNTS}) if edition.number <= n <= MOST_EVENTS]
    options = [
        Option(words("choice-no-end"), "0", "", edition.count is None),
        *(Option(words("choice-events", count=n), str(n), "", n == edition.count) for n in counts),
    ]
    end = scene.button("button-end-series", "end-series", Style.RED)
    return card(
        Accent.FELT,
        text(f"### {scene.title}", small(place_in_series(words, edition)), notice),
        text(dates_to_come(scene)),
        text(words("series-count-how")),
        menu(scene.id("count"), words("choice-no-end"), options),
        *rows([scene.button("button-move-all", "when:move-all"), end]),
        *rows([scene.button("button-previous", "organise")]),
    )


def skip_question(scene: EventScene) -> Message:
    line = scene.words("series-skip-question", date=full_time(scene.plan.starts or 0))
    return _question(scene, [line], scene.button("button-skip", "skip:confirm", Style.RED))


def end_question(scene: EventScene, champions: Sequence[str]) -> Message:
    """`champions` are the names of those whom ending the series now would crown."""
    words, end = scene.words, scene.button("button-end-series", "end-series:confirm", Style.RED)
    if scene.event.begun:
        return _question(scene, [words("series-last-question")], end)
    names = ", ".join(champions)
    crown = words("series-end-crowns", names=names) if names else words("event-end-no-crown")
    return _question(scene, [words("series-end-question"), crown], end)


def _question(scene: EventScene, lines: list[str], go: Component) -> Message:
    return confirmation(text(*lines), go, scene.button("button-previous", "organise"))
