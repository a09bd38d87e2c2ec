"""The daily deal's message, its scores, the week's table, and what Share posts."""

from datetime import UTC, datetime

from bot.ui.challenges.lines import SHOWN, ChallengeScene, names_of, percent
from bot.ui.challenges.private import compare_controls
from bot.ui.kit.components import (
    Accent,
    Component,
    Message,
    card,
    divider,
    dotted,
    rows,
    small,
    text,
)
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import relative_time
from bot.ui.kit.ids import page_id
from bot.ui.kit.names import safe_name
from bot.ui.kit.words import Words
from bot.values.history import DailyDeal, Week
from engine.games import GAMES
from engine.table.state import DAY_SECONDS
from engine.table.view import TableView

_LEADERS = 3


def daily_invitation(words: Words, deal: DailyDeal, week: Week, asker: int) -> Message:
    """What `/daily` posts. It tells nothing of today's cards, whoever asked for it."""
    leaders = _week_lines(words, week, _LEADERS, None)
    scores = button(words("button-daily-board"), page_id("daily", deal.game))
    return card(
        Accent.FELT,
        _heading(words, deal),
        divider(),
        text(*_progress(words, deal)),
        text(*([f"**{_week_title(words, week)}**", *leaders] if leaders else [])),
        *_buttons(words, deal, asker, [_play(words, deal.game), scores]),
    )


def daily_scores(words: Words, deal: DailyDeal, reader: int) -> Message:
    """A day's scores, in private. Today's are only for somebody who has played."""
    challenge, compare = deal.challenge, list[Component]()
    if challenge is not None and challenge.deals_known_to(reader):
        scene = ChallengeScene(words, challenge)
        lines, compare = scene.deal_lines(1, reader), compare_controls(scene, reader, 1)
    else:
        lines = [*_progress(words, deal), small(words("daily-hidden"))] if deal.today else []
    today = button(words("button-today"), page_id("daily", deal.game))
    return card(
        Accent.FELT,
        _heading(words, deal),
        divider(),
        text(*(lines or [words("daily-nobody")])),
        *compare,
        *_buttons(words, deal, reader, [_play(words, deal.game) if deal.today else today]),
    )


def week_page(words: Words, week: Week, reader: int) -> Message:
    title = words("daily-title", game=words(f"{week.game}-name"))
    earlier = page_id("daily-week", week.game, week.days.start - 1)
    return card(
        Accent.FELT,
        text(f"### {title}", f"**{_week_title(words, week)}**", small(words("daily-week-about"))),
        divider(),
        text(*(_week_lines(words, week, SHOWN, reader) or [words("daily-empty")])),
        *rows(
            [
                button(words("button-today"), page_id("daily", week.game)),
                button(words("button-older"), earlier),
            ]
        ),
    )


def streak_line(words: Words, view: TableView) -> str:
    tomorrow = words("daily-next", when=relative_time(view.day_ends or 0))
    return (
        small(dotted((words("daily-streak", count=view.streak), tomorrow))) if view.streak else ""
    )


def shared(words: Words, view: TableView, name: str) -> Message:
    """What Share posts: that the deal was played, and the streak and the grade, but no result."""
    title = words("daily-title", game=words(f"{view.game}-name"))
    streak = words("daily-streak", count=view.streak) if view.streak else ""
    line = dotted((title, _date((view.day_ends or 0) // DAY_SECONDS - 1), streak))
    grade = words("grade-shared", count=view.grade.points) if view.grade else ""
    said = text(f"**{safe_name(name)}**", line, grade)
    return card(Accent.FELT, said, *rows([_play(words, view.game)]))


def _heading(words: Words, deal: DailyDeal) -> Component:
    title = "### " + words("daily-title", game=words(f"{deal.game}-name"))
    when = relative_time((deal.day + 1) * DAY_SECONDS)
    if deal.today:
        return text(title, words("daily-how"), small(words("daily-closes", when=when)))
    return text(title, small(words("daily-closed", when=when)))


def _progress(words: Words, deal: DailyDeal) -> list[str]:
    finished = ChallengeScene(words, deal.challenge).progress()[0] if deal.challenge else ""
    return [finished or words("daily-empty")]


def _play(words: Words, game: str) -> Component:
    return button(words("button-daily-play"), page_id("daily-play", game), Style.GREEN)


def _review(words: Words, deal: DailyDeal, member: int) -> list[Component]:
    entrant = deal.challenge.entrant(member) if deal.challenge else None
    if entrant is None or entrant.result(1) is None:
        return []
    # The message can be public, so this names no table: it is whoever presses that is reviewed.
    return [
        button(words("button-review"), page_id("daily-review", deal.game, deal.day), Style.BLUE)
    ]


def _buttons(words: Words, deal: DailyDeal, member: int, first: list[Component]) -> list[Component]:
    """Three with short words fit a phone's row, and two with long ones."""
    game, of_day = deal.game, () if deal.today else (deal.day,)
    week = button(words("button-week"), page_id("daily-week", game, *of_day))
    own = [*first, week, *_review(words, deal, member)]
    elsewhere = [
        button(words("button-yesterday"), page_id("daily", game, deal.day - 1)),
        *(button(words(f"{g}-name"), page_id("daily", g, *of_day)) for g in GAMES if g != game),
    ]
    return rows(own[:3]) + rows(own[3:]) + rows(elsewhere)


def _week_title(words: Words, week: Week) -> str:
    return words("daily-week", date=_date(week.days.start))


def _week_lines(words: Words, week: Week, most: int, reader: int | None) -> list[str]:
    shown = [r for n, r in enumerate(week.rows) if n < most or week.people[r.who][0] == reader]
    names = names_of(words, {row.who: week.people[row.who] for row in shown})
    return [
        f"`{row.place}` "
        + dotted(
            (names[row.who], f"**{percent(row.share)}**", words("daily-days", count=row.finished))
        )
        for row in shown
    ]


def _date(day: int) -> str:
    return f"{datetime.fromtimestamp(day * DAY_SECONDS, UTC):%Y-%m-%d}"
