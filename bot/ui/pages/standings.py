"""The leaderboard, and the question before a new season."""

from bot.ui.kit.components import (
    Accent,
    Attachment,
    Component,
    Message,
    card,
    confirmation,
    divider,
    dotted,
    rows,
    sentence,
    small,
    text,
)
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, button, menu
from bot.ui.kit.ids import page_id
from bot.ui.kit.list_pages import turn_buttons
from bot.ui.kit.names import joint_name, safe_name, told_apart
from bot.ui.kit.sheets import Cell, sheet
from bot.ui.kit.words import Words
from engine.event.state import Crowning
from engine.games import GAMES
from engine.ratings import FIRST_RATING, MATCHES_TO_SETTLE
from engine.standings import (
    ALL_TIME,
    ORDERS,
    THIS_MONTH,
    Query,
    Standing,
    StandingsPage,
    has_partners,
    season_period,
)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(
    query: Query, page: StandingsPage, season: int, reader_name: str, words: Words
) -> Message:
    periods = _periods(query, season, words)
    company = words("company-people") if query.people_only else ""
    heading = (
        "### " + words("leaderboard-title", game=words(f"{query.game}-name")),
        small(dotted((words(f"order-{query.order}"), periods[query.period], company))),
    )
    buttons = _buttons(query, page, words)
    plain = query.period == season_period(season) and not query.people_only
    if not page.rows and plain and season == 1 and query.order != "partners":
        empty = words("leaderboard-empty", game=query.game)
        return card(Accent.QUIET, text(heading[0], empty), *rows(_other_games(query, words)))

    controls = (*_menus(query, periods, words), *buttons)
    if not page.rows:
        key = "people" if query.people_only else "period"
        empty = words(
            f"leaderboard-empty-{'partners' if query.order == 'partners' else key}", game=query.game
        )
        return card(Accent.QUIET, text(*heading, empty), *controls)

    listed = (*page.rows, *filter(None, [page.own]))
    members = {m: name for row in listed for m, name in zip(row.members, row.names, strict=True)}
    members |= {member: words("erased-member") for member in members if member < 0}
    names = dict(zip(members, told_apart(members.items()), strict=True))
    own_name = names[page.own.members[0]] if page.own and len(page.own.members) == 1 else ""
    notes = []
    if query.order == "rating":
        if any(row and row.rated and row.provisional for row in (*page.rows, page.own)):
            notes.append(words("leaderboard-provisional", count=MATCHES_TO_SETTLE))
        if query.people_only or not query.period.startswith("s"):
            notes.append(words("leaderboard-own-ratings"))
    if page.pages > 1:
        notes.append(words("page-of", page=page.number, pages=page.pages))
    return card(
        Accent.FELT,
        text(*heading, *(_line(query, row, names, words) for row in page.rows)),
        divider(),
        text(
            _own(query, page.own, own_name or safe_name(reader_name), plain, words),
            *map(small, notes),
        ),
        *controls,
    )


def leaderboard_sheet(query: Query, whole: list[Standing], words: Words) -> Attachment:
    pairs, lines = query.order == "partners", list[list[Cell]]()
    for row in whole:
        people = zip(row.members, row.names, strict=True)
        names = [name if member > 0 else words("erased-member") for member, name in people]
        rating: list[Cell] = [] if pairs else [row.rating if row.rated else ""]
        lines.append([row.place, *names, *rating, row.matches, row.wins])
    columns = ("place", "name", "partner" if pairs else "rating", "played", "wins")
    return sheet(f"{query.game}-leaderboard", columns, lines)


def rating_text(row: Standing, words: Words) -> str:
    if not row.rated:
        return words("rating-none")
    return f"{row.rating}{'?' if row.provisional else ''}"


def record_text(matches: int, wins: int, words: Words) -> str:
    return words("leaderboard-record", matches=matches, wins=wins, rate=round(100 * wins / matches))


def season_news(
    number: int, champions: dict[str, list[Standing]], crowning: Crowning, words: Words
) -> Message:
    lines = [words("season-announcement", number=number)]
    for game, best in champions.items():
        names = ", ".join(safe_name(row.names[0]) for row in best)
        lines.append(
            words("season-champions", game=words(f"{game}-name"), number=number - 1, names=names)
        )
    if crowning != "none":
        lines.append(small(words(f"crowning-{crowning}")))
    return sentence("\n".join(lines), *_giving_again(number - 1, crowning, words))


