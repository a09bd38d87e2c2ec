import io
import re
from pathlib import Path

import pytest
from discord.utils import snowflake_time

from bot.cli.main import main
from engine.record.format import MOST_BYTES

SAMPLE = Path(__file__).parents[2] / "engine" / "record" / "spades-1.txt"
HASH = re.search(r"hash: (\w+)", SAMPLE.read_text(encoding="utf-8"))[1]


def refusal(capsys, *arguments):
    assert main(["replay", *map(str, arguments)]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    return printed.err


def test_a_record_is_checked_and_printed(capsys):
    assert main(["replay", str(SAMPLE), "--hash", HASH[:12].upper()]) == 0
    printed = capsys.readouterr().out
    assert "Trick  1: 2D JD AD QD  Computer 2 led, Computer 4 won" in printed
    assert "Final score: Ana & Zoë 2, Computer 2 & Computer 4 113" in printed
    assert f"Hash: {HASH} (it is the one given)" in printed
    assert f"a press at {snowflake_time(1453700000000000000):%Y-%m-%d %H:%M:%S} UTC" in printed


def test_it_reads_standard_input_and_prints_to_an_ascii_terminal(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SAMPLE.read_bytes())))
    monkeypatch.setattr("sys.stdout", terminal)
    assert main(["replay", "-"]) == 0
    assert b"Ana & Zo? 2" in terminal.buffer.getvalue()


def test_a_hash_other_than_the_tables_is_refused(capsys):
    assert f"has the hash {HASH}, not 00000000" in refusal(capsys, SAMPLE, "--hash", "0" * 8)


def test_damage_is_one_sentence_with_the_file_and_the_line(tmp_path, capsys):
    damaged = tmp_path / "match.txt"
    damaged.write_bytes(SAMPLE.read_bytes().replace(b"10. seat 3: play JD", b"10. seat 3: play AS"))
    assert f"{damaged}, line 40: `play AS` is not legal." in refusal(capsys, damaged)


@pytest.mark.parametrize(
    ("content", "says"),
    [(b"", "line 1: this is not"), (b"\x89PNG\r\n\x1a\n\0\0", "line 1"), (None, "cannot be read")],
)
def test_what_is_no_record_is_refused(tmp_path, capsys, content, says):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    assert says in refusal(capsys, tmp_path / "file")


def test_an_oversized_input_is_refused_without_being_read(monkeypatch, capsys):
    endless = io.BytesIO(b"\n" * (2 * MOST_BYTES))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(endless))
    assert "over 4 MiB" in refusal(capsys, "-")
    assert endless.tell() == MOST_BYTES + 1
