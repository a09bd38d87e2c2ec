"""Naming a match's house rules."""

from functools import lru_cache

from bot.ui.kit.components import dotted
from bot.ui.kit.figures import number
from bot.ui.kit.words import Words
from engine.game import Json, Rules
from engine.games import GAMES, rules_of
from engine.rule_book import DEALS_RULE, Choice
from engine.table.terms import rules_in

_MOST_EXPLAINED = 4


def choice_name(words: Words, choice: Choice) -> str:
    return words(f"rule-{choice.name}", n=number(choice.number or 0))


def choice_about(words: Words, choice: Choice) -> str:
    return "" if choice.plain else words(f"rule-{choice.name}-about", n=number(choice.number or 0))


def minutes_choice(minutes: int | None) -> Choice:
    return Choice("minutes", {}, minutes) if minutes else Choice("minutes-off", {}, plain=True)


def words_under(words: Words, game: str, rules: Json) -> Words:
    return _words_under(words, game, *rules.items())


@lru_cache(maxsize=1024)
def _words_under(words: Words, game: str, *rules: tuple[str, object]) -> Words:
    return words.in_dialect(rules_of(game, dict(rules)).dialect)


def house_rule_names(words: Words, game: str, rules: Json) -> str:
    """A preset of many rules goes by its own name. A heading has the deals already."""
    return _house_rule_names(words, game, *rules.items())


@lru_cache(maxsize=1024)
def _house_rule_names(words: Words, game: str, *items: tuple[str, object]) -> str:
    rules = dict(items)
    words, engine = words_under(words, game, rules), GAMES[game]
    differences = [
        c for c in _differences(game, rules_of(game, rules)) if c.name != DEALS_RULE.name
    ]
    for name, preset in engine.presets.items():
        if len(differences) > 1 and differences == _differences(game, rules_of(game, preset)):
            return words(f"preset-{name}")
    return dotted(choice_name(words, choice) for choice in differences)


def preset_name(words: Words, game: str, rules: Json) -> str:
    """The preset that these rules are, whatever their target; nothing for the usual rules."""
    own, engine = rules_of(game, rules), GAMES[game]
    differences = _differences(game, own)
    for name, preset in engine.presets.items():
        its = rules_of(game, preset)
        if preset and differences == _differences(game, its) and (differences or own == its):
            return words_under(words, game, rules)(f"preset-{name}")
    return ""


def house_rule_lines(words: Words, game: str, rules: Json, minutes: int | None = None) -> list[str]:
    """What differs from Classic, other than the target, each explained."""
    words, timed = words_under(words, game, rules), [minutes_choice(minutes)] if minutes else []
    return [
        words("rule-line", name=choice_name(words, choice), about=choice_about(words, choice))
        for choice in (*_differences(game, rules_of(game, rules)), *timed)
    ]


def lobby_lines(words: Words, game: str, rules: Json, minutes: int | None) -> list[str]:
    """Many rules go by their preset's name, or their own, so that the seats stay on screen."""
    if len(lines := house_rule_lines(words, game, rules, minutes)) <= _MOST_EXPLAINED:
        return lines
    words, timed = words_under(words, game, rules), [minutes_choice(minutes)] if minutes else []
    named = preset_name(words, game, rules)
    listed = (*([] if named else _differences(game, rules_of(game, rules))), *timed)
    return [dotted(choice_name(words, choice) for choice in listed)]


@lru_cache(maxsize=1024)
def _differences(game: str, rules: Rules) -> list[Choice]:
    engine = GAMES[game]
    if not engine.rule_book:
        return [Choice(name, {}) for name in engine.switches_of(rules)]
    values, usual = rules.model_dump(), engine.rules_from({}).model_dump()
    return [
        rule.current(values)
        for rule in rules_in(engine)
        if rule.applies(rules) and rule.current(values) != rule.current(usual)
    ]
