"""What a bot's SQLite file holds, read from outside while the bot runs."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from pydantic import TypeAdapter

from engine.table.play import replayed
from engine.table.state import Move, Table

_TABLE = TypeAdapter(Table)


class Records:
    def __init__(self, path):
        self.path = path

    def connect(self):
        return closing(sqlite3.connect(self.path, timeout=10, isolation_level=None))

    def rows(self, sql, *values):
        with self.connect() as connection:
            return connection.execute(sql, values).fetchall()

    def moves(self, table_id):
        with self.connect() as connection:
            return _moves(connection, table_id)

    def table(self, table_id):
        """With its log replayed, which raises if the log is broken."""
        with self.connect() as connection:
            connection.execute("BEGIN")
            [(state,)] = connection.execute("SELECT state FROM tables WHERE id = ?", (table_id,))
            table, moves = _TABLE.validate_json(state), _moves(connection, table_id)
        return replace(table, match=replayed(table, moves)) if table.salt else table


def _moves(connection, table_id):
    sql = "SELECT number, seat, move, mover FROM moves WHERE table_id = ? ORDER BY number"
    return [Move(*row) for row in connection.execute(sql, (table_id,))]
