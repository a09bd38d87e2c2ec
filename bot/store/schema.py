"""The tables and columns that the migrations make, learnt by running them in memory."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from graphlib import TopologicalSorter
from typing import TypeAlias

from bot.store.migrate import CREATE_LEDGER, recorded, shipped_migrations

Layout: TypeAlias = dict[str, list[str]]
"""Each table's columns. A table comes after those that it refers to."""


def script_for(versions: Collection[int]) -> str:
    """SQL that gives an empty database these migrations."""
    scripts = sorted(shipped_migrations().items())
    return "\n".join([CREATE_LEDGER, *(recorded(*each) for each in scripts if each[0] in versions)])


def layout_for(versions: Collection[int]) -> Layout:
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.executescript(script_for(versions))
        return layout_of(scratch)


def layout_of(connection: sqlite3.Connection) -> Layout:
    def listed(sql: str, *values: str) -> list[str]:
        return [row[0] for row in connection.execute(sql, values)]

    tables = listed(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    )
    parents = {
        table: set(listed('SELECT "table" FROM pragma_foreign_key_list(?)', table)) - {table}
        for table in tables
    }
    return {
        table: listed("SELECT name FROM pragma_table_info(?)", table)
        for table in TopologicalSorter(parents).static_order()
    }


def quoted(*names: str) -> str:
    return ", ".join(f'"{name}"' for name in names)
