"""A league of pairs: everybody meets once, or in fewer rounds by Swiss pairing."""

from collections import Counter

from engine.event.matching import cheapest_pairs
from engine.event.standings import standings
from engine.event.state import Event, Seating

_MOST_ROUNDS_UNASKED = 15
_REMATCH = 10**6


def round_count(event: Event) -> int:
    return min(event.plan.rounds or _MOST_ROUNDS_UNASKED, _rounds_for_all(event))


def next_tables(event: Event) -> tuple[Seating, ...]:
    all_meet = round_count(event) == _rounds_for_all(event)
    return tuple(pair * 2 for pair in (_circle(event) if all_meet else _swiss(event)))


def _rounds_for_all(event: Event) -> int:
    return len(event.teams) - 1 + len(event.teams) % 2


def _circle(event: Event) -> list[tuple[int, int]]:
    """One place stays put, and the others move round it by one each round."""
    places: list[int | None] = [*event.teams, *[None] * (len(event.teams) % 2)]
    first, *others = places
    turn = len(event.rounds)
    ring = [first, *others[turn:], *others[:turn]]
    pairs = zip(ring[: len(ring) // 2], reversed(ring), strict=False)
    return [(one, other) for one, other in pairs if one is not None and other is not None]


def _swiss(event: Event) -> list[tuple[int, int]]:
    wins = {row.team: row.wins for row in standings(event) if event.present(row.team)}
    met = {frozenset(fixture.rivals) for fixture in event.played()}
    byes = Counter(team for each in event.rounds for team in each.byes)

    def cost(one: int | None, other: int | None) -> int:
        if one is None or other is None:
            resting = next(team for team in (one, other) if team is not None)
            return _REMATCH * byes[resting] + (wins[resting] + 1) ** 2
        return _REMATCH * (frozenset((one, other)) in met) + (wins[one] - wins[other]) ** 2

    pairs = cheapest_pairs([*wins, *[None] * (len(wins) % 2)], cost, bad=_REMATCH, wild=1)
    return [(one, other) for one, other in pairs if one is not None and other is not None]
