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
    """The most, at full effort. Only a close choice with much at stake uses them all."""
    deals_remembered: int
    blind_nil: bool


EXPERT = Setting(
    style=Style(
        by_rule=(0.0, 0.35, 0.35),
        bid_doubt=3.7,
        nil_doubt=3.5,
        reads_play=True,
        selective=True,
        solves_endings=True,
        least_gain=3e-7,
    ),
    odds=None,
    most_deals=5000,
    card_playouts=10_000,
    bid_playouts=7000,
    deals_remembered=6,
    blind_nil=True,
)

# For the gap between two moves. Stopping as soon as one leads would exaggerate its lead.
COMPARING = EXPERT._replace(
    style=EXPERT.style._replace(selective=False), card_playouts=1000, bid_playouts=2400
)

# Frozen: the expert's figures are measured against it. The playouts never run out first.
BASELINE = Setting(
    style=Style(
        by_rule=(1.0, 1.0, 1.0),
        bid_doubt=6.0,
        nil_doubt=5.0,
        reads_play=False,
        selective=False,
    ),
    odds=GUESSED_ODDS,
    most_deals=200,
    card_playouts=200 * 14,
    bid_playouts=200 * 14,
    deals_remembered=0,
    blind_nil=False,
)
