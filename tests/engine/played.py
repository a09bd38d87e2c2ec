"""Tables with a match behind them, made without Discord or a clock."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from random import Random

from engine.game import SEATS
from engine.games import GAMES
from engine.table import endings, play
from engine.table.state import Member, Options, Seat, Table

NAMES = ("Ana", "Ben", "Cleo", "Dev")
SHORTEST = {"spades": 100, "hazari": 360}


def seats_for(people):
    """From a member id, or None for a computer, for each seat."""
    return tuple(Seat(None if who is None else Member(who, name_of(who))) for who in people)


def name_of(member):
    return NAMES[member - 1] if 1 <= member <= len(NAMES) else f"P{member}"


def begun(game, people=(1, None, None, None), *, seed=0, guild=1, **rules):
    options = Options(GAMES[game].rules_from(rules).model_dump(mode="json"), 30, level="normal")
    secret = sha256(str(seed).encode()).hexdigest()
    table = Table(f"t{seed}", game, guild, seed, options, secret, seats=seats_for(people))
    return play.begin(replace(table, salt="1453700000000000000"), 0)


def played(table, *, until=lambda table: False, whims=0.0, seed=0):
    """The table at its end, and its moves. `whims` is the share of random button presses."""
    game, rng, log = table.engine, Random(seed), []
    while table.ending is None and not until(table):
        progress = table.match.progress
        if progress.automatic:
            seat, move, mover = progress.automatic.seat, progress.automatic.move, "table"
        else:
            seat = rng.choice(progress.waiting)
            view = game.view(table.match.state, seat)
            actions = [action for action in game.actions(view) if action != "up"]
            eager = [action for action in actions if action in ("redeal", "bid:blind")]
            if actions and (rng.random() < whims or actions[0].startswith("pass:")):
                move = game.move_for(view, rng.choice(eager or actions))
            else:
                move = game.choose(view, "normal" if game.name == "spades" else "easy", rng)
            mover = "person" if table.seats[seat].member else "computer"
        table = play.make_move(table, seat, move, mover, 0)
        log.append(table.match.last)
    return table, log


@cache
def _after_a_deal(game, solo):
    table = begun(game, **({"solo": True} if solo else {}))
    return played(table, until=lambda t: t.match.progress.deals_scored)[0]


def decided(game, people, score, *, level="normal", seats=None, solo=False, target=None, **fields):
    """A match that has ended with this score by side. `seats` holds changes, by seat."""
    table = _after_a_deal(game, solo)
    rules = table.options.rules | ({"target": target} if target else {})
    table = replace(
        table,
        seats=seats_for(people),
        options=replace(table.options, level=level, rules=rules),
        match=replace(table.match, progress=table.match.progress._replace(score=tuple(score))),
        **fields,
    )
    for seat in SEATS:
        table = table.with_seat(seat, **(seats or {}).get(seat, {}))
    return endings.finish(table)


async def store_result(store, table, now):
    """Commit an ended table's results, without its moves."""
    before = replace(table, ending=None, results=())
    await store.tables.create(before, now)
    stored = await store.tables.save(before, table, now)
    await store.tables.retire(table.id)
    return stored


async def store_match(store, table, now=0, **how):
    """Play a begun table and store all of it, as the bot would have."""
    ended, log = played(table, **how)
    await store.tables.create(table, now)
    insert = "INSERT INTO moves (table_id, number, seat, move, mover) VALUES (?, ?, ?, ?, ?)"
    await store.database.commit(*((insert, (table.id, *move)) for move in log))
    stored = await store.tables.save(replace(table, match=ended.match), ended, now)
    await store.tables.retire(table.id)
    return stored
