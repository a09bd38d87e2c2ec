"""The way in: the welcome, the choice of a game to learn or play, and a lesson's More."""

from bot.ui.kit.components import Accent, Component, Message, card, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import Words
from engine.games import GAMES


def welcome(words: Words) -> Message:
    return card(
        Accent.FELT,
        text(words("welcome")),
        *ways_in(words),
        *rows([button(words("button-for-managers"), page_id("settings"))]),
    )


def ways_in(words: Words) -> list[Component]:
    learn = button(words("button-learn"), page_id("learn"), Style.BLUE)
    return rows([learn, button(words("button-play"), page_id("play"), Style.GREEN)])


def learn_page(words: Words) -> Message:
    """All that `/learn` offers."""
    return _a_game_each(words, "learn-next", "learn")


def play_page(words: Words) -> Message:
    return _a_game_each(words, "play", "command")


def lessons_page(words: Words, game: str) -> Message:
    restart = page_id("learn-next", game, GAMES[game].lessons[0].name)
    return card(
        Accent.QUIET,
        text(f"**{words(f'{game}-learn')}**", small(words("lessons-are-kept"))),
        *rows([button(words("button-start-over"), restart)]),
        *rows([button(words("button-rules"), page_id("rules", game))]),
        *rows([first_match_button(words, game, Style.GREY)]),
        *rows([button(words("button-previous"), page_id("learn-next", game), Style.BLUE)]),
    )


def first_match_button(words: Words, game: str, style: Style) -> Component:
    return button(words("button-first-match"), page_id("first-match", game), style)


def _a_game_each(words: Words, action: str, label: str) -> Message:
    buttons = [button(words(f"{g}-{label}"), page_id(action, g), Style.BLUE) for g in GAMES]
    return card(
        Accent.FELT, text(words("which-game")), *(row for each in buttons for row in rows([each]))
    )
