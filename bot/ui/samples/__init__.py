"""One sample of every kind of screen, for the limit tests and for `fourhand doctor --live`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from bot.ui.samples.challenges import challenge_samples
from bot.ui.samples.events import event_samples
from bot.ui.samples.grades import grade_samples
from bot.ui.samples.lessons import lesson_samples
from bot.ui.samples.matches import sample_match
from bot.ui.samples.pages import page_samples
from bot.ui.samples.series import series_samples
from bot.ui.samples.tables import table_samples

NAMES = ("Alex", "Sam")


def samples(
    language: str,
    *,
    emoji: Mapping[str, int] | None = None,
    four_colours: bool = True,
    text_only: bool = False,
    names: Sequence[str] = NAMES,
    now: float = 0,
) -> Iterator[tuple[str, Message]]:
    """Every screen, with its name. It plays matches, so keep it off the loop. No button works."""
    display = Display(words_for(language), four_colours, text_only, emoji or {})
    yield from table_samples(display, partial(sample_match, tuple(names), now))
    yield from lesson_samples(display, names[0])
    yield from grade_samples(display, partial(sample_match, tuple(names), now), names[0])
    yield from page_samples(display, names)
    yield from challenge_samples(display, names, now)
    yield from event_samples(display, names, now)
    yield from series_samples(display, names, now)


def kind_of(name: str) -> str:
    """Samples that differ only in their game, format or number are of one kind."""
    return re.sub(r"^(spades|hazari|night|knockout|league)-|-\d+(?=-panel$|$)", "", name)
