"""A Spades drill: the table, what its player could have remembered, and the answer."""

from bot.ui.interface import LessonParts
from bot.ui.kit.cards import SUIT_ORDER, cards_text, suit_sign
from bot.ui.kit.components import Component, divider, dotted, small, text
from bot.ui.kit.verdict import verdict_lines
from bot.ui.spades.bidding import bid_rows
from bot.ui.spades.coaching import move_name, reason_text
from bot.ui.spades.hand import as_held, card_rows, two_suits_a_line
from bot.ui.spades.position import seat_lines
from bot.ui.spades.sides import side_lines
from bot.ui.table.scene import Scene
from engine.grading.drills import Drill
from engine.spades.hints import explain, likeliest_tricks
from engine.spades.players.inference import shown_voids
from engine.spades.view import View


def question(scene: Scene[View], prompt: str) -> LessonParts:
    view = scene.match
    controls = bid_rows(scene) if view.deal.bidding else card_rows(scene, view.hand or ())
    # A row of nothing but gaps only keeps cards still, and here none will move.
    held = [
        row for row in controls if any(":gap:" not in b["custom_id"] for b in row["components"])
    ]
    return LessonParts(_table(scene, *_memory(scene)), prompt, held)


def answer(scene: Scene[View], drill: Drill, tapped: str) -> LessonParts:
    """The best move and why: against the tap if that was wrong, or else the tempting mistake."""
    view, display, deck = scene.match, scene.display, scene.match.deal.rules.deck
    why = explain(view, drill.best, drill.tempting if drill.is_right(tapped) else tapped)
    best, own = (move_name(scene, move, view.deal) for move in (drill.best, tapped))
    lines = [*verdict_lines(scene.words, drill, tapped, own, best), reason_text(scene, *why)]
    if counted := as_held(deck, likeliest_tricks(view, drill.best)):
        lines.append(small(scene.words.around(cards_text(display, counted), "hint-likeliest")))
    hand = two_suits_a_line(display, deck, view.hand or ())
    return LessonParts([*_table(scene, *hand), divider()], "\n".join(lines), [])


def _table(scene: Scene[View], *below: str) -> list[Component]:
    deal = scene.match.deal
    return [text(*side_lines(scene, deal), *seat_lines(scene, deal), *map(small, below))]


def _memory(scene: Scene[View]) -> list[str]:
    """The cards that are gone or those that are left, whichever are fewer, and who lacks a suit."""
    view, display, words = scene.match, scene.display, scene.words
    deal, deck = view.deal, view.deal.rules.deck
    if not deal.done:
        return []
    gone = tuple(card for trick in deal.done for card in trick.cards)
    seen = {*gone, *deal.trick.cards, *(view.hand or ())}
    unseen = tuple(card for card in deck.cards if card not in seen)
    label, cards = ("drill-gone", gone) if len(gone) < len(unseen) else ("drill-unseen", unseen)
    voids = dotted(
        " ".join([scene.names[seat], *(suit_sign(display, s) for s in SUIT_ORDER if s in lacks)])
        for seat in scene.seats_in_order[:-1]
        if (lacks := shown_voids(deal)[seat])
    )
    lacking = words("drill-voids", voids=voids) if voids else ""
    return [words(label), *two_suits_a_line(display, deck, cards), lacking]
