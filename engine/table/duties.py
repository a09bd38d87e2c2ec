"""What a table must do by itself, and when: computers' moves, reminders, timeouts, closing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.table import endings, play, presence
from engine.table.state import Table


class Duty(NamedTuple):
    at: float
    kind: Literal["automatic", "computer", "cover", "remind", "forfeit", "close"]
    seat: int = 0
    step: int = 0

    @property
    def needs_thought(self) -> bool:
        """Whether a computer player must choose a move for `perform`."""
        return self.kind in ("computer", "cover")


def next_duty(table: Table, pace: float) -> Duty | None:
    return min(duties(table, pace), default=None)


def duties(table: Table, pace: float) -> Iterator[Duty]:
    if table.ending is not None:
        return
    if table.closes_at is not None:
        yield Duty(table.closes_at, "close")
        return
    progress, clock = table.live_match().progress, table.options.clock
    if progress.automatic is not None:
        yield Duty(table.moved_at + progress.automatic.beats * pace, "automatic")
    for number in progress.waiting:
        seat = table.seats[number]
        if (turn := seat.turn) is None:
            raise ValueError(f"seat {number} is on turn with no clock")
        if not seat.present:
            began = turn.deadline - clock
            yield Duty(began + pace, "cover" if seat.held else "computer", number, turn.step)
            continue
        yield Duty(turn.deadline, table.options.timeout, number, turn.step)
        if not turn.reminded:
            yield Duty(turn.deadline - clock / 2, "remind", number, turn.step)


def perform(table: Table, duty: Duty, move: str, now: float) -> Table:
    """Carry out one of the table's current duties; `move` is for those that need thought."""
    seat = table.seats[duty.seat]
    if duty.kind == "close":
        return endings.abandon(table) if table.match else endings.close_lobby(table, "expired")
    if duty.kind == "forfeit":
        return presence.forfeit(table, duty.seat, now)
    if duty.kind == "remind" and seat.turn is not None:
        return table.with_seat(duty.seat, turn=replace(seat.turn, reminded=True))
    if duty.kind == "automatic" and (automatic := table.live_match().progress.automatic):
        return play.make_move(table, automatic.seat, automatic.move, "table", now)
    if duty.kind == "computer":
        return play.make_move(table, duty.seat, move, "computer", now)
    table = play.make_move(table, duty.seat, move, "clock", now)
    if seat.present and not play.owes(table, duty.seat, duty.step):
        return presence.missed(table, duty.seat, now)
    return table
