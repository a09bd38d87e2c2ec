"""docs/house-rules.md names every rule, and its examples are true."""

import json
import re
from pathlib import Path

import pytest

from engine.games import GAMES
from engine.protocol import answer

PAGE = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_key_preset_and_switch_is_named(game):
    for name in (*game.rules_type.model_fields, *game.presets, *game.house_rules):
        assert f"`{name}`" in PAGE


def test_the_examples_get_their_answers():
    examples = re.findall(r"```json\n(.+)\n(.+)\n```", PAGE)
    assert len(examples) == PAGE.count("```json") > 0
    for request, expected in examples:
        assert answer(json.loads(request)) == json.loads(expected)
