"""A table whose deals each stand alone, from a score of nothing, as a duplicate night's do."""

from dataclasses import replace

from engine.game import AFRESH, SEATS, Automatic, Progress
from engine.table.state import Table

_BEATS_TO_READ_THE_SCORE = 4


def progress_of(table: Table, state: object) -> Progress:
    """The game's own progress, except that a deal which stands alone wins no match."""
    progress = table.engine.progress(state)
    if table.kind.deals_alone is None or progress.deals_scored < progress.deal:
        return progress
    beats = progress.automatic.beats if progress.automatic else _BEATS_TO_READ_THE_SCORE
    return progress._replace(winner=None, ended_by=None, automatic=Automatic(None, AFRESH, beats))


def with_results(table: Table) -> Table:
    """The table with each seat's result for the deal just scored. An absent person has none."""
    state = table.live_match().state

    def played(number: int) -> bool:
        seat = table.seats[number]
        came = not table.is_no_show(number) and (seat.moved or not seat.late)
        return seat.member is None or (seat.present and came)

    results = tuple(table.engine.deal_result(state, s) if played(s) else None for s in SEATS)
    return replace(table, deal_results=(*table.deal_results, results))
