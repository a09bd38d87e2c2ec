"""What a table must do by itself, and when: computers' moves, reminders, timeouts, closing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.game import TIME_UP
from engine.table import clocks, endings, lobby, lone_pause, outages, pacing, play, presence
from engine.table.state import Options, Table, Turn

_LOOKS_AWAY_SECONDS = 2 * 60


class Duty(NamedTuple):
    at: float
    kind: Literal[
        "automatic",
        "computer",
        "cover",
        "forced",
        "remind",
        "forfeit",
        "close",
        "aside",
        "go-on",
        "time",
        "end-hold",
    ]
    seat: int = 0
    step: int = 0


def next_duty(table: Table, pace: float) -> Duty | None:
    return min(duties(table, pace), default=None)


def duties(table: Table, pace: float) -> Iterator[Duty]:
    if table.ending is not None:
        return
    if table.closes_at is not None:
        yield Duty(table.closes_at, "close")
        if table.match is None and table.held_until is not None:
            yield Duty(table.held_until, "end-hold")
        return
    progress, clock = table.live_match().progress, table.options.clock
    if (ends_at := table.kind.ends_at) is not None:
        yield Duty(ends_at, "close")
    if table.rest is not None:
        yield Duty(table.rest.until, "go-on")
    if table.time_up_at is not None and not progress.time_up:
        yield Duty(table.time_up_at, "time")
    if progress.automatic is not None:
        yield Duty(table.moved_at + pacing.beats(table) * pace, "automatic")
    for number in progress.waiting:
        seat = table.seats[number]
        if (turn := seat.turn) is None:
            raise ValueError(f"seat {number} is on turn with no clock")
        began = turn.deadline - clock if turn.began is None else turn.began
        if not seat.present:
            kind: Literal["cover", "computer"] = "cover" if seat.held else "computer"
            yield Duty(began + pacing.beats(table) * pace, kind, number, turn.step)
        elif _forced_move(table, number) is not None:
            yield Duty(began + pacing.beats(table) * pace, "forced", number, turn.step)
        elif table.kind.timed:
            waits = lone_pause.waits(table)
            yield Duty(
                turn.deadline, "aside" if waits else table.options.timeout, number, turn.step
            )
            if not turn.reminded:
                yield Duty(_reminder_time(turn, table.options), "remind", number, turn.step)


def perform(table: Table, duty: Duty, move: str, now: float, *, run_on: bool = False) -> Table:
    """Carry out one of the table's current duties; `move` is for `computer` and `cover`.

    With `run_on`, seats' automatic moves that come in a row are made together.
    """
    seat = table.seats[duty.seat]
    if duty.kind == "close" and table.outage is not None:
        return outages.expire(table)
    if duty.kind == "close" and table.aside:
        return lone_pause.give_up(table)
    if duty.kind == "aside":
        return lone_pause.pause(table, now)
    if duty.kind == "end-hold":
        return lobby.end_hold(table)
    if duty.kind == "time":
        return play.make_move(table, None, TIME_UP, "table", now)
    if duty.kind == "go-on":
        return clocks.end_rest(table, now)
    if duty.kind == "close":
        playing = table.match is not None and table.kind.rated
        return endings.abandon(table) if playing else endings.close(table, "expired")
    if duty.kind == "forfeit":
        return presence.forfeit(table, duty.seat, now)
    if duty.kind == "remind" and seat.turn is not None:
        return table.with_seat(duty.seat, turn=replace(seat.turn, reminded=True))
    if duty.kind == "automatic" and (automatic := table.live_match().progress.automatic):
        if run_on and automatic.seat is not None:
            return play.as_one_change(_automatic_moves(table, now))
        return play.make_move(table, automatic.seat, automatic.move, "table", now)
    if duty.kind == "forced" and (forced := _forced_move(table, duty.seat)):
        return play.make_move(table, duty.seat, forced, "table", now)
    if duty.kind == "computer":
        return play.make_move(table, duty.seat, move, "computer", now)
    table = play.make_move(table, duty.seat, move, "clock", now)
    if seat.present and not play.owes(table, duty.seat, duty.step):
        return presence.missed(table, duty.seat, now)
    return table


def _automatic_moves(table: Table, now: float) -> Iterator[Table]:
    """The table after each, until there is something to read."""
    while table.ending is None and (automatic := table.live_match().progress.automatic):
        if automatic.seat is None:
            return
        table = play.make_move(table, automatic.seat, automatic.move, "table", now)
        yield table


def _forced_move(table: Table, seat: int) -> str | None:
    """The seat's only move, at a slow table or if its player has asked for those to be made."""
    member = table.seats[seat].member
    hurried = member is not None and (
        member.auto_play or (member.speed != "normal" and table.alone)
    )
    if not (hurried or (table.options.slow and table.kind.timed)):
        return None
    game = table.engine
    view = game.view(table.live_match().state, seat)
    return game.move_for(view, game.actions(view)[0]) if game.is_forced(view) else None


def _reminder_time(turn: Turn, options: Options) -> float:
    """Half the clock; later while the player is at work, since a ping shifts their buttons."""
    clock = options.clock
    if options.slow:
        # Nobody waits at a slow table, so they are called as soon as they have looked away.
        looked_at = turn.deadline - clock if turn.busy_at is None else turn.busy_at
        return min(looked_at + _LOOKS_AWAY_SECONDS, turn.deadline - clock / 6)
    half, lull = turn.deadline - clock / 2, clock / 6
    if turn.busy_at is None:
        return half
    return min(max(half, turn.busy_at + lull), turn.deadline - lull)
