"""The help and rules pages."""

from bot.ui.components import Accent, Message, button, card, divider, rows, text
from bot.ui.ids import page_id
from bot.ui.words import Words
from engine.games import GAMES


def help_page(words: Words) -> Message:
    rules = [
        button(words("button-rules", game=words(f"{game}-name")), page_id("rules", game))
        for game in GAMES
    ]
    games = [words(f"{game}-pitch") for game in GAMES]
    return card(
        Accent.FELT, text(words("help-title"), *games), text(words("help-body")), *rows(rules)
    )


def rules_page(game: str, words: Words) -> Message:
    return card(Accent.FELT, text(words(f"{game}-rules")), divider(), text(words("table-rules")))
