"""A lesson's position as a table's view, so that the real panel's parts can draw it."""

from engine.game import SEATS, AnyGame
from engine.lesson import LEARNER, Attempt
from engine.table.state import Advice, Member, Options, Seat
from engine.table.view import TableView


def lesson_view(
    game: AnyGame, attempt: Attempt, member: Member, table_id: str, step: int
) -> TableView:
    rules, progress = game.rules_from({}), game.progress(attempt.state)
    return TableView(
        id=table_id,
        game=game.name,
        options=Options(rules.model_dump(), game.clock),
        sides=rules.sides,
        seats=tuple(Seat(member if seat == LEARNER else None) for seat in SEATS),
        closes_at=None,
        outage=None,
        ending=None,
        results=(),
        reader=LEARNER,
        commitment="",
        day_ends=None,
        hints=False,
        pictures=False,
        advice=Advice(step, attempt.hint) if attempt.hint else None,
        match=game.view(attempt.state, LEARNER),
        deal=progress.deal,
        deals_scored=progress.deals_scored,
        step=step,
        waiting=(LEARNER,) if attempt.outcome == "open" else (),
        score=progress.score,
        actions=attempt.actions,
    )
