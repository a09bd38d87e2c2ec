"""A volunteer's first days: the first run, a hosting panel, and /status."""

import os
import pty
import re
import shutil
import sys
import tomllib

import pytest

from bot.base.env_file import read_env_file
from bot.store import open_store
from bot.store.backup import back_up
from tests.wire.gateway import AUTHENTICATION_FAILED
from tests.wire.process import REPOSITORY
from tests.wire.sitting import Sitting, eventually

AT_A_TERMINAL = """
import os, sys
terminal = os.open(sys.argv[1], os.O_RDWR)
for stream in 0, 1, 2:
    os.dup2(terminal, stream)
os.execv(sys.executable, [sys.executable, "-c", sys.argv[2]])
"""
# The test run's own terminal, if it has one, must not be the one that is asked.
RUN = """
import os
real = os.open
os.open = lambda path, *rest, **more: real("/" if path == "/dev/tty" else path, *rest, **more)
from bot.cli.main import main
main(["run"])
"""


class Terminal:
    def __init__(self):
        self.keyboard, self.device = pty.openpty()
        os.set_blocking(self.keyboard, False)
        self._shown = b""

    @property
    def screen(self):
        try:
            self._shown += os.read(self.keyboard, 1 << 16)
        except BlockingIOError:
            return self._shown.decode()
        return self.screen

    async def answer(self, *lines, after=0):
        for number, line in enumerate(lines, after + 1):
            await eventually(lambda number=number: self.screen.count("Token: ") == number, 60)
            os.write(self.keyboard, f"{line}\n".encode())


@pytest.fixture
def terminal():
    opened = Terminal()
    yield opened
    print(opened.screen)
    os.close(opened.keyboard)
    os.close(opened.device)


async def test_the_first_run_takes_a_token_unseen_and_saves_it(
    discord, make_bot, terminal, tmp_path
):
    (tmp_path / ".env").write_text("# Café\r\nDISCORD_TOKEN=\r\nFOURHAND_LOG_FORMAT=text", "utf-16")
    command = (sys.executable, "-c", AT_A_TERMINAL, os.ttyname(terminal.device), RUN)
    bot = make_bot(command=command, env={"DISCORD_TOKEN": ""})
    await bot.launch()
    await terminal.answer("", "900000000000000001", "an.old.token", f' "Bot {discord.token}" ')
    await bot.wait_until_ready(60)
    for said in ("developers/applications", "Nothing was", "application's id", "rejected that"):
        assert said in terminal.screen
    assert "/oauth2/authorize?client_id=" in terminal.screen
    assert discord.token not in terminal.screen
    saved = {"DISCORD_TOKEN": discord.token, "FOURHAND_LOG_FORMAT": "text"}
    assert read_env_file(tmp_path / ".env") == saved
    assert not (tmp_path / ".env").stat().st_mode & 0o007
    assert len(discord.take_violations()) == 1


async def test_a_token_that_was_reset_is_asked_for_at_the_start_and_during_play(
    discord, make_bot, terminal, tmp_path
):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=an.old.token # ours\nA=b\n")
    command = (sys.executable, "-c", AT_A_TERMINAL, os.ttyname(terminal.device), RUN)
    bot = make_bot(command=command, env={"DISCORD_TOKEN": ""})
    await bot.launch()
    await terminal.answer(discord.token)
    await bot.wait_until_ready(60)
    assert f"rejected the token in {tmp_path / '.env'}" in terminal.screen

    [session] = discord.gateway.live_sessions
    discord.token = "the.third.token"
    await discord.gateway.close_with(AUTHENTICATION_FAILED)
    await terminal.answer(discord.token, after=1)
    await eventually(lambda: set(discord.gateway.live_sessions) - {session}, 60)
    assert (tmp_path / ".env").read_text() == "DISCORD_TOKEN=the.third.token # ours\nA=b\n"
    assert discord.token not in terminal.screen
    discord.take_violations()


async def test_a_panel_restores_a_backup_once_by_following_the_advice(make_bot, tmp_path):
    bot = make_bot(command=(sys.executable, str(REPOSITORY / "deploy/app.py")))
    async with open_store(str(bot.database)) as store:
        await store.departures.note(7, 1.0)
    await back_up(str(bot.database), tmp_path / "backups/fourhand.db.daily-2026-01-31.bak")
    bot.database.write_bytes(b"ruined" * 1000)
    (tmp_path / ".env").touch(0o644)

    (tmp_path / "command.txt").write_text("restore missing.bak --replace")
    await bot.launch()
    assert await bot.wait_for_exit(60) == 1
    assert "The bot was not started" in bot.output

    await bot.launch()
    assert await bot.wait_for_exit(60) == 1
    line, file = re.search("write `(.*)` in a new file (.*) and restart", bot.output).groups()
    (tmp_path / file).write_text(f"{line}\r\n", "utf-8-sig")
    await bot.start(60)
    assert not (tmp_path / file).exists()
    assert not (tmp_path / ".env").stat().st_mode & 0o007
    await bot.terminate()
    async with open_store(str(bot.database)) as store:
        assert 7 in await store.departures.all()


def test_a_panel_installs_what_the_project_needs():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    listed = (REPOSITORY / "deploy/requirements.txt").read_text().splitlines()[1:]
    assert listed == project["dependencies"] + project["optional-dependencies"]["postgres"]


async def test_a_panels_file_starts_an_uploaded_folder_and_status_is_for_the_owner(
    discord, make_bot, tmp_path, guild, channel, ana
):
    (tmp_path / "fourhand-main").symlink_to(REPOSITORY)
    shutil.copy(REPOSITORY / "deploy/app.py", tmp_path)
    discord.faults.inject("GET", "/applications/*/emojis", status=403, code=50001)
    discord.owner = ana.id
    bot = make_bot(command=(sys.executable, "app.py"), env={"PYTHONPATH": ""})
    await bot.start()
    await Sitting(bot, "spades").start()
    await eventually(lambda: list((tmp_path / "backups").glob("fourhand.db.daily-*.bak")))

    refused = await guild.add_member("Ben", permissions=["administrator"]).slash(channel, "status")
    assert "Only the person who runs" in refused.message.text
    shown = (await ana.slash(channel, "status")).message
    await eventually(lambda: "Live tables: 1" in shown.text, 30)
    assert shown.ephemeral
    assert "Last backup: <t:" in shown.text
    assert "emoji are not ready" in shown.text
    [report] = (file.data.decode() for file in shown.form.files)
    assert "ok Database:" in report
    assert "ok Commands:" in report
    assert discord.token not in shown.text + report
