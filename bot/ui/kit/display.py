"""How screens are drawn for one reader, or for a whole channel."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.ui.kit.words import Words


class Display(NamedTuple):
    words: Words
    four_colours: bool = True
    text_only: bool = False
    """Whether cards are spelt out and pictures left out, for screen readers."""
    emoji: Mapping[str, int] = MappingProxyType({})
    """The id of each of the deck's emoji by name; empty until all have been uploaded."""
