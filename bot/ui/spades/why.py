"""A computer partner's odd-looking cards, explained from what the reader has seen."""

from collections.abc import Iterator

from bot.ui.kit.cards import card_text, cards_text
from bot.ui.kit.components import Part, dotted, small, text
from bot.ui.table.scene import Scene
from engine.game import Level
from engine.spades.nil_oddities import NilOddity, nil_oddities
from engine.spades.oddities import oddities
from engine.spades.view import View

_MOST_SHOWN = 3


def computer_partner(scene: Scene[View]) -> int | None:
    view = scene.match
    partner = None if view.seat is None else view.deal.rules.partner(view.seat)
    return partner if partner is not None and scene.view.seats[partner].member is None else None


def answers(scene: Scene[View]) -> list[Part]:
    """The latest first, from this deal and then the last, of which every card is now known."""
    view = scene.match
    finished = view.sheets[: view.number - 1][-1:]
    views = [view, *(View(view.seat, (), sheet.deal, sheet.number) for sheet in finished)]
    partner = computer_partner(scene)
    found = [
        (each, place, odd)
        for each in views
        for place in reversed(range(len(each.deal.done)))
        for odd in _odd_cards(each, place, scene.view.options.level)
        if odd.seat == partner
    ]
    # Few need telling why a nil threw its king, and those would crowd out the rest.
    found.sort(key=lambda entry: entry[2].why == "own-nil")
    return [_answer(scene, *entry) for entry in found[:_MOST_SHOWN]]


def _odd_cards(view: View, place: int, level: Level) -> Iterator[NilOddity]:
    yield from (NilOddity(*odd) for odd in oddities(view, place, level))
    yield from nil_oddities(view, place, level)


def _answer(scene: Scene[View], view: View, place: int, odd: NilOddity) -> Part:
    words, display = scene.words, scene.display
    where = words("deal", number=view.number), words("history-trick", number=place + 1)
    kept = card_text(display, odd.kept) if odd.kept else ""
    return text(
        small(dotted((*where, cards_text(display, view.deal.done[place].cards)))),
        words(f"odd-{odd.kind}", card=card_text(display, odd.card)),
        small(words(f"why-{odd.why}", other=kept)),
    )
