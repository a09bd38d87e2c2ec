"""The leaderboard."""

from bot.store.standings import Standing, StandingsPage
from bot.ui.components import Accent, Message, button, card, divider, rows, small, text
from bot.ui.ids import page_id
from bot.ui.names import safe_name
from bot.ui.words import Words
from engine.games import GAMES

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(page: StandingsPage, reader_name: str, words: Words) -> Message:
    title = "### " + words("leaderboard-title", game=words(f"{page.game}-name"))
    buttons = [
        button(words(f"{game}-name"), page_id("standings", game, 1))
        for game in GAMES
        if game != page.game
    ]
    if not page.rows:
        empty = words("leaderboard-empty", game=page.game)
        return card(Accent.QUIET, text(title, empty), *rows(buttons))

    name = safe_name(reader_name)
    if page.own is None:
        own = words("leaderboard-unplaced", name=name, game=page.game)
    else:
        record = _record(page.own, words)
        own = words("leaderboard-own", name=name, place=page.own.place, record=record)
    where = ""
    if page.pages > 1:
        where = words("page-of", page=page.number, pages=page.pages)
        buttons[:0] = [
            button(words(key), page_id("standings", page.game, to), enabled=1 <= to <= page.pages)
            for key, to in (("button-previous", page.number - 1), ("button-next", page.number + 1))
        ]
    lines = [_line(row, words) for row in page.rows]
    return card(
        Accent.FELT, text(title, *lines), divider(), text(own, small(where)), *rows(buttons)
    )


def _line(row: Standing, words: Words) -> str:
    place = _MEDALS.get(row.place, f"`{row.place}`")
    return f"{place} **{safe_name(row.name)}**\n{small(_record(row, words))}"


def _record(row: Standing, words: Words) -> str:
    rate = round(100 * row.wins / row.matches)
    return words("leaderboard-record", matches=row.matches, wins=row.wins, rate=rate)
