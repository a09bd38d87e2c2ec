"""What a table's end, or its never being played, means for its event."""

from collections.abc import Collection

from engine.event.formats import format_of
from engine.event.log import DealsScored, Decided, Entry, Left, Noted, PlayedOut, Replayed, after
from engine.event.state import Event, Finish, Fixture, How, Note
from engine.game import SEATS
from engine.table.state import DealResults, Result, Table

_LAST = len(SEATS) + 1
"""The place of a team that gave up or never came: behind everybody who played."""


def fixture_at(event: Event, table_id: str) -> int | None:
    """A table's fixture; None once it is decided or replaced, or its event is over."""
    return None if event.closing else undecided_at(event, table_id)


def undecided_at(event: Event, table_id: str) -> int | None:
    live = (n for n, each in enumerate(event.fixtures) if each.channel and not each.how)
    return next((n for n in live if event.table_id(n) == table_id), None)


def table_ended(event: Event, table: Table, now: float, experts: DealResults = ()) -> list[Entry]:
    """`experts` are the results of four of them, where the table's deals stand alone."""
    if (number := fixture_at(event, table.id)) is None:
        return [PlayedOut(table.id, now)] if table.id in event.plays_on else []
    if table.restored and table.ending in ("abandoned", "forfeit"):
        # Its players could not know that it was on again.
        return [Noted(Note("lost-replay", table=number)), Replayed(number, now)]
    if table.ending == "unreachable":
        return table_lost(event, number, now)
    fixture = event.fixtures[number]
    if table.ending == "void":
        if format_of(event).replays_stopped and not fixture.attempt:
            return [Noted(Note("stopped-replay", table=number)), Replayed(number)]
        return [Noted(Note("stopped", table=number)), awarded(event, number, (), "void", now)]
    results = {result.seat: result for result in table.results}
    finishes = {team: _finish(table, fixture, team, results) for team in fixture.rivals}
    absent = tuple(
        person
        for seat, person in enumerate(fixture.seated)
        if person in event.entrants and _stayed_away(table, seat, results)
    )
    decided = Decided(now, number, "played", finishes, _players(table, fixture))
    scored = [DealsScored(number, table.deal_results, experts)] if experts else []
    entries: list[Entry] = [*scored, decided, *map(Left, absent)]
    # Joining again is no use to those who are out.
    out = format_of(after(event, entries)).teams_out()
    absent = tuple(person for person in absent if event.team_of(person) not in out)
    return [*entries, Noted(Note("absent", absent))] if absent else entries


def table_lost(event: Event, number: int, now: float) -> list[Entry]:
    """Its thread went, or it failed. It is played again, but only once."""
    if not event.fixtures[number].attempt:
        return [Noted(Note("lost-replay", table=number)), Replayed(number, now)]
    return [Noted(Note("lost", table=number)), awarded(event, number, (), "void", now)]


def awarded(event: Event, number: int, winners: Collection[int], how: How, now: float) -> Decided:
    """A result that was not played for. With no winners, a knockout's higher seed goes on."""
    most, rest = format_of(event).points_awarded() if how == "decided" and winners else (0, 0)
    finishes = {
        team: Finish(1, True, most) if team in winners else Finish(_LAST, False, rest)
        for team in event.fixtures[number].rivals
    }
    return Decided(now, number, how, finishes)


def _players(table: Table, fixture: Fixture) -> tuple[int, ...]:
    """The people who played a deal, or at least faced somebody."""
    came = {s: p for s, p in enumerate(fixture.seated) if p is not None and _came(table, s)}
    dealt = table.match is not None and table.match.progress.deals_scored > 0
    faced = len({table.rules.sides[seat] for seat in came}) > 1
    return tuple(came.values()) if dealt or faced else ()


def _stayed_away(table: Table, seat: int, results: dict[int, Result]) -> bool:
    if table.kind.rated:
        return seat in results and results[seat].lapse in ("away", "forfeited")
    return table.seats[seat].presence == "away" or table.is_no_show(seat)


def _came(table: Table, number: int) -> bool:
    """Looking in on a match in which the clock made every move is not coming to it."""
    seat = table.seats[number]
    return not table.is_no_show(number) and not (seat.late and not seat.moved)


def _finish(table: Table, fixture: Fixture, team: int, results: dict[int, Result]) -> Finish:
    seats = [s for s in SEATS if fixture.teams[s] == team and fixture.seated[s] is not None]
    own = [results[seat] for seat in seats if seat in results]
    if not own or table.match is None:
        return Finish(_LAST, False)
    merit, score, side = table.engine.merit, table.match.progress.score, own[0].side
    best_other = max(merit(points) for other, points in enumerate(score) if other != side)
    margin = round(merit(score[side]) - best_other)
    stayed_away = table.ending == "won" and not any(_came(table, seat) for seat in seats)
    if not stayed_away and any(result.won for result in own):
        return Finish(1, True, score[side], max(margin, 0))
    conceded = table.ending == "conceded" and own[0].place == max(r.place for r in table.results)
    if not (stayed_away or conceded or all(result.lapse for result in own)):
        return Finish(own[0].place, False, score[side], min(margin, 0))
    # Giving up must not be a way to save a point difference.
    return Finish(_LAST, False, min(0, max(score), key=merit), min(margin, -table.rules.target))
