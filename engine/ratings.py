"""How a match moves its players' ratings. docs/ratings.md explains the figures."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from engine.game import Level
from engine.table.computers import weakness
from engine.table.state import Result, Table

FIRST_RATING = 1000
LOWEST_RATING = 100
MATCHES_TO_SETTLE = 10
"""A rating is provisional until it rests on this many matches."""
CEILINGS: Mapping[Level, int] = {"easy": 1005, "normal": 1400}
"""Beating computers of these levels lifts nobody higher."""

_POINTS_PER_MU = 20
_FADE_POINTS = 200
_REPEAT_SHARE = 0.75
# About what a match to the usual target takes.
_FULL_DEALS = 8
_FULL_MINUTES: Mapping[str, int] = {"hazari": 16}
_USUAL_FULL_MINUTES = 40
# Twice the library's usual luck, since cards are dealt.
_MODEL = BradleyTerryFull(beta=25 / 3, tau=0.2, limit_sigma=True)


class Skill(NamedTuple):
    """What openskill believes of a player. Both numbers are stored."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def points(self) -> float:
        return FIRST_RATING + _POINTS_PER_MU * (self.mu - 3 * self.sigma)

    @property
    def rating(self) -> int:
        """The rating as players see it."""
        return max(round(self.points), LOWEST_RATING)


COMPUTERS: Mapping[Level, Skill] = {
    "easy": Skill(10.0, 1.0),
    "normal": Skill(25.0, 1.0),
    "expert": Skill(35.0, 1.0),
}


class _Meeting(NamedTuple):
    """How one player's side fared against one other side."""

    rivals: list[int]
    """Their seats."""
    margin: int
    """Positive for a win, zero for a tie."""


def rate(
    table: Table, skills: Mapping[int, Skill], wins_today: Mapping[tuple[int, int], int]
) -> dict[int, Skill]:
    """The new skill of each member whom an ended match rates.

    Both mappings are by member id: `wins_today[a, b]` is how often a has finished ahead of b.
    Every erased member is 0, and could be anybody.
    Full pairing adds up a side's meetings with every other side. They are rated one at a time
    here, so that each can have its own weight.
    """
    people = _people(table)
    computer = _computer(table)
    seated = [computer if who is None else skills.get(who, Skill()) for who in people]
    rated = {}
    for result in table.results:
        own = table.seats[result.seat]
        if own.member is None or own.taken_over or not _is_rated(table, result):
            continue
        member = own.member.id
        before = skills.get(member, Skill())
        mu, sigma = before
        partners = [seated[s] for s in _seats_of(table, result.side) if s != result.seat]
        for meeting in _meetings(table, result):
            after = _met([before, *partners], [seated[s] for s in meeting.rivals], meeting.margin)
            rivals = [who for seat in meeting.rivals if (who := people[seat]) is not None]
            if result.lapse:
                weight = 1.0
            elif meeting.margin >= 0 and any(_risked_nothing(table, s) for s in meeting.rivals):
                weight = 0.0
            elif rivals:
                weight = _novelty(member, rivals, meeting.margin, wins_today)
            else:
                weight = _headroom(table, result, before, meeting.margin)
            weight *= _match_weight(table)
            mu += weight * (after.mu - before.mu)
            sigma += weight * (after.sigma - before.sigma)
        after = Skill(mu, sigma)
        if after.points <= before.points or _may_gain(table, result):
            rated[member] = after
        elif not table.seats[result.seat].hinted:
            # Growing certainty lifts a rating, which must not make a loss pay.
            rated[member] = Skill(before.mu - 3 * (before.sigma - sigma), sigma)
    return rated


def _computer(table: Table) -> Skill:
    """As strong as the match's computers really played."""
    mu, sigma = COMPUTERS[table.options.level]
    return Skill(mu - weakness(table) * (mu - COMPUTERS["normal"].mu), sigma)


def _people(table: Table) -> list[int | None]:
    """Whom the others are rated against. A seat that a computer began stays the computer's."""
    return [
        seat.member.id if seat.member and seat.began_it and not table.was_empty(number) else None
        for number, seat in enumerate(table.seats)
    ]


