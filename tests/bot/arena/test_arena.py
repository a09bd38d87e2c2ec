"""`fourhand arena`, run as its user would."""

import json
import os
import select
import shlex
import signal
import subprocess
import sys

import pytest

from bot.arena import duplicate
from bot.cli.main import main
from engine.games import GAMES

FOURHAND = "import sys; from bot.cli.main import main; sys.exit(main(sys.argv[1:]))"


def python(code, *arguments):
    return shlex.join([sys.executable, "-c", code, *map(str, arguments)])


def answering(line):
    return python(f"import sys\nfor _ in sys.stdin: print({line!r}, flush=True)")


@pytest.fixture(autouse=True)
def _children_import_this_checkout(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))


@pytest.fixture
def arena(capsys):
    def run(*arguments):
        assert main(["arena", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def complaint(capsys):
    def run(*arguments):
        assert main(["arena", *arguments]) == 1
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        return err

    return run


@pytest.mark.parametrize(("game", "fair", "sets"), [("spades", 0.5, 4), ("hazari", 0.25, 2)])
def test_duplicates_cancel_all_luck_between_equal_players(arena, game, fair, sets):
    report = arena(game, "easy", "easy", "--matches", "7", "--rules", '{"target":360}')
    assert (report["matches"], report["sets"], report["capped"]) == (8, sets, 0)
    assert report["win_rate"]["low"] < report["win_rate"]["value"] == fair
    assert report["points_a_deal"]["lead"]["value"] == pytest.approx(0)
    assert report["rates"]["a"] == report["rates"]["b"]


@pytest.mark.parametrize(("better", "worse"), [("expert", "normal"), ("normal", "easy")])
def test_each_hazari_level_beats_the_one_below(arena, better, worse):
    report = arena("hazari", better, worse, "--deals", "300")
    assert report["points_a_deal"]["a"]["low"] > 90
    assert [times["moves"] for times in report["move_ms"].values()] == [300, 900]


@pytest.mark.parametrize("preset", GAMES["spades"].presets)
def test_normal_beats_easy_in_every_spades_preset(arena, preset):
    report = arena("spades", "normal", "easy", "--preset", preset, "--deals", "200")
    assert report["house_rules"] == GAMES["spades"].presets[preset]
    assert report["points_a_deal"]["lead"]["low"] > 0


def test_the_help_names_every_preset(capsys):
    with pytest.raises(SystemExit):
        main(["arena", "--help"])
    out = capsys.readouterr().out
    assert all(preset in out for game in GAMES.values() for preset in game.presets)


def test_a_command_is_sent_only_the_default_keys_under_default_rules(complaint):
    echo = python("import json; print(*sorted(json.loads(input())))")
    assert "'bags bids dealer game hand op plays score seat seed'" in complaint(
        "spades", echo, "easy"
    )
    assert "'dealer game hand op score seat seed'" in complaint("hazari", echo, "easy")


def test_the_seed_decides_the_result(arena):
    def points(seed):
        return arena("hazari", "easy", "normal", "--deals", "12", "--seed", seed)["points_a_deal"]

    assert points("1") == points("1") != points("2")


def test_a_command_plays_as_the_level_that_it_wraps(arena):
    by_command = arena("hazari", python(FOURHAND, "engine"), "easy", "--deals", "12")
    by_name = arena("hazari", "expert", "easy", "--deals", "12")
    assert by_command["points_a_deal"] == by_name["points_a_deal"]


def test_the_example_player_in_the_docs_plays_legally(arena, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "arena.md").read_text("utf-8")
    example = page.split("```python\n")[1].split("```")[0]
    report = arena("spades", python(example), "easy", "--deals", "10")
    assert (report["deals"], report["rates"]["a"]["nil_bid"]["amount"]) == (10, 0)


def test_a_command_is_told_the_house_rules(complaint):
    echo = python("import json; print(json.loads(input())['rules'])")
    assert "{'target': 400}" in complaint("hazari", echo, "easy", "--rules", '{"target":400}')


def test_a_partner_sits_opposite_a_in_every_seat(arena):
    report = arena("spades", "normal", "normal", "--partner", "easy", "--deals", "40")
    assert report["sets"] == 10
    assert list(report["move_ms"]) == ["a", "b", "partner"]
    nil_bid, nil_kept = report["rates"]["b"]["nil_bid"], report["rates"]["b"]["nil_kept"]
    assert (nil_bid["out_of"], nil_bid["amount"]) == (80, nil_kept["out_of"])


def test_an_unfinished_match_is_capped_and_won_by_nobody(arena, monkeypatch):
    monkeypatch.setattr(duplicate, "MAX_DEALS", 2)
    report = arena("hazari", "easy", "easy", "--matches", "4")
    assert (report["capped"], report["deals"], report["win_rate"]["value"]) == (4, 8, 0)


def test_the_tables_go_to_standard_output_and_progress_does_not(capsys):
    assert main(["arena", "spades", "normal", "easy", "--deals", "2", "--preset", "whiz"]) == 0
    out, err = capsys.readouterr()
    assert 'House rules: {"bidding": "whiz"}' in out
    for words in ("A: normal", "95% interval", "too few sets", "p99", "nil kept", "bags a deal"):
        assert words in out
    assert "2/2" in err
    assert "2/2" not in out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess", "easy", "easy"], "spades or hazari"),
        (["hazari", "easy", "easy", "--partner", "easy"], "no partners"),
        (["hazari", "easy", "easy", "--rules", "{"], "not JSON"),
        (["hazari", "easy", "easy", "--rules", "[]"], "any of target, deals, redeal"),
        (["hazari", "easy", "easy", "--rules", '{"solo":true}'], "'solo' is not a rule"),
        (["hazari", "easy", "easy", "--preset", "solo"], "choose from classic, quick"),
        (["spades", "easy", "easy", "--preset=suicide", '--rules={"solo":true}'], "needs partners"),
        (["spades", "easy", "easy", "--preset=solo", "--partner=easy"], "no partners"),
        (["hazari", "easy", "easy", "--rules", '{"target":1}'], "360"),
        (["hazari", "easy", "no-such-player"], "not one of easy, normal, expert"),
        (["hazari", "easy", "'unclosed"], "cannot be run"),
        (["hazari", "easy", ""], "it is empty"),
        (["hazari", "easy", python("1 / 0")], "status 1 before answering, saying 'ZeroDiv"),
        (["hazari", "easy", answering("hello")], "one line of JSON"),
        (["hazari", "easy", answering('{"error":"bad_request"}')], 'with the key "move"'),
        (["hazari", "easy", answering('{"move":7}')], "four lists of cards"),
        (["hazari", "easy", answering('{"move":[["AS"]]}')], "illegal move: The groups must"),
        (["spades", "easy", answering('{"move":true}')], "a move is a whole number"),
        (["spades", "easy", answering('{"move":0}')], 'none is "nil"'),
        (["spades", "easy", answering('{"move":"look"}')], "illegal move"),
    ],
)
def test_a_fault_gets_one_sentence(complaint, arguments, words):
    assert words in complaint(*arguments)


