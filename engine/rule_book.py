"""A game's house rules as a player meets them: in groups, each rule with its few choices."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

OFF = "off"


class Choice(NamedTuple):
    name: str
    """Its words are `rule-NAME`, and `rule-NAME-about` unless it is `plain`."""
    sets: Mapping[str, Any]
    number: int | None = None
    plain: bool = False

    @property
    def value(self) -> str:
        """What a button or a menu sends. It outlives the process, so it never changes."""
        return self.name if self.number is None else str(self.number)

    def holds(self, values: Mapping[str, Any]) -> bool:
        return all(values[key] == value for key, value in self.sets.items())


class Rule(NamedTuple):
    name: str
    choices: tuple[Choice, ...]
    applies: Callable[[Any], bool] = lambda _: True
    """Whether it makes any difference under these rules."""
    is_switch: bool = False
    """Whether its choices are off and on, in that order."""
    number_key: str | None = None
    """The key of its number, if that can be one which is not on offer."""

    @property
    def keys(self) -> set[str]:
        return {key for choice in self.choices for key in choice.sets}

    def current(self, values: Mapping[str, Any]) -> Choice:
        found = next((choice for choice in self.choices if choice.holds(values)), None)
        return found or self.numbered(values[self.number_key or ""])

    def numbered(self, number: int) -> Choice:
        like = self.choices[-1]
        return like._replace(sets={**like.sets, self.number_key or "": number}, number=number)


RuleBook: TypeAlias = Mapping[str, tuple[Rule, ...]]
"""A game's rules, by group. Where two clash, the earlier decides what the later offers."""


def switch(
    name: str, key: str, off: Any, on: Any, applies: Callable[[Any], bool] = lambda _: True
) -> Rule:
    choices = Choice(OFF, {key: off}, plain=True), Choice(name, {key: on})
    return Rule(name, choices, applies, is_switch=True)


def one_of(
    name: str, key: str, values: Mapping[str, Any], applies: Callable[[Any], bool] = lambda _: True
) -> Rule:
    """The first is the usual one, and needs no explaining."""
    listed = enumerate(values.items())
    return Rule(name, tuple(Choice(n, {key: v}, plain=not i) for i, (n, v) in listed), applies)


def number_or_none(name: str, key: str, none: str, numbers: Iterable[int]) -> Rule:
    off = Choice(none, {key: None}, plain=True)
    return Rule(name, (off, *(Choice(name, {key: n}, n) for n in numbers)), number_key=key)


DEALS_RULE = number_or_none(
    "deals", "deals", "deals-off", (*range(1, 17), 18, 20, 24, 25, 30, 35, 40, 50)
)