def _seats_of(table: Table, side: int) -> list[int]:
    return [seat for seat, its_side in enumerate(table.rules.sides) if its_side == side]


def _played_a_deal(table: Table) -> bool:
    return table.match is not None and table.match.progress.deals_scored > 0


def _is_rated(table: Table, result: Result) -> bool:
    if result.excused:
        return False
    return not result.won or (_played_a_deal(table) and not table.seats[result.seat].hinted)


def _may_gain(table: Table, own: Result) -> bool:
    beat_somebody = any(meeting.margin > 0 for meeting in _meetings(table, own))
    placed = own.won or (beat_somebody and not own.lapse)
    return placed and _played_a_deal(table) and not table.seats[own.seat].hinted


def _risked_nothing(table: Table, seat: int) -> bool:
    """A friend who took the seat over, or who has erased their rating, could throw the match."""
    member = table.seats[seat].member
    return table.seats[seat].taken_over or (member is not None and not member.id)


def _meetings(table: Table, own: Result) -> Iterator[_Meeting]:
    results = {result.seat: result for result in table.results}
    for side in sorted(set(table.rules.sides) - {own.side}):
        rivals = _seats_of(table, side)
        if own.lapse:
            yield _Meeting(rivals, -1)
        elif len(rivals) == 1 and table.was_empty(rivals[0]):
            # Its computer is met on points, though the absent person is placed last.
            ours, theirs = (table.engine.merit(each.score) for each in (own, results[rivals[0]]))
            yield _Meeting(rivals, (ours > theirs) - (ours < theirs))
        elif len(rivals) == 1 and results[rivals[0]].lapse and table.seats[rivals[0]].began_it:
            yield _Meeting(rivals, 1)
        else:
            yield _Meeting(rivals, results[rivals[0]].place - own.place)


def _met(side: list[Skill], rivals: list[Skill], margin: int) -> Skill:
    """The first of `side` after one meeting."""
    teams = [[_MODEL.rating(*skill) for skill in team] for team in (side, rivals)]
    after = _MODEL.rate(teams, ranks=[float(margin < 0), float(margin > 0)])[0][0]
    return Skill(after.mu, after.sigma)


def _match_weight(table: Table) -> float:
    """Less for a short match; and three meetings that share one set of cards count half each."""
    return _length(table) * 2 / len(set(table.rules.sides))


def _length(table: Table) -> float:
    """A match's length, by its limits. Counting what was played would pay a loser to stall."""
    rules, full_minutes = table.rules, _FULL_MINUTES.get(table.game, _USUAL_FULL_MINUTES)
    limits = (
        (rules.target, table.engine.rules_from({}).target),
        (rules.deals, _FULL_DEALS),
        (table.options.minutes, full_minutes),
    )
    return float(min(1, *(limit / full for limit, full in limits if limit)))


def _novelty(
    member: int, rivals: list[int], margin: int, wins_today: Mapping[tuple[int, int], int]
) -> float:
    pairs = [(member, rival) if margin >= 0 else (rival, member) for rival in rivals]
    over_the_erased = wins_today.get((member, 0), 0) if margin >= 0 else 0
    return _REPEAT_SHARE ** (max(wins_today.get(pair, 0) for pair in pairs) + over_the_erased)


def _headroom(table: Table, own: Result, skill: Skill, margin: int) -> float:
    """The weight of a meeting with computers alone, which fades to nothing at their ceiling."""
    level = table.options.level
    # As far as an expert played like `normal`, it has that level's ceiling.
    ceiling = CEILINGS.get(level, CEILINGS["normal"])
    share = 1.0 if level in CEILINGS else weakness(table)
    sides = table.rules.sides
    rival_people = any(who and sides[s] != own.side for s, who in enumerate(_people(table)))
    # Where computers only fill up a table, losses fade too, or they would drag everybody down.
    if margin < 0 and not rival_people:
        return 1.0
    return 1 - share * (1 - min(max((ceiling - skill.points) / _FADE_POINTS, 0.0), 1.0))
