"""A grade after a match and over many deals, and a drill: asked, and answered both ways."""

from collections.abc import Iterator

from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages.grade import grade_page
from bot.ui.samples.tables import Matches
from bot.ui.table import frame
from bot.ui.table.drill import drill_panel, no_drills
from engine.grading.drills import KeptDrill, stock
from engine.grading.form import Form, Grade
from engine.table.state import Member
from engine.table.view import table_view

_MATCHES = {"spades": (200, "overbidding"), "hazari": (360, "top-heavy")}


def grade_samples(display: Display, match: Matches, name: str) -> Iterator[tuple[str, Message]]:
    words, member = display.words, Member(1, name)
    yield "no-grade", grade_page(words, "spades", None)
    yield "no-drills", no_drills(words, "spades")
    for game, (target, habit) in _MATCHES.items():
        ended = table_view(match(game, target)[-1], 0)._replace(grade=Grade(14, "unkind"))
        yield f"{game}-graded-panel", frame.panel(ended, display)
        form = Form(100, 14, 4, "better", (19, 9), (habit, 6))
        yield f"{game}-grade", grade_page(words, game, form)
        for drill in stock(game)[:1]:
            kept = KeptDrill(f"{game}0", drill)
            for number, tapped in enumerate((None, drill.best, drill.tempting), 1):
                yield f"{game}-drill-{number}-panel", drill_panel(kept, member, display, tapped)
