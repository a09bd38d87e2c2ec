"""How the search is compiled and cached."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates, so it can do without reference counts.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}
_Cache: Any = FunctionCache


def compiled(function: Function) -> Function:
    """Mark a function for compiled code to call. Python must not: it has no way in."""
    return cast(Function, njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """As `compiled`, for the hot loop."""
    return cast(Function, njit(forceinline=True, **_INNER)(function))


def entry(function: Function) -> Function:
    """Mark a function that Python calls. It releases the GIL, and is cached where that can be."""
    # numba watches only the function's own file, but files its cache under this name.
    function.__qualname__ += f"_{_SOURCE_DIGEST}"
    dispatcher: Any = njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # Neither the install folder nor a home folder is writable.
        dispatcher._cache = _ForgivingCache(function)
    return cast(Function, dispatcher)


class _ForgivingCache(_Cache):  # type: ignore[misc]
    """A file cut short or a full disk costs a compile, where numba's own cache would raise."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, result)


def _digest(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return sha256(sources).hexdigest()[:12]


_SOURCE_DIGEST = _digest(Path(__file__).parent)
