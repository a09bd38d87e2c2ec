"""Tables and a clock, for testing the bot's parts without any Discord."""

from random import Random

from bot.discord_io.clock import SystemClock
from engine.games import GAMES
from engine.table import lobby, play
from engine.table.state import Member, Options, Table

ANA = Member(1, "Ana")


class FakeClock(SystemClock):
    time = 0.0

    def now(self):
        return self.time


def started(game, table_id="t", now=0.0):
    """Ana, in the first seat, with three experts."""
    options = Options(GAMES[game].rules_from({}).model_dump(mode="json"), clock=30)
    table = Table(table_id, game, 1, 2, options, "ab" * 32)
    return lobby.start(lobby.opened(table, ANA, now, in_thread=False), ANA.id, "salt", now)


def next_move(table):
    seat, game = table.match.progress.waiting[0], table.engine
    move = game.choose(game.view(table.match.state, seat), "normal", Random(1))
    return play.make_move(table, seat, move, "computer" if seat else "person", 0)


def with_a_computer_on_turn(table):
    while not table.seats[0].turn or 0 in table.match.progress.waiting:
        table = next_move(table)
    return table
