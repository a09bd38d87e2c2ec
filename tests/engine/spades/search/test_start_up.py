"""What is imported, compiled and cached, each seen in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine

ROOT = Path(engine.__file__).parent.parent
TINY_ENTRY = """
from engine.spades.players.search.jit import entry

@entry
def double(number):
    return 2 * number
"""
ASK_TINY = "from engine.tiny import double; print(double(4), len(double.stats.cache_hits))"


def run(code, folder=ROOT, **settings):
    kept = {key: value for key, value in os.environ.items() if key != "NUMBA_CACHE_DIR"}
    env = (os.environ if folder == ROOT else kept) | {"PYTHONPATH": str(folder)} | settings
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_easy_normal_and_the_judge_never_import_numba():
    code = """
import sys
from engine.cards import PACK
from engine.protocol import answer
hands = [list(PACK[seat::4]) for seat in range(4)]
for more in (
    {"op": "judge", "hands": hands},
    {"op": "move", "seat": 0, "hand": hands[0], "level": "easy"},
    {"op": "move", "seat": 0, "hand": hands[0], "level": "normal"},
):
    assert "error" not in answer({"game": "spades", "dealer": 3} | more)
print("numba" in sys.modules)
"""
    assert run(code) == "False"


def test_a_second_process_loads_the_search_from_the_cache():
    from engine.spades import players

    players.warm_up()
    code = """
from engine.spades import players
from engine.spades.players.search.race import race
players.warm_up()
print(len(race.stats.cache_hits), len(race.stats.cache_misses))
"""
    assert run(code) == "1 0"


@pytest.fixture
def install(tmp_path):
    """A copy of the engine, with a function that is cached like the search but compiles at once."""
    folder = tmp_path / "install"
    shutil.copytree(ROOT / "engine", folder / "engine", ignore=lambda *_: ["__pycache__"])
    (folder / "engine/tiny.py").write_text(TINY_ENTRY)
    return folder


def lock(install):
    # Permissions do not stop root, but a file where the cache folder belongs stops anyone.
    (install / "engine/__pycache__").touch()


@pytest.mark.skipif(sys.platform != "linux", reason="sets the user's cache folder by XDG")
def test_an_unwritable_install_caches_in_the_home_folder(install, tmp_path):
    lock(install)
    home = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    assert [run(ASK_TINY, install, **home) for _ in range(2)] == ["8 0", "8 1"]


def test_with_nowhere_to_cache_it_still_compiles(install, tmp_path):
    lock(install)
    (nowhere := tmp_path / "file").touch()
    assert run(ASK_TINY, install, HOME=str(nowhere), XDG_CACHE_HOME=str(nowhere)) == "8 0"


def test_a_damaged_cache_is_replaced(install):
    run(ASK_TINY, install)
    for path in (install / "engine/__pycache__").glob("*.nb?"):
        path.write_bytes(path.read_bytes()[:40])
    assert [run(ASK_TINY, install) for _ in range(2)] == ["8 0", "8 1"]


def test_a_change_to_any_file_of_the_search_is_compiled_afresh(install):
    run(ASK_TINY, install)
    with (install / "engine/spades/players/search/masks.py").open("a") as source:
        source.write("# changed\n")
    assert run(ASK_TINY, install) == "8 0"
