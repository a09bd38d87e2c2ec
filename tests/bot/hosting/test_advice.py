"""Advice can be followed as it is written, however the bot was started."""

import ast
import re
import shlex
import subprocess
import sys
from pathlib import Path

import discord
import pytest

from bot.base import advice
from bot.base.errors import TokenRejected
from bot.base.version import VERSION
from bot.discord_io.logins import refusals_explained

ROOT = Path(__file__).parents[3]
BARE = re.compile(
    r"\bfourhand (run|demo|doctor|backup|restore|transfer|engine|arena|replay)\b"
    r"|\b(pip install|chmod|chown|sudo|systemctl|journalctl|docker|createdb -\w) |\.env\.example"
    r"|\b(this|current|Fourhand|bot's) folder"
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "Ana's bot").mkdir()
    monkeypatch.chdir(folder)
    for name in (advice.STARTED_BY, "DISCORD_TOKEN", "FOURHAND_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return folder


def command_in(clause):
    return clause.split("`")[1]


def bare_advice(source):
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and id(n) not in docstrings)
    return [text for text in texts if isinstance(text, str) and BARE.search(text)]


def test_no_message_gives_a_command_of_its_own():
    assert bare_advice('raise HostError(f"{name} is damaged; run `fourhand restore`.")')
    files = {*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")} - {Path(advice.__file__)}
    found = {str(file): bare_advice(file.read_text("utf-8")) for file in files}
    assert {file: texts for file, texts in found.items() if texts} == {}


def test_a_command_works_from_any_folder_without_the_virtualenv(folder):
    def typed(clause):
        line = ("/bin/sh", "-c", command_in(clause))
        bare = {"PATH": "/usr/bin:/bin"}
        return subprocess.run(line, cwd="/", env=bare, capture_output=True, text=True, check=True)

    assert typed(advice.launch().to_run("--version")).stdout == f"fourhand {VERSION}\n"
    (folder / ".env").touch(0o644)
    typed(advice.launch().to_make_private(advice.ENV_FILE))
    assert (folder / ".env").stat().st_mode & 0o777 == 0o600


def test_a_command_carries_a_database_file_but_never_a_url(folder, monkeypatch):
    (folder / "our club.db").touch()
    monkeypatch.setenv("FOURHAND_DATABASE", "our club.db")
    assert "&& FOURHAND_DATABASE='our club.db' /" in advice.launch().to_run("doctor")
    monkeypatch.setenv("FOURHAND_DATABASE", "postgresql://me:hunter2@db.test/cards")
    assert "hunter2" not in advice.launch().to_run("doctor")


def test_an_extra_is_installed_into_this_python_with_no_source_folder():
    words = shlex.split(command_in(advice.launch().to_install("postgres")))
    assert sys.executable in words
    assert words[-1].startswith("asyncpg")


def test_a_service_is_told_to_use_its_own_user_and_systemctl(folder, monkeypatch):
    monkeypatch.setattr(advice, "_SERVICE_FOLDER", folder)
    monkeypatch.setenv("LOGNAME", "fourhand")
    *start, inner = shlex.split(command_in(advice.launch().to_run("doctor")))
    assert start == ["sudo", "-u", "fourhand", "sh", "-c"]
    assert inner == command_in(advice.Shell().to_run("doctor"))
    assert advice.launch().to_start() == "run `sudo systemctl restart fourhand`"


def test_windows_is_given_powershell(folder, monkeypatch):
    monkeypatch.setattr(advice, "_program", lambda: [r"C:\My bot\fourhand.exe"])
    monkeypatch.setattr(sys, "platform", "win32")
    assert advice.launch().to_run("doctor") == (
        f"run `cd -LiteralPath '{folder.parent}/Ana''s bot'; "
        r"& 'C:\My bot\fourhand.exe' doctor` in PowerShell"
    )


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("Dockerfile", "`doctor` as its command"),
        ("deploy/compose.yaml", "`docker compose -f deploy/compose.yaml run --rm bot doctor`"),
    ],
)
def test_a_container_is_told_how_to_run_its_image(monkeypatch, file, said):
    [mark] = re.findall(rf"{advice.STARTED_BY}(?:=|: )(\w+)", (ROOT / file).read_text("utf-8"))
    monkeypatch.setenv(advice.STARTED_BY, mark)
    assert said in advice.launch().to_run("doctor")


@pytest.mark.parametrize("in_file", [True, False])
@pytest.mark.parametrize(
    "refusal", [discord.LoginFailure(), discord.ConnectionClosed(None, shard_id=0, code=4004)]
)
def test_a_rejected_token_is_named_with_its_source(folder, monkeypatch, refusal, in_file):
    monkeypatch.setenv("DISCORD_TOKEN", "" if in_file else "a.b.c")
    with pytest.raises(TokenRejected) as rejected, refusals_explained():
        raise refusal
    assert f"is set in {folder / '.env' if in_file else 'the environment'}" in str(rejected.value)
