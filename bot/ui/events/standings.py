"""The pages under an event's Standings button."""

from bot.ui.events.layouts import layout_of
from bot.ui.events.public import series_table
from bot.ui.events.scene import EventScene
from bot.ui.kit.components import Accent, Attachment, Message, card, rows, text
from bot.ui.kit.list_pages import ListPage
from bot.ui.kit.sheets import Cell, sheet

_LINES_ON_A_PAGE = 16


def standings_page(scene: EventScene, asked: int) -> Message:
    layout = layout_of(scene)
    page = ListPage(asked, len(lines := layout.all_lines()), _LINES_ON_A_PAGE)
    turns = page.turns(scene.words, lambda to: scene.id(f"standings:{to}"))
    return card(
        Accent.FELT,
        text(f"### {scene.title}", *lines[page.shown], *layout.footnotes(page.shown)),
        text(page.footer(scene.words)),
        *rows([*turns, scene.button("button-my-table", "table")]),
        *rows([scene.button("button-csv", "sheet"), *series_table(scene)]),
    )


def event_sheet(scene: EventScene) -> Attachment:
    """It has only what the standings have, and so nothing of a duplicate round in play."""
    event, form = scene.event, scene.format
    places, shares = form.places(), "share" in form.measures()
    columns = ["place", "name", *["partner"] * form.in_pairs, "played", "points"]
    columns += ["percent"] if shares else ["wins", "difference"]
    lines: list[list[Cell]] = []
    for row in sorted(form.standings(), key=lambda row: places[row.team]):
        people = (event.people[person] for person in event.teams[row.team])
        names = [person.name or scene.words("erased-member") for person in people]
        names += [scene.words("event-computer")] * (1 + form.in_pairs - len(names))
        figures = [round(float(row.share) * 100, 2)] if shares else [row.wins, row.margin]
        lines.append([places[row.team], *names, row.played, row.points, *figures])
    return sheet("event", columns, lines)
