import pytest

from engine.games import GAMES
from engine.table.state import SPEEDS
from tests.benchmarks.waiting import waits


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("speed", "most"), [("normal", 25), ("fast", 10), ("instant", 1.3)])
def test_the_pauses_of_a_deal_alone_add_up_to_no_more_than_its_speed_allows(game, speed, most):
    assert most / 2 <= max(waits(game, speed, seed=1)) <= most


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("speed", [None, *SPEEDS])
def test_a_pace_of_zero_removes_every_pause(game, speed):
    assert next(waits(game, speed, seed=1, pace=0)) == 0
