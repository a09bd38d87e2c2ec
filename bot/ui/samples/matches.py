"""Made-up matches, the same on every run."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from engine.games import GAMES
from engine.table import lobby, play
from engine.table.duties import next_duty, perform
from engine.table.state import Member, Options, Table


@lru_cache(maxsize=16)
def sample_match(
    names: tuple[str, ...], now: float, game: str, target: int, *rules: str
) -> tuple[Table, ...]:
    """The lobby, and then the table after every move. The first name has seat 0."""
    engine, rng = GAMES[game], Random(0)
    chosen = {
        key: value
        for rule in rules
        for key, value in ({**engine.presets, **engine.house_rules}[rule]).items()
    }
    spelt_out = engine.rules_from({**chosen, "target": target}).model_dump()
    options = Options(spelt_out, engine.clock, level="normal", hints=True)
    table = Table("sample", game, 1, 1, options, "5eed" * 16, "feed" * 16, pictures=True)
    for number, name in enumerate(names, 1):
        table = lobby.join(table, Member(number, name, newcomer=True), None, now)
    course = [
        replace(table, closes_at=now + 900),
        lobby.start(table, 1, "1453700000000000000", now),
    ]
    while course[-1].ending is None:
        course.append(_after_a_move(course[-1], rng, now))
    return tuple(course)


def _after_a_move(table: Table, rng: Random, now: float) -> Table:
    engine, match = table.engine, table.live_match()
    for seat in reversed(match.progress.waiting):
        move = engine.choose(engine.view(match.state, seat), "normal", rng)
        return play.make_move(table, seat, move, "person", now)
    duty = next_duty(table, now)
    if duty is None:
        raise ValueError("a sample match has stalled")
    return perform(table, duty, "", now)
