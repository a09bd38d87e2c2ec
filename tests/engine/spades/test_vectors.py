"""The expected answers, through the real `fourhand engine` process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.protocol import answer

ROOT = Path(__file__).parents[3]


def vectors(name):
    lines = (ROOT / "tests" / "vectors" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def comparable(answered, keys):
    return {k: sorted(map(str, answered[k])) if k == "legal" else answered.get(k) for k in keys}


def test_every_judge_vector_passes_through_the_command():
    cases = vectors("spades-judge") + vectors("hazari-judge")
    run = subprocess.run(
        [sys.executable, "-m", "bot.cli", "engine"],
        input="".join(json.dumps(case["request"]) + "\n\n" for case in cases),
        capture_output=True,
        text=True,
        cwd=ROOT,
        check=True,
    )
    for case, line in zip(cases, run.stdout.splitlines(), strict=True):
        expected = case["answer"]
        assert comparable(json.loads(line), expected) == comparable(expected, expected), case[
            "name"
        ]


@pytest.mark.parametrize("case", vectors("spades-blunders"), ids=lambda case: case["name"])
def test_normal_makes_none_of_the_known_blunders(case):
    assert answer({**case["request"], "level": "normal"})["move"] in case["good"]
