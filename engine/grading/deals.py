"""Grading one seat's play of one finished deal, from a table's move log."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from engine.game import Priced
from engine.grading.drills import Drill, drill_from
from engine.table import play
from engine.table.state import Move, Seat, Table


class Decision(NamedTuple):
    """A choice that a seat had, and what it knew at the time."""

    view: Any
    move: Move
    hinted: bool


class Played(NamedTuple):
    """One seat's part in one finished deal."""

    deal: int
    decisions: list[Decision]
    result: int

    @property
    def in_person(self) -> bool:
        return any(each.move.mover == "person" for each in self.decisions)


class GradedDeal(NamedTuple):
    decisions: tuple[Priced, ...] = ()
    """Those that the person made themselves."""
    cost: float = 0.0
    share: float = 0.0
    """The part of the seat's decisions that count: not those hinted, or made for the person."""
    luck: float = 0.0
    """The rest of the result, above what a deal brings on average."""


def deals_played(table: Table, log: Sequence[Move], seat: int) -> Iterator[Played]:
    """A seat's finished deals. A decision that was made twice counts as it was last made."""
    game, state = table.engine, play.replayed(replace(table, drafts=()), ()).state
    standing: dict[int, Decision | None] = {}
    scored = 0
    for move in play.without_taps(table, log):
        if move.seat == seat:
            view, step = game.view(state, seat), game.progress(state).steps[seat]
            number, graded = game.decision(view), game.is_graded(view, move.text)
            decision = Decision(view, move, _was_hinted(table.seats[seat], step))
            standing[-step if number is None else number] = decision if graded else None
        state = game.apply(state, move.seat, move.text)
        if game.progress(state).deals_scored > scored:
            scored += 1
            decisions = [each for each in standing.values() if each]
            yield Played(scored, decisions, game.deal_result(state, seat))
            standing = {}


def grade_deal(
    table: Table, log: Sequence[Move], seat: int, deal: int
) -> tuple[GradedDeal, Drill | None]:
    """The deal's grade, the same each time, and the drill that its worst mistake makes."""
    game, alone = table.engine, table.kind.computers_seed is not None
    _, decisions, result = next(p for p in deals_played(table, log, seat) if p.deal == deal)
    own = []
    for view, move, hinted in decisions:
        if move.mover == "person":
            rng = Random(f"{table.id}:{move.number}")
            best = game.choose_for_result(view, rng) if alone else game.choose(view, "expert", rng)
            price = game.price(view, move.text, best, rng)
            habit = game.habit(view, move.text, best) if price.cost else ""
            own.append((view, Priced(move.number, move.text, price.rounded(), habit, hinted)))
    counted = [priced.price.cost for _, priced in own if not priced.hinted]
    luck = result + sum(priced.price.cost for _, priced in own) - game.usual_result
    share = len(counted) / len(decisions) if decisions else 0.0
    graded = GradedDeal(tuple(priced for _, priced in own), sum(counted), share, luck)
    return graded, drill_from(game, table.rules, own, Random(f"{table.id}:{seat}:{deal}"))


def with_views(played: Played, graded: GradedDeal) -> list[tuple[Any, Priced]]:
    """Stored prices, each with what the seat saw."""
    views = {each.move.number: each.view for each in played.decisions}
    return [(views[priced.number], priced) for priced in graded.decisions]


def _was_hinted(seat: Seat, step: int) -> bool:
    # A match of an earlier release says only that there was some hint.
    return step in seat.hinted_steps or (seat.hinted and not seat.hinted_steps)
