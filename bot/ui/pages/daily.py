"""The daily deal's board, and what a player is told and can share at its end."""

from datetime import UTC, datetime

from bot.ui.kit.components import Accent, Message, card, divider, dotted, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import number, relative_time, signed
from bot.ui.kit.ids import page_id
from bot.ui.kit.names import safe_name, told_apart
from bot.ui.kit.words import Words
from bot.values.history import DailyScores
from engine.games import GAMES
from engine.table.state import DAY_SECONDS
from engine.table.view import TableView

_SHOWN = 10


def daily_board(words: Words, board: DailyScores, reader: int) -> Message:
    game, day, today, par, plays = board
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
        buttons = [button(words("button-today"), page_id("daily", game))]
    if has_finished := any(play.member == reader for play in finished):
        # The board can be public, so this names no table: it is whoever presses that is reviewed.
        review = page_id("daily-review", game, day)
        buttons.insert(int(today), button(words("button-review"), review, Style.BLUE))
    of_day = () if today else (day,)
    others = [button(words(f"{g}-name"), page_id("daily", g, *of_day)) for g in GAMES if g != game]
    title = "### " + words("daily-title", game=words(f"{game}-name"))
    # A par of 131 would tell whoever has yet to play that a nil can be kept.
    spoils = today and not has_finished
    to_beat = "" if par is None or spoils else words("daily-par", par=number(par))
    body = text(to_beat, *(lines or [words("daily-empty" if today else "daily-nobody")]))
    buttons += others
    # Four with words on them would wrap unevenly.
    laid_out = rows(buttons) if len(buttons) < 4 else rows(buttons[:2]) + rows(buttons[2:])
    return card(Accent.FELT, text(title, *notes), divider(), body, *laid_out)


def outcome_lines(words: Words, view: TableView) -> list[str]:
    lines = [words("daily-played", score=number(view.score[0]))]
    if view.par is not None:
        lines.append(words("daily-par", par=number(view.par)))
    if view.streak:
        tomorrow = words("daily-next", when=relative_time(view.day_ends or 0))
        lines.append(small(dotted((words("daily-streak", count=view.streak), tomorrow))))
    return lines


def share_line(words: Words, view: TableView) -> str:
    """The line that Share posts: the distance from par, and no card, bid or score."""
    day = datetime.fromtimestamp((view.day_ends or 0) - DAY_SECONDS, UTC)
    parts = [words("daily-title", game=words(f"{view.game}-name")), f"{day:%Y-%m-%d}"]
    if view.par is not None:
        gap = view.score[0] - view.par
        parts.append(words("daily-off-par", gap=signed(gap)) if gap else words("daily-on-par"))
    return dotted((*parts, words("daily-streak", count=view.streak) if view.streak > 1 else ""))


def shared(words: Words, view: TableView, name: str) -> Message:
    play = button(words("button-daily-play"), page_id("daily-play", view.game), Style.GREEN)
    return card(Accent.FELT, text(f"**{safe_name(name)}**", share_line(words, view)), *rows([play]))
