"""Tables to test with, and time passing at them."""

from random import Random

from engine.games import GAMES
from engine.table import lobby, play
from engine.table.duties import next_duty, perform
from engine.table.state import Member, Options, Table

PEOPLE = [Member(number, name) for number, name in enumerate(("Ana", "Ben", "Cleo", "Dev"), 1)]


def opened(game="spades", people=1, rules=None, seed="seed", **options):
    spelt_out = GAMES[game].rules_from(rules or {}).model_dump()
    table = Table("t", game, 1, 2, Options(spelt_out, 30, level="normal", **options), seed, "next")
    for member in PEOPLE[:people]:
        table = lobby.join(table, member, None, 0)
    return table


def started(*arguments, **options):
    table = opened(*arguments, **options)
    return lobby.start(table, table.seats[0].member.id, "salt", 0)


def do_duty(table):
    duty, game, move = next_duty(table, 0), table.engine, ""
    if duty.kind in ("computer", "cover"):
        view, rng = game.view(table.match.state, duty.seat), Random(0)
        move = game.cover(view, rng) if duty.kind == "cover" else game.choose(view, "normal", rng)
    return perform(table, duty, move, duty.at)


def advance(table, idle=()):
    """One move: by a person who is on turn and not `idle`, or else the table's next duty."""
    game = table.engine
    for seat in table.match.progress.waiting:
        if table.seats[seat].present and seat not in idle:
            move = game.choose(game.view(table.match.state, seat), "normal", Random(0))
            return play.make_move(table, seat, move, "person", table.moved_at)
    return do_duty(table)


def until(table, holds, idle=()):
    while not holds(table):
        table = advance(table, idle)
    return table


def ended(table):
    return table.ending is not None


def underway(table):
    return table.match.progress.underway
