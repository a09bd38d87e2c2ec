"""A group's name: "Colour Run, 9 high"."""

from bot.ui.kit.cards import rank_label
from bot.ui.kit.display import Display
from engine.cards import Cards
from engine.hazari.groups import Kind, describe

_NO_BREAK = "\u00a0"


def group_name(display: Display, group: Cards) -> str:
    kind, ranks = describe(group)
    if ranks == "A23":
        # Its highest card would make it sound like A-K-Q, or like the lowest run.
        return display.words(
            "hazari-low-ace-run", kind=display.words("hazari-kind", kind=kind.value)
        )
    if kind in (Kind.TROY, Kind.PAIR):
        plural = display.words("rank-plural", rank=ranks[0])
        return display.words("hazari-troy" if kind is Kind.TROY else "hazari-pair", ranks=plural)
    rank = display.words("rank-name", rank=ranks[0]) if display.text_only else rank_label(ranks[0])
    return display.words(
        "hazari-high", kind=display.words("hazari-kind", kind=kind.value), rank=rank
    )


def group_summary(display: Display, group: Cards) -> str:
    """Short enough for two to share a line of a menu, and no two strengths read the same."""
    kind, ranks = describe(group)
    name = display.words("hazari-kind", kind=kind.value)
    return f"{name}{_NO_BREAK}{'·'.join(map(rank_label, ranks))}"
