"""Failures that a test orders for chosen requests. They never count as violations."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from tests.wire.errors import ApiError
from tests.wire.rate_limits import too_many_requests


@dataclass(eq=False)
class Fault:
    method: str  # or "*"
    path: str  # a glob, without /api/v10
    status: int | None = None
    code: int = 0
    stall: float = 0.0  # seconds before the request takes effect, or fails
    times: int | None = 1  # None lasts until cleared
    retry_after: float = 0.2  # of a 429
    is_global: bool = False  # of a 429
    takes_effect: bool = False  # the request succeeds, yet the bot is told `status`
    when: Callable = lambda _call: True  # to refuse a request for what it holds
    hits: int = 0

    def error(self):
        if self.status == 429:
            error = too_many_requests(self.retry_after, is_global=self.is_global)
            error.code = error.body["code"] = self.code
            return error
        return ApiError(self.status, self.code)


class Faults:
    def __init__(self):
        self._armed = []

    def inject(self, method, path, **how):
        fault = Fault(method, path, **how)
        self._armed.append(fault)
        return fault

    def clear(self):
        self._armed.clear()

    def take(self, call):
        for fault in self._armed:
            aimed = fault.method in ("*", call.method) and fnmatchcase(call.path, fault.path)
            if aimed and fault.when(call):
                fault.hits += 1
                if fault.hits == fault.times:
                    self._armed.remove(fault)
                return fault
        return None
