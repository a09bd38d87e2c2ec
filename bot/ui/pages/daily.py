"""The daily deal's board."""

from bot.ui.kit.components import Accent, Message, Style, button, card, divider, rows, small, text
from bot.ui.kit.ids import page_id, table_id
from bot.ui.kit.names import safe_name
from bot.ui.kit.words import Words
from bot.ui.table.scene import number, relative_time
from bot.values.history import DailyPlay
from engine.games import GAMES
from engine.table.state import DAY_SECONDS

_SHOWN = 10


def daily_board(
    words: Words, game: str, day: int, plays: list[DailyPlay], reader: int, *, today: bool
) -> Message:
    scores = [(play, play.score) for play in plays if play.score is not None]
    lines = [
        f"`{1 + sum(other > score for _, other in scores)}` "
        f"{safe_name(play.name)} · **{number(score)}**"
        for place, (play, score) in enumerate(scores)
        if place < _SHOWN or play.member == reader
    ]
    name, when = words(f"{game}-name"), relative_time((day + 1) * DAY_SECONDS)
    if today:
        heading = [f"### {words('daily-title', game=name)}", words("daily-how")]
        heading.append(small(words("daily-closes", when=when)))
        buttons = [
            button(words("button-daily-play"), page_id("daily-play", game), Style.GREEN),
            button(words("button-yesterday"), page_id("daily", game, day - 1)),
        ]
    else:
        heading = [
            f"### {words('daily-title', game=name)}",
            small(words("daily-closed", when=when)),
        ]
        buttons = [
            button(words("button-review"), table_id(play.table, 0, "review:1"), Style.BLUE)
            for play, _ in scores
            if play.member == reader
        ]
        buttons.append(button(words("button-today"), page_id("daily", game)))
    buttons += [button(words(f"{g}-name"), page_id("daily", g)) for g in GAMES if g != game]
    body = text(*lines) if lines else text(words("daily-empty"))
    return card(Accent.FELT, text(*heading), divider(), body, *rows(buttons))
