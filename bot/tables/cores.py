"""How much processor this process may use."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def cores() -> float:
    """The cores that it may run on, or less where a container or service has a quota."""
    if sys.platform != "linux":
        return os.cpu_count() or 1
    return min([len(os.sched_getaffinity(0)), *quotas(Path("/"))])


def quotas(root: Path) -> Iterator[float]:
    """In cores, the quota of each control group that the process is in, or that is above one."""
    mount, paths = root / "sys/fs/cgroup", {Path()}
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text("utf-8").splitlines():
            own = Path(line.split(":", 2)[-1].lstrip("/"))
            paths |= {own, *own.parents}
    for path in paths:
        first_version = [mount / "cpu" / path / f"cpu.cfs_{n}_us" for n in ("quota", "period")]
        for files in [mount / path / "cpu.max"], first_version:
            # A group with no quota has no file, or "max", or -1.
            with suppress(OSError, ValueError):
                quota, period = map(int, " ".join(f.read_text("utf-8") for f in files).split())
                if quota > 0:
                    yield quota / period
