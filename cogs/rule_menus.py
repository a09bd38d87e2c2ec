"""What a choice in one of the three rules menus comes to, in a lobby or in /settings."""

from bot.ui.kit.ids import whole_number
from bot.ui.kit.words import Words
from engine.errors import Refused
from engine.game import Json
from engine.games import GAMES

RULE_MENUS = ("preset", "house-rules", "target")


class Senseless(Exception):
    """Its text goes on the page, which is drawn again so that the menu drops the choice."""


def chosen_rules(words: Words, game: str, rules: Json, menu: str, choice: str) -> Json:
    """Every rule, spelt out. Raises Senseless, or Refused for a forged id."""
    engine = GAMES[game]
    try:
        if menu == "preset" and choice in engine.presets:
            changed = engine.rules_from(engine.presets[choice])
        elif menu == "house-rules":
            changed = engine.with_switches(
                engine.rules_from(rules), filter(None, choice.split(","))
            )
        elif menu == "target":
            changed = engine.rules_from({**rules, "target": whole_number(choice)})
        else:
            raise Refused("unknown-button")
    except Refused as refusal:
        if not refusal.code.startswith("rules-"):
            raise
        details = refusal.details
        if refusal.code == "rules-two-of-a-kind":
            details = {part: words(f"rule-{switch}") for part, switch in details.items()}
        raise Senseless("⚠️ " + words(f"refused-{refusal.code}", **details)) from None
    spelt_out: Json = changed.model_dump()
    return spelt_out
