"""/notify and /tables"""

from collections.abc import Sequence

from bot.ui.events.scene import EventScene
from bot.ui.kit.components import Accent, Message, card, dotted, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import relative_time
from bot.ui.kit.ids import page_id
from bot.ui.kit.list_pages import ListPage
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene

_MOST_LISTED = 10


def notify_page(words: Words, *, on: bool, until: int | None, role: int | None = None) -> Message:
    """The page of `/notify`. `role` is the one that calls ping, if the reader has it."""
    by_role = words("notify-by-role", role=f"<@&{role}>") if role else ""
    spans = [
        button(words(f"button-notify-{span}"), page_id("notify", span), Style.BLUE)
        for span in ("hour", "evening", "always")
    ]
    if not on:
        return card(Accent.QUIET, text(by_role or words("notify-off")), *rows(spans))
    line = words("notify-until", when=relative_time(until)) if until else words("notify-always")
    stop = button(words("button-stop-calls"), page_id("notify", "stop"))
    return card(Accent.FELT, text(line, small(by_role)), *rows(spans), *rows([stop]))


def tables_page(
    words: Words,
    tables: Sequence[tuple[Scene, str]],
    events: Sequence[tuple[EventScene, str]],
    asked: int,
) -> Message:
    """The page of `/tables`, each with its link. Lobbies come first, since they can be joined."""
    entries = [f"{_table(scene)}\n{link}" for scene, link in tables if scene.view.match is None]
    entries += [f"{_event(scene)}\n{link}" for scene, link in events]
    entries += [
        f"{_table(scene)}\n{link}" for scene, link in tables if scene.view.match is not None
    ]
    if not entries:
        return card(Accent.QUIET, text(words("tables-none")))
    page = ListPage(asked, len(entries), _MOST_LISTED)
    shown, turns = entries[page.shown], page.turns(words, lambda to: page_id("tables", to))
    return card(Accent.FELT, text(f"### {words('tables-title')}", *shown), *rows(turns))


def _table(scene: Scene) -> str:
    view, words = scene.view, scene.words
    people = [name for name, seat in zip(scene.names, view.seats, strict=True) if seat.member]
    if view.match is None:
        invited = view.options.invited is not None
        state = words("tables-invited") if invited else words("tables-seats", count=view.open_seats)
    else:
        state = words("deal", number=view.deal)
    game = words(f"{view.game}-name")
    return f"{dotted((f'**{game}**', state))}\n{small(', '.join(people))}"


def _event(scene: EventScene) -> str:
    plan, words = scene.plan, scene.words
    if scene.event.begun:
        when = scene.round if scene.event.rounds else ""
    else:
        when = "" if plan.starts is None else f"<t:{round(plan.starts)}:f>"
    return f"🏆 **{scene.title}**\n{small(dotted((words(f'{plan.game}-name'), when)))}"
