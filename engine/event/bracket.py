"""A knockout: who is still in, and who meets whom."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, groupby

from engine.event.matching import cheapest_pairs
from engine.event.state import Event, Fixture, Round, Seating

_REMATCH = 10**6


def places_on(event: Event, played: Round) -> int:
    """How many of a table's teams go on: a pair, two people, or the winner of the final."""
    return 1 if event.plan.partners or _is_final(played) else 2


def _is_final(played: Round) -> bool:
    return len(played.fixtures) == 1 and not played.byes


def going_on(event: Event, fixture: Fixture, places: int) -> list[int]:
    """The teams that go on from a table. Of equals, the higher seed."""
    seeds = list(event.teams)
    order = sorted(fixture.rivals, key=lambda t: (fixture.finishes[t].place, seeds.index(t)))
    return order[:places]


def seeds_decided(event: Event, played: Round, fixture: Fixture) -> tuple[list[int], list[int]]:
    """The teams that only their seeds parted: those that went on, and those that did not."""
    if not fixture.how:
        return [], []
    through = going_on(event, fixture, places_on(event, played))
    cut = fixture.finishes[through[-1]].place
    level = [team for team in fixture.rivals if fixture.finishes[team].place == cut]
    out = [team for team in level if team not in through]
    return [team for team in level if out and team in through], out


def lives_left(event: Event) -> dict[int, int]:
    """The lives of each team that is still in, best seed first."""
    lives, partners = dict.fromkeys(event.teams, event.plan.lives), event.plan.partners
    for each in event.rounds:
        places, final = places_on(event, each), not partners and _is_final(each)
        for fixture in (fixture for fixture in each.fixtures if fixture.how):
            for team in set(fixture.rivals) - set(going_on(event, fixture, places)):
                lives[team] = 0 if final else lives[team] - 1
    return {team: left for team, left in lives.items() if left}


def may_go_on(event: Event, team: int) -> bool:
    """Whether a team can still have a table in a later round."""
    lives = lives_left(event)
    if team not in lives:
        return False
    fixture = next((f for f in event.fixtures if team in f.rivals and not f.how), None)
    if fixture is None:
        return len(lives) > 1
    final = _is_final(event.rounds[-1])
    if final and not event.plan.partners:
        return False
    if fixture.seated and not fixture.playing_for(team):
        return lives[team] > 1
    return not final or max(lives.values()) > 1


def next_tables(event: Event) -> tuple[Seating, ...]:
    """Teams meet those who have lost as often, until the final. The rest have a bye."""
    lives = lives_left(event)
    unbeaten = [team for team, left in lives.items() if left == event.plan.lives]
    beaten = [team for team in lives if team not in unbeaten]
    if not event.plan.partners:
        tables = [list(lives)] if len(lives) <= 4 else [*_heats(unbeaten), *_heats(beaten)]
        return tuple((*table, *[None] * (4 - len(table))) for table in tables)
    if len(lives) == 2:
        return (tuple(lives) * 2,)
    return tuple(pair * 2 for pair in (*_up_the_tree(event, unbeaten), *_again(event, beaten)))


def slots(teams: int) -> list[int]:
    """The seeds from the top of the tree down, so that the best two can meet only in the final."""
    order = [0]
    while len(order) < teams:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _up_the_tree(event: Event, teams: Sequence[int]) -> Sequence[tuple[int, ...]]:
    seeds = list(event.teams)
    slot = {seeds[seed]: n for n, seed in enumerate(slots(len(seeds))) if seed < len(seeds)}
    ordered = sorted(teams, key=slot.__getitem__)
    for level in count(1) if len(teams) > 1 else ():
        branches = (tuple(group) for _, group in groupby(ordered, lambda t: slot[t] >> level))  # noqa: B023
        if pairs := [branch for branch in branches if len(branch) == 2]:
            return pairs
    return []


def _again(event: Event, teams: list[int]) -> list[tuple[int, ...]]:
    """Pair those who have lost once: the best against the worst, with no rematch if it can be."""
    if len(teams) % 2:
        byes = Counter(team for each in event.rounds for team in each.byes)
        teams.remove(min(teams, key=byes.__getitem__))
    met = {frozenset(fixture.rivals) for fixture in event.played()}

    def cost(one: int, other: int) -> int:
        lopsided = (teams.index(one) + teams.index(other) - len(teams) + 1) ** 2
        return _REMATCH * (frozenset((one, other)) in met) + lopsided

    return list(cheapest_pairs(teams, cost, bad=1))


def _heats(people: Sequence[int]) -> list[list[int]]:
    """Enough tables to leave a power of two. The top seeds sit out, and the rest are snaked."""
    if len(people) < 3:
        return []
    out = len(people) - 2 ** ((len(people) - 1).bit_length() - 1)
    heats: list[list[int]] = [[] for _ in range(-(-out // 2))]
    for place, person in enumerate(people[-(out + 2 * len(heats)) :]):
        lap, step = divmod(place, len(heats))
        heats[-1 - step if lap % 2 else step].append(person)
    return heats
