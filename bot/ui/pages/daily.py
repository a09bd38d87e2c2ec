"""The daily deal's board."""

from bot.ui.kit.components import Accent, Message, card, divider, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import number, relative_time
from bot.ui.kit.ids import page_id, table_id
from bot.ui.kit.names import told_apart
from bot.ui.kit.words import Words
from bot.values.history import DailyPlay
from engine.games import GAMES
from engine.table.state import DAY_SECONDS

_SHOWN = 10


def daily_board(
    words: Words, game: str, day: int, plays: list[DailyPlay], reader: int, *, today: bool
) -> Message:
    """`plays` come best first."""
    finished = [play for play in plays if play.score is not None]
    scores = [play.score for play in plays if play.score is not None]
    names = told_apart((play.member, play.name) for play in finished)
    lines = [
        f"`{1 + scores.index(score)}` {names[place]} · **{number(score)}**"
        for place, (play, score) in enumerate(zip(finished, scores, strict=True))
        if place < _SHOWN or play.member == reader
    ]
    when = relative_time((day + 1) * DAY_SECONDS)
    if today:
        notes = [words("daily-how"), small(words("daily-closes", when=when))]
        buttons = [
            button(words("button-daily-play"), page_id("daily-play", game), Style.GREEN),
            button(words("button-yesterday"), page_id("daily", game, day - 1)),
        ]
    else:
        notes = [small(words("daily-closed", when=when))]
        buttons = [
            button(words("button-review"), table_id(play.table, 0, "review:1"), Style.BLUE)
            for play in finished
            if play.member == reader
        ]
        buttons.append(button(words("button-today"), page_id("daily", game)))
    buttons += [button(words(f"{g}-name"), page_id("daily", g)) for g in GAMES if g != game]
    title = "### " + words("daily-title", game=words(f"{game}-name"))
    body = text(*lines) if lines else text(words("daily-empty"))
    return card(Accent.FELT, text(title, *notes), divider(), body, *rows(buttons))
