"""One page of a long list, and the buttons that turn it."""

from collections.abc import Callable
from math import ceil

from bot.ui.kit.components import Component, small
from bot.ui.kit.controls import button
from bot.ui.kit.words import Words


def turn_buttons(
    words: Words, number: int, pages: int, id_of: Callable[[int], str]
) -> list[Component]:
    """Back and Next, if there are several pages. One that leads nowhere is disabled."""
    ways = (("button-previous", number - 1), ("button-next", number + 1)) if pages > 1 else ()
    return [button(words(key), id_of(to), enabled=1 <= to <= pages) for key, to in ways]


class ListPage:
    def __init__(self, asked: int, lines: int, on_a_page: int) -> None:
        """An old button can ask for a page that is gone, and gets the nearest."""
        self.pages = max(ceil(lines / on_a_page), 1)
        self.number = min(max(asked, 1), self.pages)
        self.shown = slice((self.number - 1) * on_a_page, self.number * on_a_page)

    def footer(self, words: Words) -> str:
        return small(words("page-of", page=self.number, pages=self.pages)) if self.pages > 1 else ""

    def turns(self, words: Words, id_of: Callable[[int], str]) -> list[Component]:
        return turn_buttons(words, self.number, self.pages, id_of)

    def open_turns(self, words: Words, id_of: Callable[[int], str]) -> list[Component]:
        """Only those that lead somewhere, for a row that other buttons share."""
        return [each for each in self.turns(words, id_of) if not each.get("disabled")]
