"""What a choice in one of the three rules menus comes to, in a lobby or in /settings."""

from bot.ui.ids import whole_number
from bot.ui.words import Words
from engine.errors import Refused
from engine.game import Json
from engine.games import GAMES

RULE_MENUS = ("preset", "house-rules", "target")


def chosen_rules(words: Words, game: str, rules: Json, menu: str, choice: str) -> Json:
    """Every rule, spelt out. Raises Refused."""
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
        if refusal.code != "rules-two-of-a-kind":
            raise
        names = {part: words(f"rule-{switch}") for part, switch in refusal.details.items()}
        raise Refused(refusal.code, **names) from None
    spelt_out: Json = changed.model_dump()
    return spelt_out
