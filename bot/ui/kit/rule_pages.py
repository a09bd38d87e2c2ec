"""The controls that choose a match's terms, for a lobby, a server's defaults and an event."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.ui.kit.components import Accent, Component, Message, card, rows, small, text
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, button, menu
from bot.ui.kit.house_rules import (
    choice_about,
    choice_name,
    house_rule_names,
    minutes_choice,
    words_under,
)
from bot.ui.kit.names import menu_text
from bot.ui.kit.words import Words
from bot.values.choices import SavedRules
from engine.games import GAMES
from engine.rule_book import OFF, Choice, Rule
from engine.table.terms import Terms, after_choice, open_choices, with_preset

_MINUTES = (*range(5, 61, 5), 70, 75, 80, 90, 100, 105, 120, 135, 150, 165, 180)
_END = "end"


def group_asked(game: str, action: str, argument: str) -> str | None:
    """The group whose page answers a press; None for the front page."""
    book, name = GAMES[game].rule_book, argument.partition(":")[0]
    if action == "rule":
        return next((g for g in book if any(rule.name == name for rule in book[g])), _END)
    return name if action == "group" and name in book else None


@dataclass
class RulePages:
    words: Words
    game: str
    terms: Terms
    targets: tuple[int, ...]
    id_of: Callable[[str], str]
    saved: Sequence[SavedRules] = ()

    def __post_init__(self) -> None:
        self.words = words_under(self.words, self.game, self.terms.rules)

    def front(self) -> list[Component]:
        words, groups = self.words, GAMES[self.game].rule_book
        buttons = [
            button(words(f"group-{g}"), self.id_of(f"group:{g}"), Style.BLUE) for g in groups
        ]
        names = house_rule_names(words, self.game, self.terms.rules)
        return [
            *self._menu("preset", words("menu-preset"), self._presets()),
            *self._menu("saved", words("menu-saved"), self._saved()),
            *self._menu("house-rules", words("menu-house-rules"), self._switches()),
            *self._menu("target", words("menu-target"), self._targets("")),
            text(small(names) if groups and not any(o.chosen for o in self._presets()) else ""),
            *rows(buttons[:2]),
            *rows(buttons[2:]),
        ]

    def group_page(self, group: str, notice: str, back_id: str) -> Message:
        words, engine, values = self.words, GAMES[self.game], self.terms.rules
        parts: list[Component] = []
        if group == _END:
            parts += self._menu("rule:target", words("menu-target"), self._targets("target:"))
            parts += self._minutes()
        for rule in engine.rule_book.get(group, ()):
            if len(choices := open_choices(engine, values, rule)) > 1:
                current = rule.current(values)
                parts += (
                    self._switch(rule, current)
                    if rule.is_switch
                    else (self._choices(rule.name, choices, current))
                )
        return card(
            Accent.FELT,
            text("### " + words(f"group-{group}"), notice),
            *parts,
            *rows([button(words("button-previous"), back_id, Style.BLUE)]),
        )

    def _switch(self, rule: Rule, current: Choice) -> list[Component]:
        """Its id ends in the state that it sets, so a doubled press does not undo itself."""
        words, choice = self.words, rule.choices[1]
        on = current == choice
        label = words("toggle-on" if on else "toggle-off", label=choice_name(words, choice))
        custom_id = self.id_of(f"rule:{rule.name}:{OFF if on else choice.value}")
        return [
            *rows([button(label, custom_id, Style.GREEN if on else Style.GREY)]),
            text(small(choice_about(words, choice))),
        ]

    def _choices(self, name: str, choices: Sequence[Choice], current: Choice) -> list[Component]:
        words = self.words
        if len(choices) > MOST_OPTIONS:
            choices = [*choices[: MOST_OPTIONS - 1], current]
        options = [
            Option(
                choice_name(words, each),
                f"{name}:{each.value}",
                "" if each.number else choice_about(words, each),
                each == current,
            )
            for each in choices
        ]
        return [
            *self._menu(f"rule:{name}", choice_name(words, current), options),
            text(small(choice_about(words, current))),
        ]

    def _minutes(self) -> list[Component]:
        now = self.terms.minutes
        offered = [minutes_choice(each) for each in sorted({0, now or 0, *_MINUTES})]
        return self._choices("minutes", offered, minutes_choice(now))

    def _presets(self) -> list[Option]:
        engine, terms = GAMES[self.game], self.terms
        fitting = [
            name
            for name, preset in engine.presets.items()
            if with_preset(self.game, terms, preset) == terms.rules
        ]
        exact = (n for n in fitting if engine.rules_from(engine.presets[n]).target == self._target)
        shown = next(exact, fitting[0] if fitting else None)
        return [Option(self.words(f"preset-{n}"), n, chosen=n == shown) for n in engine.presets]

    def _saved(self) -> list[Option]:
        fits = (
            s
            for s in self.saved
            if after_choice(self.game, self.terms, "saved", s.terms) == self.terms
        )
        shown = next(fits, None)
        return [Option(menu_text(s.name), s.key, chosen=s is shown) for s in self.saved]

    def _switches(self) -> list[Option]:
        """The one menu of house rules, for a game that has no rule book."""
        engine, words = GAMES[self.game], self.words
        on = engine.switches_of(engine.rules_from(self.terms.rules))
        return [
            Option(words(f"rule-{name}"), name, words(f"rule-{name}-about"), name in on)
            for name in ([] if engine.rule_book else engine.house_rules)
        ]

    @property
    def _target(self) -> int:
        return int(self.terms.rules["target"])

    def _targets(self, prefix: str) -> list[Option]:
        return [
            Option(
                self.words("choice-target", target=str(n)), f"{prefix}{n}", "", n == self._target
            )
            for n in sorted({*self.targets, self._target})
        ]

    def _menu(self, name: str, placeholder: str, options: list[Option]) -> list[Component]:
        several = name == "house-rules"
        return [menu(self.id_of(name), placeholder, options, several=several)] if options else []
