"""The `effort` of the protocol's `move`."""

import pytest

from engine.games import GAMES
from engine.hazari import players as hazari_players
from engine.protocol import answer
from engine.spades import players as spades_players

HAND = ["AS", "KS", "4S", "AH", "8H", "3H", "9C", "6C", "2C", "KD", "7D", "5D", "3D"]


def ask(game, **more):
    return answer({"op": "move", "game": game, "seat": 0, "dealer": 3, "hand": HAND, **more})


@pytest.mark.parametrize(
    ("game", "players", "name"),
    [("spades", spades_players, "bid_or_card"), ("hazari", hazari_players, "choose")],
)
def test_it_reaches_the_player_and_a_seed_still_repeats(game, players, name, monkeypatch):
    efforts, choose = [], getattr(players, name)
    monkeypatch.setattr(players, name, lambda *given: efforts.append(given[3]) or choose(*given))
    assert ask(game, seed=1) == ask(game, seed=1, effort=1)
    assert ask(game, seed=1, effort=0.01) == ask(game, seed=1, effort=0.01)
    assert efforts == [1, 1, 0.01, 0.01]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("effort", [0, 0.009, 1.01, -1, "1", True, None, float("nan"), 10**400])
def test_any_other_value_is_refused_by_name(game, effort):
    refusal = ask(game, effort=effort)
    assert (refusal["error"], refusal["message"][:8]) == ("bad_request", '"effort"')
