"""How fast one member may press, so that nobody can crowd the others out."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from bot.base.clock import Clock
from engine.table.play import owes
from engine.table.state import Table

BURST = 20
PER_SECOND = 3
FREE_STEPS = 100
"""Moves that lead up to one decision, such as the taps of Hazari's swaps."""


@dataclass(slots=True)
class _Allowance:
    presses: float
    at: float
    free_steps: int = FREE_STEPS
    decided: tuple[str, int] | None = None


class PressLimit:
    def __init__(self, clock: Clock, latest: Callable[[Table], Table]) -> None:
        self._clock, self._latest = clock, latest
        self._allowances: OrderedDict[int, _Allowance] = OrderedDict()
        """The latest to press last."""

    def allows(self, member: int) -> bool:
        """Count a press or a command, if the member has one left."""
        now, known = self._clock.now(), self._allowances
        # An allowance that is forgotten would have been full again.
        while known and next(iter(known.values())).at <= now - BURST / PER_SECOND:
            known.popitem(last=False)
        left = known[member] = known.pop(member) if member in known else _Allowance(BURST, now)
        left.presses = min(left.presses + max(now - left.at, 0) * PER_SECOND, BURST)
        left.at = now
        if left.presses < 1:
            return False
        left.presses -= 1
        return True

    def refund(self, member: int, before: Table) -> None:
        """A decision refills the allowance, and a step towards one is free."""
        left, seat = self._allowances.get(member), before.seat_of(member)
        after = self._latest(before)
        if left is None or seat is None or before.match is None or after.match is before.match:
            return
        step = before.match.progress.steps[seat]
        decided = owes(before, seat, step) and not owes(after, seat, step)
        # Not again for a decision that was taken back.
        if decided and left.decided != (before.id, step):
            left.presses, left.decided = BURST, (before.id, step)
            left.free_steps = FREE_STEPS
        else:
            self.refund_step(member)

    def refund_step(self, member: int) -> None:
        """A step towards a decision, or a tap in a lesson, is free while any are left."""
        if (left := self._allowances.get(member)) is not None and left.free_steps:
            left.presses += 1
            left.free_steps -= 1
