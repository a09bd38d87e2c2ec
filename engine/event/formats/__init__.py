"""Every format of event. Each module here names its own as `FORMAT`, and is listed nowhere else."""

from importlib import import_module
from pkgutil import iter_modules

from engine.event.format import Format
from engine.event.state import Event

_found = (import_module(f"{__name__}.{module.name}").FORMAT for module in iter_modules(__path__))
FORMATS: dict[str, type[Format]] = {
    each.name: each for each in sorted(_found, key=lambda each: each.order)
}


def format_of(event: Event) -> Format:
    return FORMATS[event.plan.format](event)
