"""The help and rules pages."""

from bot.ui.catalogue import SCREENS
from bot.ui.kit.components import Accent, Message, card, divider, rows, small, text
from bot.ui.kit.controls import button
from bot.ui.kit.house_rules import house_rule_lines, words_under
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import Words
from bot.ui.pages.learn import ways_in
from bot.ui.table.kinds import KIND_SCREENS
from engine.game import Json
from engine.games import GAMES
from engine.table.kinds import KindName


def help_page(words: Words, *, in_dm: bool = False) -> Message:
    lines = words("help-commands").splitlines()
    offered = [line for line in lines if not (in_dm and ("/event" in line or "/settings" in line))]
    games = [words(f"{game}-pitch") for game in GAMES]
    return card(
        Accent.FELT,
        text(words("help-title")),
        *ways_in(words),
        text(*games),
        divider(),
        text(words("help-body")),
        divider(),
        text(*map(small, offered)),
        *rows([button(words("button-events"), page_id("help-events"))] if not in_dm else []),
    )


def events_page(words: Words) -> Message:
    back = button(words("button-previous"), page_id("help"))
    return card(Accent.FELT, text(words("help-events")), *rows([back]))


def rules_page(
    game: str, rules: Json, words: Words, minutes: int | None = None, kind: KindName = "open"
) -> Message:
    """The page of `rules`, which are those of the table here, or else the server's defaults."""
    first, *others = map(text, _rules_sections(game, rules, words, minutes, kind))
    return card(Accent.FELT, first, *(part for each in others for part in (divider(), each)))


def rules_lines(
    game: str, rules: Json, words: Words, minutes: int | None = None, kind: KindName = "open"
) -> list[str]:
    return "\n".join(_rules_sections(game, rules, words, minutes, kind)).splitlines()


def _rules_sections(
    game: str, rules: Json, words: Words, minutes: int | None, kind: KindName
) -> list[str]:
    words, screens = words_under(words, game, rules), KIND_SCREENS[kind]
    differences = house_rule_lines(words, game, rules, minutes)
    target = GAMES[game].rules_from(rules).target
    if target != GAMES[game].rules_from({}).target:
        differences.insert(0, words("rule-target", target=str(target)))
    house = ["\n".join((words("rules-here"), *differences))] if differences else []
    of_the_game = SCREENS[game].rules_in_force(words, game, rules, alone=screens.deals_stand_alone)
    return [of_the_game, *house, "\n".join(map(words, screens.table_rules))]
