"""An event and its reader's display: what every screen of an event is drawn from."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from bot.ui.kit.components import Component, dotted
from bot.ui.kit.controls import Style, button
from bot.ui.kit.display import Display
from bot.ui.kit.ids import event_id
from bot.ui.kit.names import safe_text, told_apart
from bot.ui.kit.words import Words
from engine.event.formats import format_of
from engine.event.state import Edition, Event, Fixture, Person, Plan

_MOST_NAMED = 30


def kind_of(words: Words, plan: Plan) -> str:
    return words(f"event-title-{plan.format}", game=words(f"{plan.game}-name"))


def names_of(words: Words, people: Sequence[Person]) -> list[str]:
    def known_as(number: int, person: Person) -> str:
        if not person.member:
            return words("erased-member")
        return person.name or words("nameless-player", number=number + 1)

    return told_apart((p.member, known_as(n, p)) for n, p in enumerate(people))


def place_in_series(words: Words, edition: Edition) -> str:
    total = edition.count if edition.ended_by is None else edition.number
    number = (
        words("series-number", number=edition.number)
        if total is None
        else words("series-number-of", number=edition.number, total=total)
    )
    return dotted((number, words(f"choice-{edition.schedule.repeat}")))


class EventScene:
    def __init__(self, event: Event, display: Display, pace: float = 1.0) -> None:
        self.event, self.display, self.pace = event, display, pace
        self.plan, self.words = event.plan, display.words
        self.format = format_of(event)

    @property
    def kind(self) -> str:
        return kind_of(self.words, self.plan)

    @property
    def title(self) -> str:
        return safe_text(self.plan.name) or self.kind

    @property
    def round(self) -> str:
        number, total = len(self.event.rounds), self.format.round_count()
        if total is None:
            return self.words("event-round", number=number)
        return self.words("event-round-of", number=number, total=total)

    def name(self, person: int) -> str:
        return self._names[person] if 0 <= person < len(self._names) else ""

    @cached_property
    def _names(self) -> list[str]:
        return names_of(self.words, self.event.people)

    def names(self, people: Iterable[int], most: int = _MOST_NAMED) -> str:
        names = [self.name(person) for person in people]
        more = [f"+{len(names) - most}"] if len(names) > most else []
        return ", ".join([*names[:most], *more])

    def team(self, team: int | None) -> str:
        if team is None:
            return self.words("event-computer")
        first, *others = (
            self.words("event-dropped", name=self.name(p))
            if p in self.event.barred
            else self.name(p)
            for p in self.event.teams[team]
        )
        if not self.format.in_pairs:
            return first
        return self.words("pair", first=first, second=others[0] if others else self.team(None))

    def sides(self, fixture: Fixture) -> list[tuple[int | None, str]]:
        """Each side's first team, and its name."""
        if not self.plan.partners or self.format.in_pairs:
            return [(team, self.team(team)) for team in fixture.rivals]
        return [
            (
                two if one is None else one,
                self.words("pair", first=self.team(one), second=self.team(two)),
            )
            for one, two in (fixture.teams[0::2], fixture.teams[1::2])
        ]

    def match(self, fixture: Fixture) -> str:
        """Who meets whom, with the winners in bold."""
        won = {team for team, finish in fixture.finishes.items() if finish.won}
        first, *others = (f"**{name}**" if t in won else name for t, name in self.sides(fixture))
        if self.plan.partners:
            return self.words("event-versus", first=first, second=others[0])
        return ", ".join((first, *others))

    def id(self, action: str) -> str:
        return event_id(self.event.id, action)

    def button(self, key: str, action: str, style: Style = Style.GREY) -> Component:
        return button(self.words(key), self.id(action), style)
