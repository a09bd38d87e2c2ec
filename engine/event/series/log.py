"""What can happen in a series. Entries are stored by their class's name, as an event's are."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.event.series.state import Ending, Outcome, Result, Series
from engine.event.state import Crowning, Edition, Plan


class Entry(ABC):
    @abstractmethod
    def apply(self, series: Series) -> Series: ...


def after(series: Series, entries: Iterable[Entry]) -> Series:
    for entry in entries:
        series = replace(entry.apply(series), length=series.length + 1)
    return series


@dataclass(frozen=True)
class Followed(Entry):
    """Takes on what has been changed in the current event."""

    plan: Plan
    edition: Edition
    organiser: int
    approved: bool

    def apply(self, series: Series) -> Series:
        return replace(series, **vars(self))


@dataclass(frozen=True)
class Recorded(Entry):
    """How the current event came out."""

    outcome: Outcome
    date: float
    points: dict[int, int]
    regulars: tuple[int, ...]

    def apply(self, series: Series) -> Series:
        run = {"empty": series.empty_run + 1, "counted": 0, "too-few": 0}
        counted = (Result(self.date, self.points),) if self.outcome == "counted" else ()
        return replace(
            series,
            results=(*series.results, *counted),
            empty_run=run.get(self.outcome, series.empty_run),
            regulars=self.regulars,
        )


@dataclass(frozen=True)
class Opened(Entry):
    event: str
    date: float

    def apply(self, series: Series) -> Series:
        return replace(
            series,
            current=self.event,
            plan=replace(series.plan, starts=self.date),
            edition=replace(series.edition, date=self.date, number=len(series.results) + 1),
            reminded=False,
        )


@dataclass(frozen=True)
class Reminded(Entry):
    def apply(self, series: Series) -> Series:
        return replace(series, reminded=True)


@dataclass(frozen=True)
class Muted(Entry):
    person: int
    muted: bool

    def apply(self, series: Series) -> Series:
        own = {self.person}
        return replace(series, muted=series.muted | own if self.muted else series.muted - own)


@dataclass(frozen=True)
class Ended(Entry):
    ending: Ending
    champions: tuple[int, ...] = ()

    def apply(self, series: Series) -> Series:
        return replace(series, ending=self.ending, champions=self.champions)


@dataclass(frozen=True)
class Crowned(Entry):
    crowning: Crowning

    def apply(self, series: Series) -> Series:
        return replace(series, crowning=self.crowning)


@dataclass(frozen=True)
class Announced(Entry):
    def apply(self, series: Series) -> Series:
        return replace(series, announced=True)


ENTRIES = {kind.__name__: kind for kind in Entry.__subclasses__()}
