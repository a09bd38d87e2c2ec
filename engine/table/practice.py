"""Try it again: a finished deal, from one decision on, with computers in the other seats."""

from collections.abc import Sequence
from dataclasses import replace

from engine.errors import Refused
from engine.game import SEATS
from engine.table import play
from engine.table.kinds import DAY_SECONDS, Practice
from engine.table.state import Member, Move, Seat, Table


def practice_table(
    source: Table,
    log: Sequence[Move],
    member: Member,
    moment: tuple[int, int],
    table_id: str,
    channel: int,
    now: float,
) -> Table:
    """A table that replays from `moment`: a deal, and a `Game.decision` of it. Raises Refused."""
    seat = source.seat_of(member.id)
    if seat is None or source.ending is None or source.match is None:
        raise Refused("unknown-button")
    log = play.without_taps(source, log)
    start, total = _find(source, log, seat, moment)
    table = Table(
        table_id,
        source.game,
        source.guild,
        channel,
        replace(source.options, clock=DAY_SECONDS, invited=None, waits=False, minutes=None),
        source.seed,
        shuffle=source.shuffle,
        salt=source.salt,
        reseeds=source.reseeds,
        # As if already hinted, since there is no rating here for Hint to warn about.
        seats=tuple(Seat(member, hinted=True) if each == seat else Seat() for each in SEATS),
        practice=Practice(source.id, start, int(now) + DAY_SECONDS, total),
    )
    return play.begin(table, now, log[:start])


def _find(
    source: Table, log: Sequence[Move], seat: int, moment: tuple[int, int]
) -> tuple[int, int]:
    """How many moves came before the seat settled that decision, and its total after the deal."""
    game, (deal, decision) = source.engine, moment
    state, start = play.replayed(source, ()).state, None
    progress = game.progress(state)
    for before, move in enumerate(log):
        own = move.seat == seat and progress.deal == deal and seat in progress.waiting
        if own and game.decision(game.view(state, seat)) == decision:
            start = before
        state = game.apply(state, move.seat, move.text)
        progress = game.progress(state)
        if progress.deals_scored == deal and start is not None:
            return start, progress.score[source.rules.sides[seat]]
    raise Refused("unknown-button")
