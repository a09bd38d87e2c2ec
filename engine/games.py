"""Every game, by name."""

from engine.game import AnyGame
from engine.hazari.game import Hazari
from engine.spades.game import Spades

GAMES: dict[str, AnyGame] = {game.name: game for game in (Spades(), Hazari())}
