"""Routes by method and path template."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Route(NamedTuple):
    method: str
    template: str
    pattern: re.Pattern
    handler: Callable


class Routes(list):
    def add(self, method, template):
        pattern = re.compile(re.sub(r"\{\w+\}", "([^/]+)", template))

        def register(handler):
            self.append(Route(method, template, pattern, handler))
            return handler

        return register
