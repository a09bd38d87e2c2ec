"""The commonest write, a table's new state and its moves, and SQLite's short way with it."""

from collections.abc import Iterable, Sequence

from bot.store.database import Statement, Value
from engine.table.state import Move

_SAVE = "UPDATE tables SET state = ? WHERE id = ?"
_LOG = "INSERT INTO moves (table_id, number, seat, move, mover) VALUES "
_MOVE_WIDTH = 5
# Far below SQLite's limit on a statement's values.
_MOST_ROWS = 500

DROP_VIEW = "DROP VIEW IF EXISTS temp.steps"
CREATE_VIEW = """
CREATE TEMP VIEW steps (state, id, number, seat, move, mover) AS VALUES (0, 0, 0, 0, 0, 0);
CREATE TEMP TRIGGER step INSTEAD OF INSERT ON steps BEGIN
    UPDATE tables SET state = new.state WHERE new.state IS NOT NULL AND id = new.id;
    INSERT INTO moves (table_id, number, seat, move, mover)
        SELECT new.id, new.number, new.seat, new.move, new.mover WHERE new.state IS NULL;
END;
"""


def saving(table_id: str, state: str) -> Statement:
    return _SAVE, (state, table_id)


def logging_moves(table_id: str, moves: Sequence[Move]) -> Statement:
    rows = ", ".join(["(?, ?, ?, ?, ?)"] * len(moves))
    return _LOG + rows, tuple([value for move in moves for value in (table_id, *move)])


def folded(statements: Iterable[Statement]) -> list[Statement]:
    """The same, with each run of steps as one statement, for a connection with `CREATE_VIEW`.

    SQLite's thread must win the interpreter's lock several times for each statement, which on a
    busy bot takes far longer than the writing.
    """
    result: list[Statement] = []
    run: list[Value] = []

    def close_run() -> None:
        if run:
            rows = ", ".join(["(?, ?, ?, ?, ?, ?)"] * (len(run) // (_MOVE_WIDTH + 1)))
            result.append((f"INSERT INTO steps VALUES {rows}", tuple(run)))
            run.clear()

    for sql, values in statements:
        if sql == _SAVE:
            run += (*values, None, None, None, None)
        elif sql.startswith(_LOG):
            for first in range(0, len(values), _MOVE_WIDTH):
                run += (None, *values[first : first + _MOVE_WIDTH])
        else:
            close_run()
            result.append((sql, values))
        if len(run) > _MOST_ROWS * (_MOVE_WIDTH + 1):
            close_run()
    close_run()
    return result