def season_started(number: int, crowning: Crowning, words: Words) -> Message:
    """The manager's private answer, which tells of a refusal even if no news can be posted."""
    told = "" if crowning == "none" else words(f"crowning-{crowning}")
    again = _giving_again(number - 1, crowning, words)
    return card(Accent.FELT, text(words("season-confirmed", number=number), told), *rows(again))


def _giving_again(season: int, crowning: Crowning, words: Words) -> list[Component]:
    again = button(words("button-give-role"), page_id("season-role", season))
    return [] if crowning in ("none", "given") else [again]


def season_question(current: int, words: Words) -> Message:
    following = current + 1
    question = words("season-question", current=current, next=following, rating=str(FIRST_RATING))
    start = button(
        words("button-start-season", number=following), page_id("season", following), Style.RED
    )
    keep = button(words("button-keep-season", number=current), page_id("season-keep"))
    return confirmation(text(question), start, keep)


def _line(query: Query, row: Standing, names: dict[int, str], words: Words) -> str:
    place = _MEDALS[row.place] if row.wins and row.place in _MEDALS else f"`{row.place}`"
    who = joint_name(words, *(names[member] for member in row.members))
    return _row(query, row, f"{place} **{who}**", words)


def _row(query: Query, row: Standing, title: str, words: Words) -> str:
    rating = rating_text(row, words) if query.order == "rating" else ""
    return f"{dotted((title, rating))}\n{small(record_text(row.matches, row.wins, words))}"


def _own(query: Query, own: Standing | None, name: str, plain: bool, words: Words) -> str:
    pairs = query.order == "partners"
    if own is None:
        key = "leaderboard-unplaced" if plain and not pairs else "leaderboard-not-listed"
        return words(key, name=name, game=query.game)
    key = "leaderboard-own-pair" if pairs else "leaderboard-own"
    return _row(query, own, words(key, name=name, place=own.place), words)


def _periods(query: Query, season: int, words: Words) -> dict[str, str]:
    """Their labels: the latest seasons that fit a menu, and the one on show."""
    if season == 1:
        return {season_period(1): words("period-all"), THIS_MONTH: words("period-month")}
    numbers = list(range(season, 0, -1)[: MOST_OPTIONS - 3])
    if query.period.startswith("s"):
        numbers.append(int(query.period[1:]))
    current, *past = ((season_period(n), words("period-season", number=n)) for n in numbers)
    return dict(
        [current, (THIS_MONTH, words("period-month")), (ALL_TIME, words("period-all")), *past]
    )


def _menus(query: Query, periods: dict[str, str], words: Words) -> list[Component]:
    first = query._replace(page=1)
    orders = [
        Option(words(f"order-{order}"), str(first._replace(order=order)), "", order == query.order)
        for order in ORDERS
        if order != "partners" or has_partners(query.game)
    ]
    spans = [
        Option(label, str(first._replace(period=period)), "", period == query.period)
        for period, label in periods.items()
    ]
    return [
        menu(page_id("standings", "order"), words("leaderboard-order"), orders),
        menu(page_id("standings", "period"), words("leaderboard-period"), spans),
    ]


def _buttons(query: Query, page: StandingsPage, words: Words) -> list[Component]:
    turns = turn_buttons(words, page.number, page.pages, lambda to: _id(query._replace(page=to)))
    company = _button(
        words("button-all-matches" if query.people_only else "button-people-only"),
        query._replace(page=1, people_only=not query.people_only),
    )
    file = button(words("button-csv"), page_id("standings-sheet", str(query)))
    return [
        *rows([*turns, file] if page.rows else turns),
        *rows([company, *_other_games(query, words)]),
    ]


def _other_games(query: Query, words: Words) -> list[Component]:
    buttons = []
    for game in GAMES:
        order = query.order if query.order != "partners" or has_partners(game) else "rating"
        if game != query.game:
            other = query._replace(game=game, page=1, order=order)
            buttons.append(_button(words(f"{game}-name"), other))
    return buttons


def _button(label: str, query: Query) -> Component:
    return button(label, _id(query))


def _id(query: Query) -> str:
    return page_id("standings", str(query))
