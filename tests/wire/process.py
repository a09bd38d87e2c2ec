"""The bot as a real process, which can only ever be pointed at the loopback."""

import asyncio
import contextlib
import ctypes
import os
import signal
import sys
from pathlib import Path

import psutil

from tests.wire.ids import new_id

REPOSITORY = Path(__file__).resolve().parents[2]
FOURHAND_RUN = (sys.executable, "-m", "bot.cli", "run")
SEEDED_RUN = (sys.executable, "-m", "tests.wire.seeded", "run")
WITH_EXPERT = {"WIRE_NO_EXPERT": ""}
URL_SETTINGS = {"FOURHAND_API_URL", "FOURHAND_GATEWAY_URL"}
PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


class BotExited(Exception):
    """The process ended before it was ready."""


class BotProcess:
    def __init__(self, discord, directory, *, command=SEEDED_RUN, env=None):
        self.discord = discord
        self.directory = Path(directory)
        self.database = self.directory / "fourhand.db"
        self.command = command
        self.env = dict(env or {})  # read at each start
        self.spare_children = False  # to see whether they end by themselves
        self._log = self.directory / f"bot-{new_id()}.log"
        self._process = None
        self._reaper = None
        self._launch_id = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        """Both streams, of every run so far."""
        return self._log.read_text("utf-8", "replace") if self._log.exists() else ""

    @property
    def rss(self):
        """Resident bytes, with those of any worker processes."""
        process = psutil.Process(self.pid)
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))

    async def start(self, within=30):
        await self.launch()
        await self.wait_until_ready(within)

    async def launch(self):
        """Does not wait: for a kill during start-up, or a start that should fail."""
        assert not self.running, "the bot is already running"
        environment = self._environment()
        self._launch_id = new_id()
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.directory,
                env=environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                preexec_fn=_set_apart,
            )
        self._reaper = asyncio.create_task(self._reap(self._process))

    async def wait_until_ready(self, within=30):
        """Ready means that all its shards have identified, so a click will reach it."""
        try:
            await self.discord.until(lambda: not self.running or self._has_identified(), within)
        except TimeoutError:
            raise TimeoutError(f"not ready after {within} s:\n{self.output}") from None
        if not self.running:
            raise BotExited(f"exit code {self._process.returncode}:\n{self.output}")

    async def wait_for_exit(self, within=10):
        return await asyncio.wait_for(asyncio.shield(self._reaper), within)

    async def kill(self):
        """kill -9"""
        if self.running:
            _kill_group(self.pid)
        if self._reaper:
            await self.wait_for_exit()

    async def terminate(self, within=10):
        """SIGTERM. Returns the exit code."""
        self._process.terminate()
        return await self.wait_for_exit(within)

    async def restart(self, within=30):
        """kill -9, then start on the same database."""
        await self.kill()
        await self.start(within)

    async def _reap(self, process):
        code = await process.wait()
        if not self.spare_children:
            _kill_group(process.pid)
        self.discord.changes.announce()
        return code

    def _has_identified(self):
        sessions = [
            each for each in self.discord.gateway.live_sessions if each.id > self._launch_id
        ]
        if not sessions:
            return False
        listed = self.env.get("FOURHAND_SHARD_IDS")
        wanted = map(int, listed.split(",")) if listed else range(sessions[-1].shard_count)
        return set(wanted) <= {session.shard for session in sessions}

    def _environment(self):
        if self.discord.port is None:
            raise ValueError("the loopback Discord is not listening")
        if URL_SETTINGS & {name.upper() for name in self.env}:
            raise ValueError("the bot's URLs always point at the loopback")
        # A developer's own token, database or proxy must not reach the bot.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("DISCORD_", "FOURHAND_"))
            and not name.upper().endswith("_PROXY")
        }
        if inherited.pop("PYTHONDONTWRITEBYTECODE", None):
            # Compiling every library at each start would be most of a test's time.
            inherited["PYTHONPYCACHEPREFIX"] = str(REPOSITORY / ".pytest_cache" / "bytecode")
        return {
            **inherited,
            "PYTHONPATH": str(REPOSITORY),
            "PYTHONUNBUFFERED": "1",
            "PYTHONHASHSEED": "0",
            "DISCORD_TOKEN": self.discord.token,
            "FOURHAND_DATABASE": str(self.database),
            "FOURHAND_PACE_SECONDS": "0",
            **self.env,
            "FOURHAND_API_URL": self.discord.api_url,
            "FOURHAND_GATEWAY_URL": self.discord.gateway_url,
        }


def _set_apart():
    """A group of its own, to kill; and death with a test run that is itself killed."""
    os.setpgid(0, 0)
    if _prctl:
        _prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))


def _kill_group(leader):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)
