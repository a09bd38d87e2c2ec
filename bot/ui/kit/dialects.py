"""Other words for the same things, which players of some rules use."""

import re

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

DIALECTS = {
    ("en", "club"): (
        (r"\bovertrick", "extra book"),
        (r"\bOvertrick", "Extra book"),
        (r"\btrick", "book"),
        (r"\bTrick", "Book"),
        (r"\bMinimum contract", "Board"),
        (r"\b[Aa] minimum contract", "Board"),
    )
}
"""The words that a dialect replaces, by language and dialect."""


class Rewording(Visitor):
    """Puts a message into a dialect before it is filled in, so a member's name never changes."""

    def __init__(self, language: str, dialect: str) -> None:
        self._changes = DIALECTS[language, dialect]

    def visit_TextElement(self, node: ast.TextElement) -> None:
        for pattern, other in self._changes:
            node.value = re.sub(pattern, other, node.value)
