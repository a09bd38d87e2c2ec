"""Cutting a long text into pages that fit a phone, never in a list or after a heading."""

import re
from math import ceil
from unicodedata import east_asian_width

from bot.ui.kit.bidi import without_isolates

_HEADING = re.compile(r"\*\*[^*]+\*\*[.:]?")
_LETTERS_ON_A_LINE = 24
_LINES_ON_A_PAGE = 18


def in_pages(paragraphs: list[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    for block in _blocks(paragraphs):
        if pages and sum(map(_lines, pages[-1] + block)) <= _LINES_ON_A_PAGE:
            pages[-1] += block
        else:
            pages.append(block)
    return pages


def _blocks(paragraphs: list[str]) -> list[list[str]]:
    blocks: list[list[str]] = []
    for paragraph in paragraphs:
        if blocks and (paragraph.startswith("- ") or _is_heading(blocks[-1][-1])):
            blocks[-1].append(paragraph)
        else:
            blocks.append([paragraph])
    return blocks


def _is_heading(paragraph: str) -> bool:
    return bool(_HEADING.fullmatch(without_isolates(paragraph)))


def _lines(paragraph: str) -> int:
    letters = without_isolates(paragraph).replace("*", "")
    return ceil(sum(1 + (east_asian_width(c) in "WF") for c in letters) / _LETTERS_ON_A_LINE)
