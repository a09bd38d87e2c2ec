"""The settings of the search that play as `expert` and as the baseline."""

from typing import NamedTuple

import numpy as np

from engine.spades.players.search.records import Floats, Style

GUESSED_ODDS: Floats = np.array([6.5, 60, 0.9, 100, 40, 80, 0, 50, 0.15], np.float32)
"""The match-odds formula's numbers before any fitting."""


class Setting(NamedTuple):
    style: Style
    odds: Floats | None
    """None for the fitted ones."""
    most_deals: int
    card_playouts: int
    bid_playouts: int
    blind_nil: bool


EXPERT = Setting(
    style=Style(by_rule=(0.0, 0.4, 0.8), reads_play=True, selective=True),
    odds=None,
    most_deals=600,
    card_playouts=1000,
    bid_playouts=2400,
    blind_nil=True,
)

# Frozen: the expert's figures are measured against it. The playouts never run out first.
BASELINE = Setting(
    style=Style(by_rule=(1.0, 1.0, 1.0), reads_play=False, selective=False),
    odds=GUESSED_ODDS,
    most_deals=200,
    card_playouts=200 * 14,
    bid_playouts=200 * 14,
    blind_nil=False,
)
