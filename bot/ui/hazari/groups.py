"""A group's name: "Colour Run, 9 high"."""

from bot.ui.cards import rank_label
from bot.ui.look import Look
from engine.cards import Cards
from engine.hazari.groups import Kind, describe

_NO_BREAK = "\u00a0"


def group_name(look: Look, group: Cards) -> str:
    kind, ranks = describe(group)
    if ranks == "A23":
        # Its highest card would make it sound like A-K-Q, or like the lowest run.
        return look.words("hazari-low-ace-run", kind=look.words("hazari-kind", kind=kind.value))
    if kind in (Kind.TROY, Kind.PAIR):
        plural = look.words("rank-plural", rank=ranks[0])
        return look.words("hazari-troy" if kind is Kind.TROY else "hazari-pair", ranks=plural)
    rank = look.words("rank-name", rank=ranks[0]) if look.text_only else rank_label(ranks[0])
    return look.words("hazari-high", kind=look.words("hazari-kind", kind=kind.value), rank=rank)


def group_summary(look: Look, group: Cards) -> str:
    """Short enough for two to share a line of a menu, and no two strengths read the same."""
    kind, ranks = describe(group)
    return (
        f"{look.words('hazari-kind', kind=kind.value)}{_NO_BREAK}{'·'.join(map(rank_label, ranks))}"
    )
