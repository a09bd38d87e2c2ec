"""Where the demo keeps its data between runs."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from bot.base.errors import HostError


@contextmanager
def demo_folder(*, fresh: bool) -> Iterator[Path]:
    """Held by one demo at a time. `fresh` empties it first."""
    home = user_data_path("fourhand", appauthor=False)
    folder = home / "demo"
    with ExitStack() as stack:
        try:
            home.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(home / "demo.lock", timeout=0))
            if fresh and folder.exists():
                shutil.rmtree(folder)
            folder.mkdir(mode=0o700, exist_ok=True)
        except Timeout:
            raise HostError(
                "The demo is already running; use its page, or end it with Ctrl-C first."
            ) from None
        except OSError as error:
            raise HostError(
                f"The demo cannot keep its data in {folder} ({error.strerror}); "
                "make that a folder that you can write to."
            ) from None
        yield folder
