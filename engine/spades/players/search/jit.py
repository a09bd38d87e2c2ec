"""How the search is compiled and cached."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates, so it can do without reference counts.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}


def compiled(function: Function) -> Function:
    """Mark a function that only compiled code calls."""
    return cast(Function, njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """As `compiled`, for the hot loop."""
    return cast(Function, njit(forceinline=True, **_INNER)(function))


def entry(function: Function) -> Function:
    """Mark a function that Python calls. It releases the GIL, and is cached where that can be."""
    # numba watches only the function's own file, but files its cache under this name.
    function.__qualname__ += f"_{_SOURCE_DIGEST}"
    try:
        return cast(Function, njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither the install folder nor a home folder is writable.
        return cast(Function, njit(nogil=True, **_OPTIONS)(function))


def _digest(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return sha256(sources).hexdigest()[:12]


_SOURCE_DIGEST = _digest(Path(__file__).parent)
