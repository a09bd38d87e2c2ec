"""Naming a match's house rules, and the menus that change them."""

from collections.abc import Callable

from bot.ui.kit.components import Component, dotted
from bot.ui.kit.controls import Option, menu
from bot.ui.kit.words import Words
from engine.game import Json
from engine.games import GAMES, rules_of


def house_rule_names(words: Words, game: str, rules: Json) -> str:
    return dotted(words(f"rule-{switch}") for switch in _switches(game, rules))


def house_rule_lines(words: Words, game: str, rules: Json) -> list[str]:
    """What differs from Classic, other than the target, each explained."""
    return [
        words("rule-line", name=words(f"rule-{switch}"), about=words(f"rule-{switch}-about"))
        for switch in _switches(game, rules)
    ]


def rules_menus(
    words: Words, game: str, rules: Json, targets: tuple[int, ...], id_of: Callable[[str], str]
) -> list[Component]:
    engine, on = GAMES[game], _switches(game, rules)
    current = engine.rules_from(rules)
    presets = [
        Option(words(f"preset-{name}"), name, chosen=engine.rules_from(preset) == current)
        for name, preset in engine.presets.items()
    ]
    switches = [
        Option(words(f"rule-{name}"), name, words(f"rule-{name}-about"), name in on)
        for name in engine.house_rules
    ]
    scores = [
        Option(words("choice-target", target=str(n)), str(n), chosen=n == current.target)
        for n in sorted({*targets, current.target})
    ]
    return [
        menu(id_of(name), words(f"menu-{name}"), options, several=options is switches)
        for name, options in (("preset", presets), ("house-rules", switches), ("target", scores))
        if options
    ]


def _switches(game: str, rules: Json) -> tuple[str, ...]:
    return GAMES[game].switches_of(rules_of(game, rules))
