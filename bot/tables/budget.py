"""The processor time that there is for thinking, and who gets it."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.tables.lanes import Lane
from engine.game import LEAST_EFFORT

SHORT_FOR_SECONDS = 600
"""How long the bot counts as short of processor after a move's effort was cut."""

_UNNOTICED_SECONDS = 0.4
_HALVING_SECONDS = 0.15
"""Each such further wait halves the effort. A steady effort plays better than one that swings."""
_PAUSE_COUNTED = 0.3
"""Moves share one queue, so a table with a long pause must not fill it for those with a short."""
_OVERHEAD = 0.1
"""What a move costs whatever its effort, as a share of one at full effort."""
_FIRST_GUESS_SECONDS, _LONGEST_COUNTED_SECONDS, _LEARNING_RATE = 0.005, 0.25, 0.02
_OTHER_THREADS = 1.2
"""The bot's whole use of the processor, for each second of its event loop's."""
_SHARE_KEPT_CLEAR, _LEAST_SPARE_CORES = 0.1, 0.1
_NEGLIGIBLE_SECONDS, _LONGEST_DEBT_SECONDS = 0.01, 5.0
_PATIENCE_SECONDS = {Lane.SEEDED: 0.25, Lane.REVIEWS: 1.0, Lane.BACKGROUND: 5.0}
"""The longest that a job is held back for more urgent work."""


class Budget:
    """Counts the work that is queued and the work just done against the cores that clicks leave.

    Use it from the event loop alone: it takes that thread's time to be the bot's own.
    """

    def __init__(
        self,
        cores: float = math.inf,
        width: int = 1,
        now: Callable[[], float] = time.monotonic,
        own_time: Callable[[], float] = time.thread_time,
    ) -> None:
        """`width` is how many moves are worked on at once."""
        self._cores, self._width, self._now, self._own_time = cores, width, now, own_time
        self._spare, self._looked = cores, (now(), own_time())
        self._move_seconds: dict[str, float] = defaultdict(lambda: _FIRST_GUESS_SECONDS)
        """By kind of move, what one has lately taken at full effort."""
        self._queued_seconds = 0.0
        self._paid_at = dict.fromkeys(Lane, -math.inf)
        """When the spare cores will have made up for the work of a lane and those before it."""
        self._cut_at = -math.inf

    @property
    def short(self) -> bool:
        """Whether a move has lately had less than its whole effort."""
        return self.cut_within(SHORT_FOR_SECONDS)

    def cut_within(self, seconds: float) -> bool:
        return self._now() - self._cut_at < seconds

    def effort(self, seconds_left: float) -> float:
        """The effort for a move: all of it, until the wait for its turn is half its time."""
        allowed = min(max(seconds_left, 0.0), _PAUSE_COUNTED) + _UNNOTICED_SECONDS
        wait = self._queued_seconds / min(self._width, self._spare_cores()) + self._debt(Lane.MOVES)
        effort = max(math.pow(0.5, max(wait - allowed / 2, 0) / _HALVING_SECONDS), LEAST_EFFORT)
        if effort < 1:
            self._cut_at = self._now()
        return effort

    @contextmanager
    def queued(self, kind: str, moves: int, effort: float) -> Iterator[None]:
        """Count some moves as waiting, for as long as the block lasts."""
        seconds = moves * _size(effort) * self._move_seconds[kind]
        self._queued_seconds += seconds
        try:
            yield
        finally:
            self._queued_seconds = max(self._queued_seconds - seconds, 0.0)

    def learn(self, kind: str, moves: int, effort: float, seconds: float) -> None:
        """Note how long some moves took."""
        whole = min(seconds / moves / _size(effort), _LONGEST_COUNTED_SECONDS)
        self._move_seconds[kind] += _LEARNING_RATE * (whole - self._move_seconds[kind])

    def charge(self, lane: Lane, seconds: float, processor_seconds: float) -> None:
        """Note a job that has just ended. It holds back its own lane and the less urgent ones."""
        now, cost = self._now(), processor_seconds / self._spare_cores()
        for each in Lane:
            if each >= lane:
                paid_at = max(self._paid_at[each], now - seconds) + cost
                self._paid_at[each] = min(paid_at, now + _LONGEST_DEBT_SECONDS)

    def pause_before(self, lane: Lane) -> float:
        """The seconds for which a job should leave the processor to more urgent ones."""
        wait = self._debt(lane) + self._queued_seconds / self._spare_cores()
        return min(wait, _PATIENCE_SECONDS.get(lane, 0.0)) if wait > _NEGLIGIBLE_SECONDS else 0.0

    def _debt(self, lane: Lane) -> float:
        return max(self._paid_at[lane] - self._now(), 0.0)

    def _spare_cores(self) -> float:
        then, used = self._looked
        if (passed := self._now() - then) >= 1:
            self._looked = self._now(), self._own_time()
            own = _OTHER_THREADS * (self._looked[1] - used) / passed
            self._spare = max(self._cores * (1 - _SHARE_KEPT_CLEAR) - own, _LEAST_SPARE_CORES)
        return self._spare


def _size(effort: float) -> float:
    return _OVERHEAD + (1 - _OVERHEAD) * effort
