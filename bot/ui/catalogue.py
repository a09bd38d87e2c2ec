"""Every game's screens, by the game's name."""

from importlib.resources.abc import Traversable

from bot.ui.hazari.history import HazariRetrospect
from bot.ui.hazari.screens import HazariScreens
from bot.ui.interface import GameScreens, Retrospect
from bot.ui.kit.words import WORD_FOLDERS, words_for
from bot.ui.spades.history import SpadesRetrospect
from bot.ui.spades.screens import SpadesScreens
from engine.game import AnyGame
from engine.games import GAMES

SCREENS: dict[str, GameScreens] = {"spades": SpadesScreens(), "hazari": HazariScreens()}
RETROSPECTS: dict[str, Retrospect] = {"spades": SpadesRetrospect(), "hazari": HazariRetrospect()}


def add_game(game: AnyGame, screens: GameScreens, past: Retrospect, words: Traversable) -> None:
    """List a game before the cogs load. `words` is laid out as bot/locales is, and needs `en`."""
    GAMES[game.name], SCREENS[game.name], RETROSPECTS[game.name] = game, screens, past
    WORD_FOLDERS.append(words)
    words_for.cache_clear()
