"""A table as one reader may know it: no seed, and of the match only that reader's view."""

from typing import Any, NamedTuple

from engine.table.state import Ending, Options, Result, Seat, Table


class TableView(NamedTuple):
    id: str
    game: str
    options: Options
    sides: tuple[int, ...]
    seats: tuple[Seat, ...]
    closes_at: float | None
    ending: Ending | None
    results: tuple[Result, ...]
    reader: int | None
    """The reader's seat; None for the public."""
    match: Any = None
    """The game's own view for that seat; None in the lobby."""
    deal: int = 0
    deals_scored: int = 0
    step: int = 0
    waiting: tuple[int, ...] = ()
    score: tuple[int, ...] = ()
    actions: tuple[str, ...] = ()
    """What the reader may press now."""


def table_view(table: Table, reader: int | None) -> TableView:
    view = TableView(
        id=table.id,
        game=table.game,
        options=table.options,
        sides=table.rules.sides,
        seats=table.seats,
        closes_at=table.closes_at,
        ending=table.ending,
        results=table.results,
        reader=reader,
    )
    if table.match is None:
        return view
    progress = table.match.progress
    match = table.engine.view(table.match.state, reader)
    running = table.ending is None and not table.paused
    return view._replace(
        match=match,
        deal=progress.deal,
        deals_scored=progress.deals_scored,
        step=0 if reader is None else progress.steps[reader],
        waiting=progress.waiting if running else (),
        score=progress.score,
        actions=table.engine.actions(match) if running else (),
    )
