"""Another program, asked a line and answering a line."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Thread

from engine.protocol import MAX_LINE_BYTES

_SECONDS_TO_EXIT = 1.0


class NoAnswer(Exception):
    """Its text completes a sentence that begins with the program's name."""


class Process:
    def __init__(self, argv: Sequence[str], patience: float) -> None:
        """Raises OSError if the program cannot be started."""
        self._patience = patience
        # A file, because a pipe that nobody reads would fill up and stall the program.
        self._stderr = TemporaryFile()  # noqa: SIM115
        try:
            self._child = subprocess.Popen(
                argv,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                start_new_session=True,
            )
        except OSError:
            self._stderr.close()
            raise
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Pipes block without limit in both directions, so a thread does the waiting.
        Thread(target=self._relay, daemon=True).start()

    def ask(self, line: bytes) -> bytes:
        self._questions.put(line + b"\n")
        try:
            answer = self._answers.get(timeout=self._patience)
        except Empty:
            raise NoAnswer(
                f"gave no answer in {self._patience:g} s; "
                "it must flush one line for each request, or be given a longer --patience"
            ) from None
        if not answer:
            raise NoAnswer(self._how_it_ended())
        return answer

    def close(self) -> None:
        """End its input, give it a moment to exit, then end it and whatever it started."""
        self._questions.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(_SECONDS_TO_EXIT)
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            self._stderr.close()

    def _relay(self) -> None:
        stdin, stdout = self._child.stdin, self._child.stdout
        assert stdin is not None
        assert stdout is not None
        with suppress(OSError), stdout, stdin:
            while (question := self._questions.get()) is not None:
                stdin.write(question)
                stdin.flush()
                self._answers.put(stdout.readline(MAX_LINE_BYTES))
        self._answers.put(b"")

    def _how_it_ended(self) -> str:
        try:
            status = self._child.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its input or output without answering"
        self._stderr.seek(max(self._stderr.seek(0, os.SEEK_END) - 1000, 0))
        said = self._stderr.read().decode(errors="replace").strip().splitlines()
        last_words = f", saying {said[-1][:200]!r}" if said else ""
        return f"exited with status {status} before answering{last_words}"
