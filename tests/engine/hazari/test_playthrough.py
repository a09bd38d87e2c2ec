"""A recorded match. If this fails, stored matches would no longer replay as they were played."""

from pathlib import Path

from engine.hazari.game import Hazari
from engine.hazari.rules import HazariRules
from engine.shuffle import Shuffle

RECORD = Path(__file__).with_name("playthrough.txt")


def test_the_recorded_match_replays_to_the_recorded_rounds_and_scores():
    game = Hazari()
    state = game.start(HazariRules(), Shuffle("playthrough", "salt"))
    for line in RECORD.read_text("utf-8").splitlines():
        match line.split():
            case ["round", taker, points]:
                thrown = game.view(state, None).deal.rounds[-1]
                assert (thrown.taker, thrown.points) == (int(taker), int(points))
            case ["score", *score]:
                assert game.progress(state).score == tuple(map(int, score))
            case ["winner", seat]:
                assert game.progress(state).winner == int(seat)
            case [seat, move]:
                state = game.apply(state, None if seat == "table" else int(seat), move)
            case _:
                raise AssertionError(f"unreadable line: {line}")
    assert game.progress(state).winner is not None
