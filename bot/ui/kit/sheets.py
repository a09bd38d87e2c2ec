"""Standings as a CSV file, in which a spreadsheet takes every name for text."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import TypeAlias

from bot.ui.kit.components import Accent, Attachment, Message, card

Cell: TypeAlias = str | int | float

# A spreadsheet that splits lines at semicolons would begin a cell after one.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+@\uff1d\uff0b\uff0d\uff20-])")
_VALUE = re.compile(r"[\d\s.,:/%$()-]*\d[\d\s.,:/%$()e+-]*|true|false", re.IGNORECASE)


def sheet(name: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Attachment:
    """The byte order mark is what tells Excel that it is UTF-8."""
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([columns, *([*map(_inert, row)] for row in rows)])
    return Attachment(f"{name}.csv", out.getvalue().encode("utf-8-sig", "replace"))


def download(attachment: Attachment) -> Message:
    return card(Accent.FELT, attachment)


def _inert(cell: Cell) -> Cell:
    """An apostrophe goes before whatever would be worked out, or read as a number."""
    if not isinstance(cell, str):
        return cell
    return f"'{cell}" if _VALUE.fullmatch(cell) else _FORMULA.sub("'", cell)
