"""The terms of a match, which a lobby, a server's defaults and an event all choose alike."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from engine.errors import Refused
from engine.game import AnyGame, Json
from engine.games import GAMES
from engine.rule_book import Choice, Rule

MINUTES = (5, 180)
TERM_MENUS = ("preset", "house-rules", "target", "rule", "saved")


class HasTerms(Protocol):
    @property
    def rules(self) -> Json: ...
    @property
    def target_chosen(self) -> bool: ...
    @property
    def minutes(self) -> int | None: ...


class Terms(NamedTuple):
    rules: Json
    target_chosen: bool = False
    """Whether somebody chose the target, so that a preset leaves it alone."""
    minutes: int | None = None


def terms_of(game: str, holder: HasTerms) -> Terms:
    """Every rule is spelt out. A target that no preset has was chosen, whoever stored it."""
    engine = GAMES[game]
    rules = engine.rules_from(holder.rules)
    usual = {engine.rules_from(preset).target for preset in ({}, *engine.presets.values())}
    chosen = holder.target_chosen or rules.target not in usual
    return Terms(rules.model_dump(), chosen, holder.minutes)


def after_choice(game: str, holder: HasTerms, menu: str, choice: Any) -> Terms:
    """The terms after a choice in one of TERM_MENUS; for `saved` it is Terms. Raises Refused."""
    engine, terms = GAMES[game], terms_of(game, holder)
    if menu == "preset" and choice in engine.presets:
        return terms._replace(rules=with_preset(game, terms, engine.presets[choice]))
    if menu == "saved" and isinstance(choice, Terms):
        return _with_saved(game, holder, choice)
    if menu == "house-rules":
        names = filter(None, choice.split(","))
        switched = engine.with_switches(engine.rules_from(terms.rules), names)
        return terms._replace(rules=switched.model_dump())
    if menu == "target":
        rules = engine.rules_from(terms.rules | {"target": choice}).model_dump()
        return terms._replace(rules=rules, target_chosen=True)
    if menu == "rule" and engine.rule_book:
        return _with_rule(game, terms, *choice.partition(":")[::2])
    raise Refused("unknown-button")


def with_preset(game: str, terms: Terms, preset: Json) -> Json:
    """A length that was chosen, as a target or in deals, stays."""
    kept = {"target": terms.rules["target"]} if terms.target_chosen else {}
    if terms.rules.get("deals"):
        kept["deals"] = terms.rules["deals"]
    return dict(GAMES[game].rules_from(preset | kept).model_dump())


def _with_saved(game: str, holder: HasTerms, saved: Terms) -> Terms:
    """Saved terms in place of all, but for a chosen target where theirs is only a preset's."""
    saved = terms_of(game, saved)
    if holder.target_chosen and not saved.target_chosen:
        target = terms_of(game, holder).rules["target"]
        return after_choice(game, saved, "target", target)
    return saved._replace(target_chosen=False)


def rules_in(engine: AnyGame) -> list[Rule]:
    return [rule for group in engine.rule_book.values() for rule in group]


def open_choices(engine: AnyGame, values: Json, rule: Rule) -> list[Choice]:
    """A rule's choices that the earlier rules allow; none where it would make no difference."""
    if not rule.applies(engine.rules_from(values)):
        return []
    choices, earlier = list(rule.choices), _up_to(engine, values, rule)
    if (current := rule.current(values)) not in choices:
        choices.append(current)
    return [choice for choice in choices if _is_valid(engine, {**earlier, **choice.sets})]


def _with_rule(game: str, terms: Terms, name: str, value: str) -> Terms:
    """The terms with one rule changed, so that what others chose meanwhile stays."""
    engine = GAMES[game]
    digits = value.removeprefix("-")
    number = int(value) if digits.isascii() and digits.isdigit() and len(value) < 7 else None
    if name == "target":
        return after_choice(game, terms, name, number)
    if name == "minutes" and (value == "minutes-off" or MINUTES[0] <= (number or 0) <= MINUTES[1]):
        return terms._replace(minutes=number)
    rules = rules_in(engine)
    if (rule := next((each for each in rules if each.name == name), None)) is None:
        raise Refused("rules-invalid", key=name)
    choice = next((each for each in rule.choices if each.value == value), None)
    if choice is None and rule.number_key and number is not None:
        choice = rule.numbered(number)
    if choice is None:
        raise Refused("rules-invalid", key=name)
    changed = engine.rules_from({**_up_to(engine, terms.rules, rule), **choice.sets})
    for later in rules[rules.index(rule) + 1 :]:
        with suppress(Refused):
            kept = {key: terms.rules[key] for key in later.keys}
            changed = engine.rules_from(changed.model_dump() | kept)
    return terms._replace(rules=changed.model_dump())


def _up_to(engine: AnyGame, values: Json, rule: Rule) -> Json:
    """The values without this rule and the later ones."""
    rules = rules_in(engine)
    dropped = {key for later in rules[rules.index(rule) :] for key in later.keys}
    return {key: value for key, value in values.items() if key not in dropped}


def _is_valid(engine: AnyGame, values: Mapping[str, Any]) -> bool:
    try:
        engine.rules_from(values)
    except Refused:
        return False
    return True
