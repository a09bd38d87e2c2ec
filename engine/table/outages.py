"""Spells in which a table cannot be shown in its channel. Nobody loses by one."""

from dataclasses import replace

from engine.table import endings, presence
from engine.table.state import Outage, Table


def pause(table: Table, outage: Outage, now: float) -> Table:
    """Stop a match until the fault is mended. A lobby is left to expire."""
    if table.ending is not None or table.match is None or table.outage is not None:
        return table
    return presence.afresh(replace(table, outage=outage, closes_at=now), now)


def lift(table: Table, now: float) -> Table:
    if table.ending is not None or table.outage is None:
        return table
    anybody = any(seat.present for seat in table.seats)
    closes_at = None if anybody else table.closes_at
    return presence.afresh(replace(table, outage=None, closes_at=closes_at), now)


def lose(table: Table) -> Table:
    """Close a table whose channel or server is gone."""
    if table.ending is not None:
        return table
    return endings.unreachable(replace(table, outage=None))
