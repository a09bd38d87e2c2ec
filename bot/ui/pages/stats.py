"""A member's statistics in one game."""

from collections.abc import Iterator
from typing import Any

from bot.ui.catalogue import RETROSPECTS
from bot.ui.challenges.record import record_lines
from bot.ui.kit.components import Accent, Message, Part, Picture, card, divider, rows, small, text
from bot.ui.kit.controls import button
from bot.ui.kit.display import Display
from bot.ui.kit.ids import page_id
from bot.ui.kit.names import safe_name
from bot.ui.kit.words import Words
from bot.ui.pages.standings import rating_text, record_text
from bot.ui.pictures.chart import RatingChart
from engine.games import GAMES
from engine.ratings import FIRST_RATING, MATCHES_TO_SETTLE
from engine.standings import Career

_NAME_IN_AN_ID = 30
"""The most letters of a name in a button's id, which has 100 even if each counts twice."""


def stats_page(
    career: Career, member: int, name: str, display: Display, *, own: bool = False
) -> Message:
    """A page that is the reader's `own`, and private, leads to their grade."""
    words, form, game = display.words, career.all_time, career.game
    # No name is stored for somebody who has never played, so the button carries it.
    who = (member, name[:_NAME_IN_AN_ID]) if name and not form.matches else (member,)
    others = [button(words(f"{g}-name"), page_id("stats", g, *who)) for g in GAMES if g != game]
    if own and GAMES[game].usual_grades:
        others.append(button(words("button-grade"), page_id("grade", game)))
    name, title = safe_name(name) if name else f"<@{member}>", words(f"{game}-name")
    titles = words("stats-events-won", count=career.events_won) if career.events_won else ""
    challenges = record_lines(words, career.challenges)
    if not form.matches:
        empty = words("stats-empty", name=name, title=title, game=game)
        return card(Accent.QUIET, text(empty, titles, *challenges), *rows(others))
    links = [
        button(words("button-history"), page_id("history-of", member)),
        button(words("button-leaderboard"), page_id("standings", game, 1)),
    ]
    return card(
        Accent.FELT,
        text("### " + words("stats-title", name=name, game=title)),
        *_rating(career, display),
        divider(),
        text(
            record_text(form.matches, form.wins, words),
            _lately(career, words),
            words("stats-best-streak", count=form.best_streak) if form.best_streak else "",
            titles,
            *challenges,
            *_tallies(career, words),
            *_partner(career, member, words),
        ),
        *rows([*links, *others]),
    )


def _lately(career: Career, words: Words) -> str:
    if career.all_time.streak > 0:
        return words("stats-winning-streak", count=career.all_time.streak)
    if career.last_place is not None:
        return words("stats-last-place", place=words("place-of-four", place=career.last_place))
    return words("stats-losing-streak", count=career.losses_in_a_row)


def _rating(career: Career, display: Display) -> Iterator[Part]:
    words, standing = display.words, career.standing
    if standing is None or not career.ratings:
        key = "stats-unrated" if career.season == 1 else "stats-unrated-in-season"
        yield text(words(key, season=career.season))
        return
    key = "stats-rating" if career.season == 1 else "stats-rating-in-season"
    rating = rating_text(standing, words)
    points = [(0, FIRST_RATING), *career.ratings] if career.ratings[0][0] == 1 else career.ratings
    numbers, ratings = zip(*points, strict=True)
    trend = words(
        "stats-trend",
        count=len(ratings) - 1,
        first=str(ratings[0]),
        last=str(ratings[-1]),
        best=str(max(ratings)),
    )
    provisional = words("leaderboard-provisional", count=MATCHES_TO_SETTLE)
    yield text(
        words(key, rating=rating, place=standing.place, season=career.season),
        small(trend),
        small(provisional) if standing.provisional else "",
    )
    if not display.text_only:
        yield Picture(RatingChart(ratings, numbers[0]), trend)


def _tallies(career: Career, words: Words) -> Iterator[str]:
    for name, (key, without) in RETROSPECTS[career.game].statistics.items():
        amount, total = career.tallies.get(name, (0, 0))
        if total:
            # Fluent takes a fraction too, and writes it the way that the language does.
            rate: Any = amount / total
            yield words(key, amount=amount, total=total, rate=rate, percent=round(100 * rate))
        elif without:
            yield words(without)


def _partner(career: Career, member: int, words: Words) -> Iterator[str]:
    if (pair := career.partnership) is not None and pair.wins:
        partner = pair.names[1 - pair.members.index(member)]
        yield words("stats-best-partner", name=safe_name(partner))
        yield small(record_text(pair.matches, pair.wins, words))
