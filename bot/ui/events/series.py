"""What everybody sees of a series: its table, its reminder and its end."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.ui.events.layouts import TOP
from bot.ui.events.scene import kind_of, names_of, place_in_series
from bot.ui.kit.bidi import in_the_order_of, joined
from bot.ui.kit.components import (
    Accent,
    Attachment,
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
from bot.ui.kit.ids import event_id, page_id
from bot.ui.kit.list_pages import ListPage
from bot.ui.kit.names import safe_text
from bot.ui.kit.sheets import Cell, sheet
from bot.ui.kit.words import Words
from engine.event.series.course import has_a_final
from engine.event.series.state import Series
from engine.event.series.table import Line, best_of, table_of

_LINES_ON_A_PAGE = 16


class SeriesScene:
    def __init__(self, series: Series, words: Words) -> None:
        self.series, self.words = series, words
        self.title = safe_text(series.plan.name) or kind_of(words, series.plan)
        self.names, self.table = names_of(words, series.people), table_of(series.results)

    def button(
        self, key: str, action: str, *more: str | int, style: Style = Style.GREY
    ) -> Component:
        return button(self.words(key), page_id(action, self.series.id, *more), style)


def series_message(scene: SeriesScene) -> Message:
    """The one message that keeps a series' table."""
    shown = scene.table if len(scene.table) <= _LINES_ON_A_PAGE else scene.table[:TOP]
    more = [scene.button("button-standings", "series", 1)] if shown != scene.table else []
    return card(
        Accent.QUIET if scene.series.ending else Accent.FELT,
        *_table(scene, shown),
        *rows([*_final(scene), *more, scene.button("button-csv", "series-sheet")]),
    )


def table_page(scene: SeriesScene, asked: int) -> Message:
    page = ListPage(asked, len(scene.table), _LINES_ON_A_PAGE)
    turns = page.turns(scene.words, lambda to: page_id("series", scene.series.id, to))
    return card(
        Accent.FELT,
        *_table(scene, scene.table[page.shown]),
        text(page.footer(scene.words)),
        *rows([*turns, scene.button("button-csv", "series-sheet")]),
    )


def reminder(scene: SeriesScene, members: Sequence[int]) -> Message:
    words, starts = scene.words, scene.series.plan.starts or 0
    when = words("event-starts", date=full_time(starts), when=relative_time(starts))
    join = button(words("button-join"), event_id(scene.series.current, "join"), Style.GREEN)
    mentions = " ".join(f"<@{member}>" for member in members)
    stop = scene.button("button-stop-calls", "series-pings", "off")
    return sentence(f"{mentions}\n**{scene.title}**\n{when}", join, stop)._replace(
        pings=tuple(members)
    )


def pings_notice(scene: SeriesScene, *, muted: bool) -> Message:
    undo = ("button-ping-me", "on") if muted else ("button-stop-calls", "off")
    line = scene.words("series-pings-off" if muted else "series-pings-on", event=scene.title)
    return card(Accent.QUIET, text(line), *rows([scene.button(undo[0], "series-pings", undo[1])]))


def announcement(scene: SeriesScene) -> Message:
    """The end of a series, whose table is by then far up the channel."""
    table = [scene.button("button-series-table", "series", 1)] if scene.table else []
    lines = text(f"### {scene.title}", *_ending(scene))
    return card(Accent.FELT, lines, *rows([*_final(scene), *table]))


def farewell(scene: SeriesScene) -> Message:
    """The DM that gives an organiser the table of a series whose channel has gone."""
    table = [series_sheet(scene)] if scene.table else []
    return card(Accent.QUIET, text(f"### {scene.title}", *_ending(scene)), *table)


def series_sheet(scene: SeriesScene) -> Attachment:
    series, zone = scene.series, ZoneInfo(scene.series.edition.schedule.zone)
    days = [f"{datetime.fromtimestamp(each.date, zone):%Y-%m-%d}" for each in series.results]
    lines: list[list[Cell]] = [
        [
            line.place,
            series.people[line.person].name or scene.words("erased-member"),
            line.points,
            line.played,
            *(each.points.get(line.person, "") for each in series.results),
        ]
        for line in scene.table
    ]
    return sheet("series", ("place", "name", "points", "played", *days), lines)


def _table(scene: SeriesScene, shown: Sequence[Line]) -> list[Component]:
    series, words, held = scene.series, scene.words, len(scene.series.results)
    state = _ending(scene) if series.ending else [_next(scene)]
    scoring = words("series-scoring", best=best_of(held), held=held) if held else ""
    return [
        text(f"### {scene.title}", small(words("button-series-table")), *state),
        text(*(_line(scene, line) for line in shown), small(scoring)),
    ]


def _next(scene: SeriesScene) -> str:
    series = scene.series
    return dotted(
        (place_in_series(scene.words, series.edition), full_time(series.plan.starts or 0))
    )


def _line(scene: SeriesScene, line: Line) -> str:
    points = f"**{line.points}**"
    name = joined((f"`{line.place}`", in_the_order_of(points, scene.names[line.person])), " ")
    return dotted((name, points, scene.words("series-played", count=line.played)))


def _ending(scene: SeriesScene) -> list[str]:
    series, words = scene.series, scene.words
    names = ", ".join(scene.names[person] for person in series.champions[:TOP])
    crowned = series.crowning not in (None, "none")
    return [
        words(f"series-over-{series.ending}"),
        f"**{words('event-winners', names=names, count=len(series.champions))}**" if names else "",
        small(words(f"crowning-{series.crowning}")) if crowned else "",
    ]


def _final(scene: SeriesScene) -> list[Component]:
    final = scene.button("button-final", "series-final", style=Style.GREEN)
    return [final] if has_a_final(scene.series) else []
