"""A page of /help that teaches by example."""

from bot.pictures.rows import Row, RowsPicture
from bot.ui.cards import cards_named, cards_text
from bot.ui.components import Part, Picture, small, text
from bot.ui.look import Look


def example(cards: str, marked: str = "") -> Row:
    return Row(tuple(cards.split()), marked=tuple(marked.split()))


def lesson(look: Look, body: str, *examples: tuple[Row, str]) -> list[Part]:
    """Each example is a row of cards and its caption."""
    captions = [f"{cards_text(look, row.cards)}\n{small(caption)}" for row, caption in examples]
    if look.text_only or not examples:
        return [text(body), text(*captions)]
    rows = tuple(row for row, _ in examples)
    alt = "; ".join(cards_named(look, row.cards) for row in rows)
    return [text(body), Picture(RowsPicture(rows, look.four_colours), alt), text(*captions)]
