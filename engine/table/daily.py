"""The daily deal: one deal, the same for a whole server, that each member plays once."""

from engine.games import GAMES
from engine.shuffle import id_from
from engine.table import play
from engine.table.state import DAY_SECONDS, Daily, Member, Options, Seat, Table


def day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)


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
