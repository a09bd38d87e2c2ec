"""Hints and reviews, in words."""

from bot.ui.kit.cards import card_text, cards_text
from bot.ui.kit.components import Component, Part, Picture, dotted, small, text
from bot.ui.pictures.rows import Row, RowsPicture
from bot.ui.spades.hand import as_held, suit_lines
from bot.ui.spades.position import bid_name
from bot.ui.table.scene import Scene
from engine.game import SEATS
from engine.spades.moves import BID_OF_MOVE, LOOK, REDEAL
from engine.spades.review import Mistake
from engine.spades.scoring import Scoresheet


def move_name(scene: Scene, move: str) -> str:
    if move == LOOK:
        return scene.words("spades-move-look")
    if move == REDEAL:
        return scene.words("button-redeal")
    if move in BID_OF_MOVE:
        return scene.words("spades-move-bid", bid=bid_name(scene, BID_OF_MOVE[move]))
    verb, card = move.split(":")
    key = "spades-move-pass" if verb == "pass" else "spades-move-play"
    return scene.words(key, card=card_text(scene.display, card))


def all_hands(scene: Scene, sheet: Scoresheet) -> list[Part]:
    deal, display, words = sheet.deal, scene.display, scene.words
    deck, sides = deal.rules.deck, deal.rules.sides
    hands = [as_held(deck, hand) for hand in sheet.hands]
    lines = []
    for seat in SEATS:
        badge = "" if display.text_only else f"{scene.mark(sides[seat])}`{seat + 1}` "
        lines.append(badge + _record(scene, sheet, seat))
        suits = suit_lines(display, deck, hands[seat])
        lines += (
            list(filter(None, suits))
            if display.text_only
            else ["  ".join(suits[:2]), "  ".join(suits[2:])]
        )
    if display.text_only:
        return [text(*lines)]
    drawing = RowsPicture(
        tuple(Row(hands[s], s + 1, sides[s]) for s in SEATS), display.four_colours
    )
    alt = words("alt-hands")
    return [Picture(drawing, alt), text(*lines)]


def own_record(scene: Scene, sheet: Scoresheet) -> Component:
    return text(small(_record(scene, sheet, scene.view.reader or 0)))


def _record(scene: Scene, sheet: Scoresheet, seat: int) -> str:
    bid, tricks = bid_name(scene, sheet.deal.bids[seat] or 0), sheet.deal.tricks[seat]
    record = scene.words("spades-bid-and-took", bid=bid, tricks=tricks)
    if not sheet.deal.has_bid(seat):
        record = scene.words("spades-took", taken=tricks)
    return dotted((f"**{scene.names[seat]}**", record))


def mistake_parts(scene: Scene, mistakes: tuple[Mistake, ...]) -> list[Part]:
    verdicts = [_mistake(scene, each) for each in mistakes] or [[scene.words("review-no-mistakes")]]
    basis = small(scene.words("review-basis")) if len(verdicts) < 3 else ""
    return [*(text(*lines) for lines in verdicts), text(basis)]


def _mistake(scene: Scene, mistake: Mistake) -> list[str]:
    words = scene.words
    if mistake.trick is None:
        where = words("review-bidding")
    elif mistake.table:
        cards = cards_text(scene.display, (card for _, card in mistake.table))
        where = words("review-trick", number=mistake.trick, cards=cards)
    else:
        where = words("review-lead", number=mistake.trick)
    cost = words("review-cost", percent=max(round(100 * mistake.cost), 1))
    return [
        where,
        small(dotted((words("review-made", move=move_name(scene, mistake.made)), cost))),
        words("review-better", move=move_name(scene, mistake.better)),
        small(words(f"reason-{mistake.reason}")),
    ]
