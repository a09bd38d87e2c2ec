"""A second process that does the thinking, so that no click waits for the interpreter's lock."""

import asyncio
import os
import pickle
import signal
import struct
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar

from bot.base.tasks import FailedElsewhere, origin_of
from bot.tables.lanes import Lane, SpareTime, threads
from engine.errors import Refused

Answer = TypeVar("Answer")

# Before each pickle: its length and number; then a job's lane, and whether it can wait.
_JOB, _ANSWER = struct.Struct("IQB?"), struct.Struct("IQ")


class ChildGone(Exception):
    """The job was not done."""


class Child:
    def __init__(self, jobs: asyncio.StreamWriter, answers: asyncio.StreamReader) -> None:
        self._jobs, self._numbers = jobs, count()
        self._waiting: dict[int, asyncio.Future[bytes]] = {}
        self.listening = asyncio.create_task(self._listen(answers))
        """Done once the process has ended."""

    async def run(self, lane: Lane, work: Callable[[], Answer], *, patient: bool = False) -> Answer:
        """`work` and its answer must pickle. Raises Refused, FailedElsewhere or ChildGone."""
        if self.listening.done() or self._jobs.is_closing():
            raise ChildGone
        number, job = next(self._numbers), pickle.dumps(work)
        self._jobs.write(_JOB.pack(len(job), number, lane, patient) + job)
        waiter = self._waiting[number] = asyncio.get_running_loop().create_future()
        answer: Answer = pickle.loads(await waiter)
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def _listen(self, answers: asyncio.StreamReader) -> None:
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                length, number = _ANSWER.unpack(await answers.readexactly(_ANSWER.size))
                answer = await answers.readexactly(length)
                if not (waiter := self._waiting.pop(number)).cancelled():
                    waiter.set_result(answer)
        for waiter in self._waiting.values():
            if not waiter.cancelled():
                waiter.set_exception(ChildGone())


@asynccontextmanager
async def started(niceness: int = 0) -> AsyncIterator[Child]:
    """Raises OSError."""
    process = await asyncio.create_subprocess_exec(
        # It imports from where the bot does, which a panel's start file may have changed.
        *(sys.executable, "-P", "-m", __name__, str(niceness)),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # A traceback could quote a hand.
        stderr=asyncio.subprocess.DEVNULL,
    )
    assert process.stdin is not None
    assert process.stdout is not None
    child = Child(process.stdin, process.stdout)
    try:
        yield child
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        await child.listening


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps(pickle.loads(job)())
    except Refused as refusal:
        return pickle.dumps(Refused(refusal.code, **refusal.details))
    except Exception as error:
        return pickle.dumps(FailedElsewhere(origin_of(error)))


def _serve() -> None:
    """Until standard input closes, as it does however the bot ends, even by `kill -9`."""
    # A library may print; and on Windows, one that is being loaded waits for a read of input.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    lanes, spare_time, writing = threads(), SpareTime(), threading.Lock()

    def answer(number: int, done: Future[bytes]) -> None:
        with writing:
            answers.write(_ANSWER.pack(len(done.result()), number) + done.result())
            answers.flush()

    while head := jobs.read(_JOB.size):
        length, number, lane, patient = _JOB.unpack(head)
        work: Callable[[], Any] = partial(_outcome, jobs.read(length))
        if patient:
            work = partial(spare_time.run, work, time.monotonic())
        lanes[lane].submit(work).add_done_callback(partial(answer, number))


if __name__ == "__main__":
    # These reach the whole group of processes, and the bot has moves to finish first.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    try:
        _serve()
    finally:
        os._exit(0)
