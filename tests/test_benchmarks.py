"""Benchmarks are run by hand, so a name that they have lost would go unseen."""

from importlib import import_module
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("benchmarks/*.py"))


@pytest.mark.parametrize("name", [file.stem for file in FILES])
def test_each_imports_and_says_what_it_is(name):
    assert import_module(f"tests.benchmarks.{name}").__doc__
