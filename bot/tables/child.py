"""A second process that does the thinking, so that no click waits for the interpreter's lock.

Both ends of its pipes are here: `Child` in the bot, and `_serve` in the process itself.
"""

import asyncio
import os
import pickle
import signal
import struct
import sys
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple, TypeVar

from bot.base.tasks import FailedElsewhere, origin_of
from bot.tables.lanes import Lane, SpareTime, threads
from engine.errors import Refused

Answer = TypeVar("Answer")

# Before each pickle: its length and number; then a job's lane.
_JOB, _ANSWER = struct.Struct("IQB"), struct.Struct("IQ")
_PING = 0
"""The number of an empty job that is answered at once, to show that both pipes work."""
_CHECK_SECONDS = 1.0
_SECONDS_TO_DIE = 5


class TimeLimit(NamedTuple):
    """The seconds after which a process is taken to have hung."""

    job: float
    """For the job, from when its turn in the lane comes."""
    silence: float = 10
    """Without any answer, even to a ping, while the job is under way."""

    def times(self, factor: float) -> "TimeLimit":
        return TimeLimit(self.job * factor, self.silence * factor)


USUAL_LIMIT = TimeLimit(20)
COMPILING_LIMIT = TimeLimit(900, silence=30)


class ChildGone(Exception):
    """The process ended or hung before the job was done. The text says which."""

    def __init__(self, why: str, *, suspect: bool = False) -> None:
        super().__init__(why)
        self.suspect = suspect
        """Whether this job may have been the cause."""


@dataclass(eq=False)
class _Job:
    lane: Lane
    limit: TimeLimit
    answer: asyncio.Future[bytes]
    seconds: float = 0


class Child:
    """The bot's end of one process: it sends jobs, and gives up on a process that hangs."""

    def __init__(
        self, jobs: asyncio.StreamWriter, answers: asyncio.StreamReader, width: int
    ) -> None:
        self._width = width
        self._jobs, self._answers, self._numbers = jobs, answers, count(_PING + 1)
        self._unanswered: dict[int, _Job] = {}
        self._silent_seconds = 0.0
        self._why_gone = ""
        self._gone = asyncio.Event()

    async def run(
        self, lane: Lane, work: Callable[[], Answer], limit: TimeLimit = USUAL_LIMIT
    ) -> Answer:
        """Do `work` in the process. Raises Refused, FailedElsewhere or ChildGone.

        `work` and its answer must pickle.
        """
        if self._jobs.is_closing():
            self._give_up("it ended")
        if self._gone.is_set():
            raise ChildGone(self._why_gone)
        number, pickled = next(self._numbers), pickle.dumps(work)
        self._jobs.write(_JOB.pack(len(pickled), number, lane) + pickled)
        job = _Job(lane, limit, asyncio.get_running_loop().create_future())
        self._unanswered[number] = job
        answer: Answer = pickle.loads(await job.answer)
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def until_gone(self) -> str:
        """Wait until the process has ended or hung, and say which."""
        await self._gone.wait()
        return self._why_gone

    async def _listen(self) -> None:
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                while True:
                    length, number = _ANSWER.unpack(await self._answers.readexactly(_ANSWER.size))
                    answer = await self._answers.readexactly(length)
                    self._silent_seconds = 0
                    if (job := self._unanswered.pop(number, None)) and not job.answer.done():
                        job.answer.set_result(answer)
        finally:
            self._give_up("it ended")

    async def _watch(self) -> None:
        while not self._gone.is_set() and not self._jobs.is_closing():
            self._jobs.write(_JOB.pack(0, _PING, 0))
            # Counted, and not read from a clock: time in which the bot itself did not run, as
            # when the machine sleeps, is no fault of the child's.
            await asyncio.sleep(_CHECK_SECONDS)
            self._silent_seconds += _CHECK_SECONDS
            running = self._running()
            for job in running:
                job.seconds += _CHECK_SECONDS
            allowed = max([USUAL_LIMIT.silence, *(job.limit.silence for job in running)])
            if self._silent_seconds > allowed:
                self._give_up(f"it did not answer for {allowed:.0f} s")
            elif late := [job for job in running if job.seconds > job.limit.job]:
                self._give_up(f"a job took over {late[0].limit.job:.0f} s", late)
        self._give_up("it ended")

    def _running(self) -> list[_Job]:
        """The oldest jobs of each lane, one for each of its threads."""
        jobs = self._unanswered.values()
        return [j for n in Lane for j in [job for job in jobs if job.lane == n][: self._width]]

    def _give_up(self, why: str, suspects: list[_Job] | None = None) -> None:
        if self._gone.is_set():
            return
        self._why_gone, suspects = why, suspects or self._running()
        self._gone.set()
        for job in self._unanswered.values():
            if not job.answer.done():
                job.answer.set_exception(ChildGone(why, suspect=job in suspects))


@asynccontextmanager
async def started(niceness: int = 0, width: int = 1) -> AsyncIterator[Child]:
    """A new process with `width` threads a lane, killed at the end of the block. Raises OSError."""
    process = await asyncio.create_subprocess_exec(
        # It imports from where the bot does, which a panel's start file may have changed.
        *(sys.executable, "-P", "-m", __name__, str(niceness), str(width)),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # A traceback could quote a hand.
        stderr=asyncio.subprocess.DEVNULL,
    )
    assert process.stdin is not None
    assert process.stdout is not None
    child = Child(process.stdin, process.stdout, width)
    listening, watching = map(asyncio.create_task, (child._listen(), child._watch()))
    try:
        yield child
    finally:
        watching.cancel()
        child._give_up("it was ended")
        with suppress(ProcessLookupError):
            process.kill()
        try:
            # One that is stuck on a dead disk does not die even now.
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _SECONDS_TO_DIE)
        finally:
            listening.cancel()


def _outcome(job: bytes) -> bytes:
    """A pickled job's answer or error, pickled."""
    try:
        return pickle.dumps(pickle.loads(job)())
    except Refused as refusal:
        return pickle.dumps(Refused(refusal.code, **refusal.details))
    except Exception as error:
        return pickle.dumps(FailedElsewhere(origin_of(error)))


def _serve(width: int) -> None:
    """Do jobs until standard input closes, as it does however the bot ends, even by `kill -9`."""
    # A library may print; and on Windows, one that is being loaded waits for a read of input.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    lanes, spare, writing = threads(width, giving_way=True), SpareTime(width), threading.Lock()

    def answer(number: int, outcome: bytes) -> None:
        with writing:
            answers.write(_ANSWER.pack(len(outcome), number) + outcome)
            answers.flush()

    def finished(number: int, job: Future[bytes]) -> None:
        answer(number, job.result())

    while head := jobs.read(_JOB.size):
        length, number, lane = _JOB.unpack(head)
        if number == _PING:
            answer(number, b"")
            continue
        work = partial(_outcome, jobs.read(length))
        job = lanes[lane].submit(partial(spare.do, work) if lane == Lane.RUNS else work)
        job.add_done_callback(partial(finished, number))


if __name__ == "__main__":
    # These reach the whole group of processes, and the bot has moves to finish first.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    try:
        _serve(int(sys.argv[2]))
    finally:
        os._exit(0)
