"""Every game, by name."""

from functools import lru_cache

from engine.game import AnyGame, Json, Rules
from engine.hazari.game import Hazari
from engine.spades.game import Spades

GAMES: dict[str, AnyGame] = {game.name: game for game in (Spades(), Hazari())}


def rules_of(game: str, stored: Json) -> Rules:
    """Rules that were checked before they were stored. Cached, since every screen asks."""
    return _validated(game, tuple(stored.items()))


@lru_cache(maxsize=1024)
def _validated(game: str, rules: tuple[tuple[str, object], ...]) -> Rules:
    validated: Rules = GAMES[game].rules_type.model_validate(dict(rules), strict=False)
    return validated
