"""The way in, and each lesson: as it opens, after a wrong tap, and at its end."""

from collections.abc import Iterator
from functools import cache

from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages import learn
from bot.ui.table.lesson import lesson_panel
from engine.course import Standing
from engine.games import GAMES
from engine.lesson import Attempt, Lesson
from engine.table.state import Member


def lesson_samples(display: Display, name: str) -> Iterator[tuple[str, Message]]:
    yield "welcome", learn.welcome(display.words)
    yield "learn", learn.learn_page(display.words)
    yield "play", learn.play_page(display.words)
    for game in (each for each in GAMES.values() if each.lessons):
        yield f"{game.name}-lessons", learn.lessons_page(display.words, game.name)
        standings = (Standing(game, each, at) for each in game.lessons for at in _moments(each))
        for number, at in enumerate(standings, 1):
            yield f"{game.name}-lesson-{number}-panel", lesson_panel(at, Member(1, name), display)


@cache
def _moments(lesson: Lesson) -> list[Attempt]:
    """The start, the first wrong tap if there is one, and the end, by the fewest taps or hints."""
    start = lesson.start()
    wrong: list[Attempt] = []
    seen, reached = {start.taps}, [start]
    for attempt in reached:
        if attempt.outcome != "open":
            return [start, *wrong[:1], attempt]
        actions = attempt.actions
        if attempt.hint:
            taken = attempt.hint.action in attempt.taps
            actions = actions[-1:] if taken else (attempt.hint.action,)
        for action in actions:
            after = lesson.tap(attempt, lesson.step(attempt), action)
            if after.outcome == "open" and after.remark:
                wrong.append(after)
            elif after.taps not in seen:
                seen.add(after.taps)
                reached.append(after)
    raise ValueError(f"lesson {lesson.name} has no end")
