"""An event or a series without its users' text, which is all that AutoMod could object to."""

from dataclasses import replace
from typing import TypeVar

from engine.event.series.state import Series
from engine.event.state import Event, Person

Shown = TypeVar("Shown", Event, Series)


def nameless(shown: Shown) -> Shown:
    people = tuple(Person(person.member, "") for person in shown.people)
    return replace(shown, people=people, plan=replace(shown.plan, name=""))
