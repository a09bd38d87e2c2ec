"""Every game's screens, by the game's name."""

from bot.ui.game import GameScreens
from bot.ui.hazari.screens import HazariScreens
from bot.ui.spades.screens import SpadesScreens

SCREENS: dict[str, GameScreens] = {"spades": SpadesScreens(), "hazari": HazariScreens()}
