"""How long a table waits before a move that no person makes, in beats of the host's pace."""

from typing import NamedTuple

from engine.table.state import Speed, Table


class _Tempo(NamedTuple):
    move: float
    sweep: float
    """The pause before a move that clears away a finished trick, when there is most to read."""
    reading: float
    """The share that is left of the game's own pauses, for a round or a score."""


_LAST_CALL_BEATS = 8
# At any speed, so that the second of a double tap cannot land on the next deal's button.
_BETWEEN_DEALS_BEATS = 1.2
_IN_COMPANY = _Tempo(1, 1, 1)
_ALONE: dict[Speed, _Tempo] = {
    "normal": _Tempo(0.3, 1, 1),
    "fast": _Tempo(0.1, 0.4, 0.55),
    "instant": _Tempo(0, 0, 0),
}


def speed_of(table: Table) -> Speed | None:
    """The speed chosen by a person who plays alone; None in company."""
    speeds = (seat.member.speed for seat in table.seats if seat.member and seat.held)
    return next(speeds, None) if table.alone else None


def beats(table: Table) -> float:
    speed, progress = speed_of(table), table.live_match().progress
    tempo = _ALONE[speed] if speed else _IN_COMPANY
    if progress.last_call:
        return _LAST_CALL_BEATS
    if progress.automatic is not None and progress.automatic.seat is None:
        least = _BETWEEN_DEALS_BEATS if progress.deals_scored == progress.deal else 0
        return max(progress.automatic.beats * tempo.reading, least)
    return tempo.sweep if progress.sweeps else tempo.move