@pytest.mark.parametrize("option", ["--deals=0", "--matches=x", "--patience=nan"])
def test_a_bad_number_is_a_usage_error(option, capsys):
    with pytest.raises(SystemExit):
        main(["arena", "hazari", "easy", "easy", option])
    assert "give a" in capsys.readouterr().err


@pytest.fixture
def hung(tmp_path):
    """A player that forks and hangs, and a pipe that stays open while either of the two lives."""
    if sys.platform == "win32":
        pytest.skip("needs fork and a named pipe")
    path = tmp_path / "alive"
    os.mkfifo(path)
    code = (
        "import os, sys, time; pipe = os.open(sys.argv[1], os.O_WRONLY); "
        "os.fork() and os.write(pipe, b'!'); time.sleep(60)"
    )
    pipe = os.open(path, os.O_RDONLY | os.O_NONBLOCK)

    def read():
        assert select.select([pipe], [], [], 30)[0]
        return os.read(pipe, 1)

    yield python(code, path), read
    os.close(pipe)


def test_a_hung_command_is_ended_with_its_children(complaint, hung):
    command, read = hung
    assert "no answer in 0.5 s" in complaint("hazari", command, "easy", "--patience", "0.5")
    assert (read(), read()) == (b"!", b"")


def test_terminating_the_arena_ends_its_players(hung):
    command, read = hung
    argv = [sys.executable, "-c", FOURHAND, "arena", "hazari", command, "easy"]
    with subprocess.Popen(argv, stderr=subprocess.PIPE) as process:
        assert read() == b"!"
        process.terminate()
        assert (process.wait(), process.stderr.read()) == (128 + signal.SIGTERM, b"")
    assert read() == b""


def test_effort_goes_to_as_side_alone(arena, complaint, monkeypatch):
    game, efforts = type(GAMES["hazari"]), set()
    choose = game.choose

    def noting(self, view, level, rng, effort=1):
        efforts.add((level, effort))
        return choose(self, view, level, rng, effort)

    monkeypatch.setattr(game, "choose", noting)
    assert arena("hazari", "expert", "normal", "--deals", "4", "--effort", ".2")["effort"] == 0.2
    assert efforts == {("expert", 0.2), ("normal", 1)}
    echo = python("import json; print(json.loads(input())['effort'])")
    assert "answered '0.2'" in complaint("hazari", echo, "normal", "--effort", "0.2")
    assert "leave out --effort" in complaint("spades", "baseline", "normal", "--effort", "0.2")
