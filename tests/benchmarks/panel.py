"""A hosting panel's first start, from an empty folder: upload, pip, app.py, and the first compile.

    python -m tests.benchmarks.panel

The limit is kept by watching: the run fails if the processes' resident memory, shared pages
counted once for each, ever comes to more. pip's own peak is the baseline.
"""

import asyncio
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.wire.process import REPOSITORY, BotProcess
from tests.wire.server import LoopbackDiscord
from tests.wire.sitting import Sitting

LIMIT_MB = 512


async def peak_mb(pid, done):
    peak, process = 0, psutil.Process(pid)
    while not done():
        with suppress(psutil.Error):
            family = (process, *process.children(recursive=True))
            peak = max(peak, sum(each.memory_info().rss for each in family) / 1e6)
        if peak > LIMIT_MB:
            process.kill()
            sys.exit(f"Over the limit: {peak:.0f} MB")
        await asyncio.sleep(0.05)
    return peak


def upload(folder):
    subprocess.run(
        ("git", "checkout-index", "-a", f"--prefix={folder}/"), cwd=REPOSITORY, check=True
    )
    subprocess.run((sys.executable, "-m", "venv", folder / ".local"), check=True)
    return folder / ".local/bin/python"


async def main(folder, python):
    install = ("-m", "pip", "install", "-q", "-r", "deploy/requirements.txt")
    pip = await asyncio.create_subprocess_exec(python, *install, cwd=folder)
    print(f"pip: {await peak_mb(pip.pid, lambda: pip.returncode is not None):.0f} MB")
    assert pip.returncode == 0
    async with LoopbackDiscord() as discord:
        command = (python, "deploy/app.py")
        async with BotProcess(discord, folder, command=command, env={"PYTHONPATH": ""}) as bot:
            began, played = time.monotonic(), asyncio.Event()
            await bot.launch()
            watching = asyncio.create_task(peak_mb(bot.pid, played.is_set))
            await bot.wait_until_ready(120)
            while "expert is ready" not in bot.output:
                assert bot.running, bot.output
                await asyncio.sleep(0.5)
            seconds = time.monotonic() - began
            for game in ("spades", "hazari"):
                table = await Sitting(bot, game).start(level="expert")
                for _ in range(20 if game == "spades" else 1):
                    await table.decide()
            played.set()
            print(f"first start and play: {await watching:.0f} MB; expert after {seconds:.0f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        asyncio.run(main(Path(empty), upload(Path(empty))))
