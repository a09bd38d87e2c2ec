"""Hints and reviews, in words."""

from bot.ui.kit.cards import card_text, cards_text
from bot.ui.kit.components import Part, Picture, divider, small, text
from bot.ui.pictures.rows import Row, RowsPicture
from bot.ui.spades.hand import as_held, suit_lines
from bot.ui.spades.position import bid_name
from bot.ui.table.scene import Scene
from engine.game import SEATS
from engine.spades.moves import BID_OF_MOVE, LOOK
from engine.spades.review import Mistake
from engine.spades.scoring import Scoresheet


def move_name(scene: Scene, move: str) -> str:
    if move == LOOK:
        return scene.words("spades-move-look")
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
    for seat, bid in enumerate(deal.bids):
        record = words(
            "spades-bid-and-took", bid=bid_name(scene, bid or 0), tricks=deal.tricks[seat]
        )
        lines.append(f"{scene.mark(sides[seat])}`{seat + 1}` **{scene.names[seat]}** · {record}")
        suits = suit_lines(display, deck, hands[seat])
        lines += suits if display.text_only else ["  ".join(suits[:2]), "  ".join(suits[2:])]
    if display.text_only:
        return [text(*lines)]
    drawing = RowsPicture(
        tuple(Row(hands[s], s + 1, sides[s]) for s in SEATS), display.four_colours
    )
    alt = words("alt-hands")
    return [Picture(drawing, alt), text(*lines)]


def mistake_parts(scene: Scene, mistakes: tuple[Mistake, ...]) -> list[Part]:
    verdicts = [_mistake(scene, each) for each in mistakes] or [[scene.words("review-no-mistakes")]]
    parts: list[Part] = [part for lines in verdicts for part in (divider(), text(*lines))]
    return [*parts, text(small(scene.words("review-basis")))]


def _mistake(scene: Scene, mistake: Mistake) -> list[str]:
    words = scene.words
    if mistake.trick is None:
        where = words("review-bidding")
    elif mistake.table:
        cards = cards_text(scene.display, (card for _, card in mistake.table))
        where = words("review-trick", number=mistake.trick, cards=cards)
    else:
        where = words("review-lead", number=mistake.trick)
    return [
        where,
        words("review-made", move=move_name(scene, mistake.made)),
        words("review-better", move=move_name(scene, mistake.better)),
        small(words(f"reason-{mistake.reason}")),
        small(words("review-cost", percent=max(round(100 * mistake.cost), 1))),
    ]
