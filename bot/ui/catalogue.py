"""Every game's screens, by the game's name."""

from bot.ui.hazari.history import HazariRetrospect
from bot.ui.hazari.screens import HazariScreens
from bot.ui.interface import GameScreens, Retrospect
from bot.ui.spades.history import SpadesRetrospect
from bot.ui.spades.screens import SpadesScreens

SCREENS: dict[str, GameScreens] = {"spades": SpadesScreens(), "hazari": HazariScreens()}


RETROSPECTS: dict[str, Retrospect] = {"spades": SpadesRetrospect(), "hazari": HazariRetrospect()}
