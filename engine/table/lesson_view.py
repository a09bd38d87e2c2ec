"""A lesson or a drill as a table's view, so that the real panel's parts can draw it."""

from engine.game import SEATS, AnyGame, Rules
from engine.games import GAMES, rules_of
from engine.grading.drills import Drill
from engine.lesson import LEARNER, Attempt
from engine.table.state import Advice, Member, Options, Seat
from engine.table.view import TableView


def lesson_view(
    game: AnyGame, attempt: Attempt, member: Member, table_id: str, step: int
) -> TableView:
    progress = game.progress(attempt.state)
    return _alone(game, game.rules_from({}), member, LEARNER, table_id)._replace(
        advice=Advice(step, attempt.hint) if attempt.hint else None,
        match=game.view(attempt.state, LEARNER),
        deal=progress.deal,
        deals_scored=progress.deals_scored,
        step=step,
        waiting=(LEARNER,) if attempt.outcome == "open" else (),
        score=progress.score,
        actions=attempt.actions,
    )


def drill_view(drill: Drill, member: Member, table_id: str) -> TableView:
    rules, seat = rules_of(drill.game, drill.request["rules"]), drill.request["seat"]
    return _alone(GAMES[drill.game], rules, member, seat, table_id)._replace(
        match=drill.view, deal=1, waiting=(seat,), actions=tuple(drill.costs)
    )


def _alone(game: AnyGame, rules: Rules, member: Member, reader: int, table_id: str) -> TableView:
    return TableView(
        id=table_id,
        game=game.name,
        options=Options(rules.model_dump(), game.clock),
        sides=rules.sides,
        seats=tuple(Seat(member if seat == reader else None) for seat in SEATS),
        closes_at=None,
        outage=None,
        ending=None,
        results=(),
        reader=reader,
        commitment="",
        day_ends=None,
        hints=False,
        pictures=False,
    )
