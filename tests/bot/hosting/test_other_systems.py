"""What differs on Windows and macOS, as far as it can be simulated here."""

import asyncio
import logging
import os
import signal
import ssl
import subprocess
import sys
import threading
import zoneinfo
from pathlib import Path

import pytest

from bot.base import logs
from bot.base.env_file import read_env_file, save_in_env_file
from bot.base.errors import HostError
from bot.cli.main import main
from bot.cli.signals import run_until_stopped
from bot.discord_io.logins import refusals_explained
from bot.store import files

ROOT = Path(__file__).parents[3]


def python(code, **env):
    done = subprocess.run(
        (sys.executable, "-c", code), cwd=ROOT, env=os.environ | env, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_ctrl_break_stops_cleanly_where_the_loop_takes_no_signals(monkeypatch):
    class WindowsLoop(asyncio.SelectorEventLoop):
        def add_signal_handler(self, *_):
            raise NotImplementedError

    handlers, steps = {}, []
    monkeypatch.setattr(signal, "SIGBREAK", 21, raising=False)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)

    async def work():
        try:
            handlers[21]()
            await asyncio.sleep(60)
        finally:
            handlers[21]()
            await asyncio.sleep(0.01)
            steps.append("cleaned up")

    run_until_stopped(work(), WindowsLoop)
    assert steps == ["cleaned up"]


def test_a_rename_outlasts_a_virus_scanner(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def scanned(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    (tmp_path / "draft").write_text("whole")
    files.publish(tmp_path / "draft", tmp_path / "copy.bak")
    assert (tmp_path / "copy.bak").read_text() == "whole"


def test_a_frozen_console_holds_up_no_logging():
    thawed, written = threading.Event(), threading.Event()

    class Console(logging.Handler):
        def emit(self, _):
            thawed.wait(10)
            written.set()

    logs._in_a_thread(Console()).handle(logging.makeLogRecord({"msg": "a line"}))
    assert not written.is_set()
    thawed.set()
    assert written.wait(10)


def test_time_zones_need_no_database_of_the_systems():
    zoneinfo.reset_tzpath([])
    try:
        assert zoneinfo.ZoneInfo.no_cache("Asia/Dhaka").key in zoneinfo.available_timezones()
    finally:
        zoneinfo.reset_tzpath()


def test_a_python_with_no_certificates_uses_the_systems():
    code = (
        "import bot.cli.main; bot.cli.run.trust_the_system()\n"
        "import aiohttp.connector as c; print(type(c._SSL_CONTEXT_VERIFIED).__module__)"
    )
    assert python(code, SSL_CERT_FILE="/none", SSL_CERT_DIR="/none").startswith(b"truststore")


def test_a_certificate_fault_is_named():
    with pytest.raises(HostError, match="does not trust the certificate"), refusals_explained():
        raise ssl.SSLCertVerificationError


def test_every_language_loads_and_prints_under_an_old_code_page():
    code = (
        "from bot.cli.main import main; main([])\n"
        "from bot.ui.kit.words import LANGUAGES, words_for\n"
        "for each in LANGUAGES: print(words_for(each)('privacy-export'))"
    )
    old = {
        "PYTHONIOENCODING": "cp437",
        "LC_ALL": "C",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONUTF8": "0",
    }
    assert python(code, **old).count(b"/history") == 9


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", f"utf-{n}") for n in (8, "16-le", "16-be"))],
)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "\r\nDISCORD_TOKEN=a.b.c\r\n"),
        ("\r\nDISCORD_TOKEN=\r\n", "\r\nDISCORD_TOKEN=a.b.c\r\n"),
        ('\r\nexport DISCORD_TOKEN="an.old.one" # x', '\r\nexport DISCORD_TOKEN="a.b.c" # x'),
    ],
)
def test_saving_a_token_keeps_the_rest_of_the_file(tmp_path, mark, encoding, before, after):
    path, rest = tmp_path / ".env", f"{mark}# Café\r\nA='C:\\new'"
    path.write_bytes((rest + before).encode(encoding))
    save_in_env_file(path, "DISCORD_TOKEN", "a.b.c")
    assert path.read_bytes() == (rest + after).encode(encoding)
    assert read_env_file(path) == {"DISCORD_TOKEN": "a.b.c", "A": "C:\\new"}


def test_plain_fourhand_says_what_to_type(capsys):
    assert main([]) == 0
    assert "fourhand run " in capsys.readouterr().out
