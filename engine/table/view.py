"""A table as one reader may know it: no live seed, and of the match only that reader's view."""

from dataclasses import replace
from functools import lru_cache
from typing import Generic, NamedTuple

from typing_extensions import TypeVar

from engine.game import SEATS, EndedBy, Progress
from engine.grading.form import Grade
from engine.shuffle import commitment
from engine.table import lone_pause
from engine.table.advice import hints_are_on
from engine.table.kinds import GoAt, KindName
from engine.table.play import replayed
from engine.table.state import Advice, Ending, Options, Outage, Rest, Result, Seat, Table

MatchView = TypeVar("MatchView", covariant=True, default=object)
"""A game's own view. Code that serves every game leaves it out, and so cannot look inside."""


_commitment = lru_cache(maxsize=8192)(commitment)


class TableView(NamedTuple, Generic[MatchView]):
    id: str
    game: str
    options: Options
    sides: tuple[int, ...]
    seats: tuple[Seat, ...]
    closes_at: float | None
    outage: Outage | None
    ending: Ending | None
    results: tuple[Result, ...]
    reader: int | None
    """The reader's seat; None for the public."""
    commitment: str
    day_ends: int | None
    """When a daily deal or a practice table closes."""
    hints: bool
    pictures: bool
    seed: str | None = None
    """The shuffle's seed, revealed with the rematch's commitment once the match has ended."""
    next_commitment: str | None = None
    advice: Advice | None = None
    """The hint for the decision that the reader faces now."""
    match: MatchView | None = None
    """The game's own view for that seat; None in the lobby."""
    deal: int = 0
    deals_scored: int = 0
    step: int = 0
    waiting: tuple[int, ...] = ()
    score: tuple[int, ...] = ()
    actions: tuple[str, ...] = ()
    """What the reader may press now."""
    kind: KindName = "open"
    """The name of the table's kind, and no more, since a kind can hold a secret."""
    locked: bool = False
    rematch: bool = True
    at_stake: bool = False
    """Whether stopping is no longer free."""
    stop_is_concede: bool = False
    may_concede: bool = False
    may_claim: bool = False
    rest: Rest | None = None
    paused_alone: bool = False
    declined: tuple[int, ...] = ()
    ended_by: EndedBy | None = None
    in_dm: bool = False
    alone: bool = False
    part_of: str | None = None
    """An event's id, or that of the table whose deal is being practised."""
    held: tuple[int, float] | None = None
    """Whom a lobby's seat is held for, and until when."""
    open_seats: int = 0
    salt: str | None = None
    last_deal: bool = False
    time_up: bool = False
    time_up_at: float | None = None
    """When the match's `minutes` run out, while they are running."""
    par: int | None = None
    streak: int = 0
    go: GoAt | None = None
    sealed: bool = False
    """Whether it has been emptied of all that depends on the cards."""
    deals_alone: int | None = None
    own_results: tuple[int | None, ...] = ()
    """The reader's, in each deal that stood alone."""
    deal_result: int | None = None
    """The result of a go that has been played out."""
    waits: bool = False
    """Whether a deadline only pauses the match, for its one player."""
    grade: Grade | None = None
    """The reader's own, once the table has ended and its deals are graded."""
    awaited: tuple[int, ...] = ()
    """The members whom a rematch's lobby is waiting for."""


_NOT_BEGUN = Progress(
    deal=0,
    deals_scored=0,
    underway=False,
    waiting=(),
    steps=(0,) * len(SEATS),
    score=(),
    automatic=None,
    winner=None,
)


def table_view(table: Table, reader: int | None, *, unsealed: bool = False) -> TableView:
    """`unsealed` is for a reader who may see a sealed table's cards, since all have played them."""
    if reader is None and table.kind.sealed and table.match is not None and not unsealed:
        return _sealed(table, table.match.progress.deal)
    game, kind, seats, begun = table.engine, table.kind, table.seats, table.match is not None
    progress = table.match.progress if table.match else _NOT_BEGUN
    match = game.view(table.match.state, reader) if table.match else None
    running = begun and table.ending is None and table.closes_at is None
    revealed = begun and table.ending is not None and not (kind.private or kind.sealed)
    advice = seats[reader].advice if reader in progress.waiting and not revealed else None
    step = 0 if reader is None else progress.steps[reader]
    return TableView(
        id=table.id,
        game=table.game,
        options=table.options,
        sides=table.rules.sides,
        seats=tuple([replace(seat, advice=None) if seat.advice else seat for seat in seats]),
        closes_at=table.closes_at,
        outage=table.outage,
        ending=table.ending,
        results=table.results,
        reader=reader,
        commitment=_commitment(table.seed),
        day_ends=kind.ends_at,
        hints=hints_are_on(table) and (reader is None or not begun or game.may_hint(match)),
        pictures=table.pictures,
        seed=table.seed if revealed else None,
        next_commitment=commitment(table.next_seed) if revealed else None,
        advice=advice if advice and advice.step == step else None,
        match=match,
        deal=progress.deal,
        deals_scored=progress.deals_scored,
        step=step,
        waiting=progress.waiting if running else (),
        score=progress.score,
        actions=game.actions(match) if running else (),
        kind=kind.name,
        locked=kind.locked,
        rematch=kind.rematch,
        at_stake=table.at_stake,
        stop_is_concede=kind.stop_is_concede,
        may_concede=begun and reader is not None and table.may_concede(reader),
        may_claim=running and reader in progress.waiting and game.may_claim(match),
        rest=table.rest,
        paused_alone=table.aside,
        declined=table.declined,
        ended_by=progress.ended_by,
        in_dm=table.in_dm,
        alone=table.alone,
        part_of=kind.part_of,
        held=table.hold,
        open_seats=0 if begun else table.open_seats,
        salt=table.salt,
        last_deal=progress.last_deal,
        time_up=progress.time_up,
        time_up_at=table.time_up_at if running and not progress.time_up else None,
        par=kind.par,
        streak=kind.streak,
        deals_alone=kind.deals_alone,
        own_results=() if reader is None else tuple(each[reader] for each in table.deal_results),
        go=(go := kind.go_at(table.guild, table.game, table.id)),
        deal_result=table.deal_result if go else None,
        waits=begun and lone_pause.waits(table),
        awaited=_awaited(table) if table.rematch_of and not begun else (),
    )


def _awaited(table: Table) -> tuple[int, ...]:
    return tuple(each for each in table.expected if each and table.seat_of(each) is None)


def _sealed(table: Table, deal: int) -> TableView:
    """The public's view of a table with other cards, at which nothing has been played."""
    seats = tuple(Seat(seat.member, seat.presence) for seat in table.seats)
    blank = replace(table, seed="", reseeds=(), drafts=(), deal_results=(), seats=seats)
    view = table_view(replace(blank, match=replayed(blank, ())), None, unsealed=True)
    return view._replace(sealed=True, deal=deal, waiting=())
