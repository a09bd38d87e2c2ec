"""A page of /help that teaches by example."""

from bot.ui.kit.cards import cards_named, cards_text
from bot.ui.kit.components import Part, Picture, small, text
from bot.ui.kit.display import Display
from bot.ui.pictures.rows import Row, RowsPicture


def example(cards: str, marked: str = "") -> Row:
    return Row(tuple(cards.split()), marked=tuple(marked.split()))


def lesson(display: Display, body: str, *examples: tuple[Row, str]) -> list[Part]:
    """A page of a lesson. Each example is a row of cards and its caption."""
    captions = [f"{cards_text(display, row.cards)}\n{small(caption)}" for row, caption in examples]
    if display.text_only or not examples:
        return [text(body), text(*captions)]
    rows = tuple(row for row, _ in examples)
    alt = "; ".join(cards_named(display, row.cards) for row in rows)
    return [text(body), Picture(RowsPicture(rows, display.four_colours), alt), text(*captions)]
