"""A group's name: "Colour Run, 9 high"."""

from collections.abc import Sequence
from functools import lru_cache

from bot.ui.kit.cards import rank_label
from bot.ui.kit.display import Display
from bot.ui.kit.words import Words
from engine.cards import Cards
from engine.hazari.groups import Description, Kind, describe

_NAMED_IN_FULL = (Kind.TROY, Kind.COLOUR_RUN, Kind.RUN)


def group_name(display: Display, group: Cards) -> str:
    return _name(display.words, display.text_only, describe(group))


def group_names(display: Display, groups: Sequence[Cards]) -> list[str]:
    """Two of one kind are given all their ranks, unless the name says it all."""
    described = [describe(group) for group in groups]
    kinds = [each.kind for each in described]
    return [
        (_name if kinds.count(each.kind) == 1 or each.kind in _NAMED_IN_FULL else _with_ranks)(
            display.words, display.text_only, each
        )
        for each in described
    ]


def group_summary(display: Display, group: Cards) -> str:
    """A group in words so few that two share a menu's line. No two strengths read the same."""
    described = describe(group)
    by_name = display.text_only and described.kind in _NAMED_IN_FULL
    return (_name if by_name else _with_ranks)(display.words, display.text_only, described)


@lru_cache(maxsize=4096)
def _name(words: Words, spelt_out: bool, group: Description) -> str:
    kind, ranks = group
    if ranks == "A23":
        # Its highest card would make it sound like A-K-Q, or like the lowest run.
        return words("hazari-low-ace-run", kind=words("hazari-kind", kind=kind.value))
    if kind in (Kind.TROY, Kind.PAIR):
        plural = words("rank-plural", rank=ranks[0])
        return words("hazari-troy" if kind is Kind.TROY else "hazari-pair", ranks=plural)
    rank = words("rank-name", rank=ranks[0]) if spelt_out else rank_label(ranks[0])
    return words("hazari-high", kind=words("hazari-kind", kind=kind.value), rank=rank)


@lru_cache(maxsize=4096)
def _with_ranks(words: Words, spelt_out: bool, group: Description) -> str:
    kind = words("hazari-kind", kind=group.kind.value)
    if spelt_out:
        ranks = ", ".join(words("rank-name", rank=rank) for rank in group.ranks)
    else:
        ranks = "·".join(map(rank_label, group.ranks))
    return words("hazari-with-ranks", kind=kind, ranks=ranks)
