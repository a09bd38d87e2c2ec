"""Hear of each file that SQLite syncs to disk, through the file layer of its C interface."""

import _sqlite3
import os
from contextlib import contextmanager
from ctypes import CDLL, CFUNCTYPE, POINTER, Structure, c_char_p, c_int, c_void_p, cast, pointer
from ctypes import string_at as text_at
from pathlib import Path

import pytest

Sync = CFUNCTYPE(c_int, c_void_p, c_int)
Open = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)


class FileMethods(Structure):
    """sqlite3_io_methods, version 3"""

    _fields_ = (
        ("version", c_int),
        ("before", c_void_p * 4),
        ("sync", Sync),
        ("after", c_void_p * 13),
    )


class FileSystem(Structure):
    """The start of sqlite3_vfs"""

    _fields_ = (("sizes", c_int * 3), ("before", c_void_p * 3), ("open", c_void_p))


# A file may be closed after the watch has ended, and calls its methods then.
_lent_to_sqlite = []


def _library():
    return CDLL(getattr(_sqlite3, "__file__", None))


needs_watching = pytest.mark.skipif(
    os.name != "posix" or not hasattr(_library(), "sqlite3_vfs_find"),
    reason="this Python does not expose SQLite's C interface",
)


@contextmanager
def watching_syncs(on_sync):
    """For files opened meanwhile, `on_sync(path)` runs before each sync, on its thread."""
    find = _library().sqlite3_vfs_find
    find.argtypes, find.restype = [c_char_p], POINTER(FileSystem)
    system = find(None).contents
    really_open = system.open

    @Open
    def open_file(vfs, name, file, *flags):
        failure = Open(really_open)(vfs, name, file, *flags)
        if name and not failure:
            path, slot = Path(os.fsdecode(text_at(name))), cast(file, POINTER(POINTER(FileMethods)))
            real = FileMethods.from_buffer_copy(slot[0].contents)

            def sync(*arguments):
                on_sync(path)
                return real.sync(*arguments)

            watched = FileMethods.from_buffer_copy(real)
            watched.sync = Sync(sync)
            _lent_to_sqlite.append(watched)
            slot[0] = pointer(watched)
        return failure

    system.open = cast(open_file, c_void_p)
    try:
        yield
    finally:
        system.open = really_open
