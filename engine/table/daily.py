"""The daily deal: one deal, the same for a whole server, that each member plays once."""

from collections.abc import Iterable
from random import Random

from engine.games import GAMES
from engine.shuffle import id_from
from engine.table import play
from engine.table.kinds import Daily
from engine.table.state import DAY_SECONDS, Member, Options, Seat, Table


def day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)


def streak_on(day: int, finished: Iterable[int]) -> int:
    """The days in a row that end on `day`, were its deal finished as those of these days were."""
    days, streak = set(finished), 1
    while day - streak in days:
        streak += 1
    return streak


def seeded_rng(seed: str, seat: int, step: int) -> Random:
    """What a computer decides by, where it must play alike at every table with these cards."""
    return Random(f"{seed}:{seat}:{step}")


def par_of(table: Table) -> int:
    """What the expert scores in the member's seat of a fresh daily deal, with the same others."""
    game, state = table.engine, table.live_match().state
    while not (progress := game.progress(state)).deals_scored:
        if (automatic := progress.automatic) is not None:
            state = game.apply(state, automatic.seat, automatic.move)
            continue
        seat = progress.waiting[0]
        rng = seeded_rng(table.kind.computers_seed or "", seat, progress.steps[seat])
        state = game.apply(state, seat, game.choose(game.view(state, seat), "expert", rng))
    return progress.score[table.rules.sides[0]]


def daily_table(
    game: str, guild: int, channel: int, member: Member, seed: str, daily: Daily, now: float
) -> Table:
    """Its id is the same on every try, so that two presses at once cannot make two."""
    table_id = id_from(f"{seed}:{member.id}")
    options = Options(GAMES[game].rules_from({}).model_dump(), clock=DAY_SECONDS)
    seats = (Seat(member), Seat(), Seat(), Seat())
    salt = str(daily.day)
    table = Table(
        table_id, game, guild, channel, options, seed, salt=salt, seats=seats, daily=daily
    )
    return play.begin(table, now)
