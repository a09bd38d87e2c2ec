"""A computer partner's odd-looking cards, explained from what the reader has seen."""

from collections.abc import Iterator

from bot.ui.kit.cards import card_text, cards_text
from bot.ui.kit.components import Part, dotted, small, text
from bot.ui.table.scene import Scene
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
    found = [answer for each in views for answer in _answers(scene, each)]
    # Few need telling why a nil threw its king, and those would crowd out the rest.
    found.sort(key=lambda answer: answer[0].why == "own-nil")
    return [part for _, part in found[:_MOST_SHOWN]]


def _answers(scene: Scene[View], view: View) -> Iterator[tuple[NilOddity, Part]]:
    words, display, partner = scene.words, scene.display, computer_partner(scene)
    for place, trick in reversed(list(enumerate(view.deal.done))):
        plain = (NilOddity(*odd) for odd in oddities(view, place))
        for odd in (*plain, *nil_oddities(view, place)):
            if odd.seat == partner:
                where = words("deal", number=view.number), words("history-trick", number=place + 1)
                kept = card_text(display, odd.kept) if odd.kept else ""
                answer = text(
                    small(dotted((*where, cards_text(display, trick.cards)))),
                    words(f"odd-{odd.kind}", card=card_text(display, odd.card)),
                    small(words(f"why-{odd.why}", other=kept)),
                )
                yield odd, answer
