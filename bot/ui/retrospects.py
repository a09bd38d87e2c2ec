"""Every game's retrospect, by the game's name."""

from bot.ui.hazari.retrospect import HazariRetrospect
from bot.ui.retrospect import Retrospect
from bot.ui.spades.retrospect import SpadesRetrospect

RETROSPECTS: dict[str, Retrospect] = {"spades": SpadesRetrospect(), "hazari": HazariRetrospect()}
