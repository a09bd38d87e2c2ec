"""Several people press whatever they see, go away and erase their data, and the bot restarts.

`watcher.py` has what must hold. CROWD_SEEDS=10-29 runs those seeds in every mood, for CROWD_STEPS.
"""

import os

import pytest

from tests.cogs.crowd.evening import spend_an_evening
from tests.cogs.crowd.scenes import FORMATS, MOODS

STEPS = int(os.environ.get("CROWD_STEPS", 120))
MUST_REACH = {
    ("events", 1): [
        *(f"a {format} table" for format in FORMATS),
        "a private table",
        "a no-show",
        "a hand away from its table",
        "a title",
        "an act after the first card",
    ],
    ("tables", 3): ["a table's result", "a challenge's go", "a restart in play"],
    ("limits", 40): [
        "five seats",
        "five requests",
        "five challenges",
        "ten events",
        "a call",
        "an invitation",
    ],
}


def evenings():
    if not (seeds := os.environ.get("CROWD_SEEDS")):
        return MUST_REACH
    first, _, last = seeds.partition("-")
    return {
        (mood, seed): [] for seed in range(int(first), int(last or first) + 1) for mood in MOODS
    }


@pytest.mark.parametrize(("mood", "seed"), evenings())
async def test_the_principles_and_limits_hold(room, caplog, monkeypatch, mood, seed):
    wanted = evenings()[mood, seed]
    reached = await spend_an_evening(room, caplog, monkeypatch, mood, seed, STEPS, wanted)
    assert set(wanted) <= set(reached)
