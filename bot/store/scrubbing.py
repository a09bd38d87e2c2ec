"""Taking what has been erased out of SQLite's files, and not only out of its rows.

`secure_delete` overwrites a deleted row. Copies of it stay in the log, in pages that an older
release freed, and now and then in the unused part of a page that was rearranged.
"""

from collections.abc import Sequence
from typing import BinaryIO

_CHUNK_BYTES = 1 << 20


def traces_of(member: int) -> tuple[bytes, bytes]:
    """A member's id as a column holds it, and as JSON does. A name is always stored beside it."""
    return member.to_bytes(8), str(member).encode()


def holds(file: BinaryIO, traces: Sequence[bytes]) -> bool:
    """Whether any of the traces is anywhere in a file. It is slow, so call it in a thread."""
    file.seek(0)
    overlap, tail = max(map(len, traces)), b""
    while chunk := file.read(_CHUNK_BYTES):
        window = tail + chunk
        if any(trace in window for trace in traces):
            return True
        tail = window[-overlap:]
    return False
