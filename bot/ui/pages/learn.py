"""The way in: the welcome, the choice of a game to learn or play, and a lesson's More."""

from bot.ui.kit.components import Accent, Component, Message, card, divider, rows, small, text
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
    graded = (name for name, game in GAMES.items() if game.usual_grades)
    drills = rows([button(words(f"{g}-name"), page_id("drill", g)) for g in graded])
    return _a_game_each(
        words, "learn-next", "learn", divider(), text(words("drills-offer")), *drills
    )


def play_page(words: Words) -> Message:
    return _a_game_each(words, "play", "command")


def lessons_page(words: Words, game: str) -> Message:
    restart = page_id("learn-next", game, GAMES[game].lessons[0].name)
    back = button(words("button-previous"), page_id("learn-next", game), Style.BLUE)
    return card(
        Accent.QUIET,
        text(f"**{words(f'{game}-learn')}**", small(words("lessons-are-kept"))),
        *rows([button(words("button-start-over"), restart)]),
        *rows([button(words("button-rules"), page_id("rules", game))]),
        *rows([first_match_button(words, game, Style.GREY)]),
        # Drills is last, or a doubled tap on it would answer one.
        *rows([back, *drill_buttons(words, game)]),
    )


def drill_buttons(words: Words, game: str, style: Style = Style.GREY) -> list[Component]:
    has_drills = GAMES[game].usual_grades
    return [button(words("button-drills"), page_id("drill", game), style)] if has_drills else []


def first_match_button(words: Words, game: str, style: Style) -> Component:
    return button(words("button-first-match"), page_id("first-match", game), style)


def _a_game_each(words: Words, action: str, label: str, *more: Component) -> Message:
    buttons = [button(words(f"{g}-{label}"), page_id(action, g), Style.BLUE) for g in GAMES]
    each_a_row = (row for each in buttons for row in rows([each]))
    return card(Accent.FELT, text(words("which-game")), *each_a_row, *more)
