"""What an event must do by itself, and when; and how it goes from one round to the next."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from engine.event import bracket, league
from engine.event.log import (
    AskedAgain,
    Began,
    CalledOff,
    CheckInOpened,
    Closed,
    Entry,
    Left,
    Noted,
    Readied,
    Reminded,
    Seated,
    after,
)
from engine.event.mixing import mixed_tables
from engine.event.results import awarded
from engine.event.standings import bye_wins, standings
from engine.event.state import Closing, Event, Fixture, Note
from engine.ratings import FIRST_RATING
from engine.table.state import DAY_SECONDS

CHECK_IN_SECONDS = 10 * 60
BETWEEN_ROUNDS_SECONDS = 60
SIGN_UP_SECONDS = 14 * DAY_SECONDS
USUAL_ROUNDS = USUAL_DEALS = 4


DutyKind: TypeAlias = Literal[
    "check-in",
    "begin",
    "expire",
    "round",
    "place",
    "open",
    "remind",
    "walkover",
    "chore",
    "crown",
    "drop",
]


class Duty(NamedTuple):
    at: float
    kind: DutyKind
    fixture: int = 0


def next_duty(event: Event, pace: float) -> Duty | None:
    """Of those that are due together, the first listed, so that each ping follows its table."""
    return min(_duties(event, pace), key=lambda duty: duty.at, default=None)


def _duties(event: Event, pace: float) -> Iterator[Duty]:
    if _erased_entrants(event):
        yield Duty(0, "drop")
    if event.chores:
        yield Duty(0, "chore")
    if event.closing:
        yield from [] if event.crowning else [Duty(0, "crown")]
    elif not event.begun:
        yield _before_the_start(event)
    elif not event.rounds or event.rounds[-1].over:
        yield Duty(next_round_at(event, pace), "round")
    else:
        for number, fixture in enumerate(event.fixtures):
            if not fixture.how and not fixture.opened:
                yield from _for_a_table(event, number, fixture)


def _erased_entrants(event: Event) -> list[int]:
    """Those who erased their data while the event could not be read."""
    return [person for person in event.entrants if not event.people[person].member]


def _before_the_start(event: Event) -> Duty:
    if (starts := event.plan.starts) is None:
        return Duty(event.created + SIGN_UP_SECONDS, "expire")
    if event.check_in_at is None:
        return Duty(starts - CHECK_IN_SECONDS, "check-in")
    return Duty(start_at(event), "begin")


def start_at(event: Event) -> float:
    """A check-in that opened late, since the bot was down, still gets half of its time."""
    starts, opened = event.plan.starts or 0.0, event.check_in_at or 0.0
    late = opened > max(starts - CHECK_IN_SECONDS / 2, event.created + 60)
    return opened + CHECK_IN_SECONDS / 2 if late else starts


def _for_a_table(event: Event, number: int, fixture: Fixture) -> Iterator[Duty]:
    if fixture.channel is not None:
        yield Duty(0, "open", number)
    elif is_waiting(event, fixture):
        yield Duty(window_ends(event), "walkover", number)
        if not event.rounds[-1].reminded:
            yield Duty(window_ends(event) - min(DAY_SECONDS, event.plan.window / 2), "remind")
    else:
        yield Duty(0, "place" if _is_a_contest(event, fixture) else "walkover", number)


def is_waiting(event: Event, fixture: Fixture) -> bool:
    """For a league's Ready. A side with nobody in has until the window ends to join again."""
    nobody = not any(map(event.present, fixture.rivals))
    missing = event.awaited(fixture) or event.empty_sides(fixture)
    return event.plan.format == "league" and (nobody or bool(missing))


def departure(event: Event, person: int, *, barred: bool = False) -> list[Entry]:
    """Only a Ready opens a league's table, so one that has nobody left to wait for asks again."""
    gone, team = Left(person, barred), event.team_of(person)
    if event.closing or event.plan.format != "league" or person not in event.entrants:
        return [gone]
    event = after(event, [gone])
    for number, fixture in enumerate(event.fixtures):
        unplaced = team in fixture.rivals and not fixture.how and not fixture.channel
        if team is None or not unplaced or is_waiting(event, fixture):
            continue
        if event.plan.in_pairs:
            # Their side was not ready, and must not share the other's win when the round closes.
            [partner] = event.present(team)
            return [gone, Readied(number, partner, ready=False), AskedAgain(number, (partner,))]
        return [gone, AskedAgain(number, tuple(p for p in event.seating(fixture) if p is not None))]
    return [gone]


def _is_a_contest(event: Event, fixture: Fixture) -> bool:
    present = sum(bool(event.present(team)) for team in fixture.rivals)
    if event.plan.format != "knockout":
        return present > 0
    return present > bracket.places_on(event, event.rounds[-1])


def window_ends(event: Event) -> float:
    return max(event.rounds[-1].began + event.plan.window, event.rounds[-1].open_until)


def next_round_at(event: Event, pace: float) -> float:
    if not event.rounds or _is_complete(event):
        return 0.0
    return event.rounds[-1].decided_at + BETWEEN_ROUNDS_SECONDS * min(pace, 1)


def round_count(event: Event) -> int | None:
    """None for a knockout, which goes on until one is left."""
    if event.plan.format == "knockout":
        return None
    return league.round_count(event) if event.plan.in_pairs else event.plan.rounds or USUAL_ROUNDS


def may_play_again(event: Event, person: int) -> bool:
    """Whether a round after this one can have a table for them."""
    if (rounds := round_count(event)) is not None:
        return len(event.rounds) < rounds
    return (team := event.team_of(person)) is not None and bracket.may_go_on(event, team)


def perform(event: Event, duty: Duty, now: float) -> list[Entry]:
    """For the duties that need nothing from outside. Seating a large round takes a while."""
    if duty.kind == "drop":
        return departure(event, _erased_entrants(event)[0])
    if duty.kind == "check-in":
        return [CheckInOpened(now)]
    if duty.kind == "expire":
        return [Closed("expired")]
    if duty.kind == "remind":
        return [Reminded()]
    if duty.kind == "walkover":
        return _walkover(event, duty.fixture, now)
    if _is_complete(event):
        return [closed(event, "finished")]
    return [_next_round(event, now) or closed(event, "deserted")]


def begin(event: Event, ratings: Mapping[int, int], rng: Random, *, roll_call: bool) -> list[Entry]:
    """`ratings` are by member. With `roll_call`, whoever has not checked in is left out."""
    people = [p for p in event.entrants if p in event.checked_in or not roll_call]
    teams: list[tuple[int, ...]] = [(person,) for person in rng.sample(people, len(people))]
    if event.plan.in_pairs:
        agreed = {p: q for p in people if (q := event.partner_of(p)) in people}
        singles = [person for (person,) in teams if person not in agreed]
        teams = [(p, q) for p, q in agreed.items() if p < q]
        teams += [tuple(singles[n : n + 2]) for n in range(0, len(singles), 2)]
    if len(teams) < (1 if event.plan.format == "night" else 2):
        told = [CalledOff(event.entrants)] if roll_call and event.entrants else []
        return [*told, Closed("too-few")]

    def strength(team: tuple[int, ...]) -> float:
        return sum(ratings.get(event.people[p].member, FIRST_RATING) for p in team) / len(team)

    began = Began(tuple(sorted(teams, key=strength, reverse=True)))
    missing = tuple(person for person in event.entrants if person not in people)
    return [began, Noted(Note("not-checked-in", missing))] if missing else [began]


def closed(event: Event, closing: Closing) -> Closed:
    """A knockout is won only in its final, and anything else by whoever leads, unless dropped."""
    if event.plan.format == "knockout":
        left = tuple(bracket.lives_left(event))
        return Closed(closing, left if len(left) == 1 and event.kept(*left) else ())
    byes = bye_wins(event)
    # Byes alone win nothing.
    rows = [r for r in standings(event) if event.kept(r.team) and not 0 < r.wins == byes[r.team]]
    leaders = (row for row in rows if row.place == rows[0].place and (row.wins or row.points > 0))
    return Closed(closing, tuple(row.team for row in leaders))


def _is_complete(event: Event) -> bool:
    if (rounds := round_count(event)) is None:
        return len(bracket.lives_left(event)) == 1
    return len(event.rounds) >= rounds


def _next_round(event: Event, now: float) -> Seated | None:
    playing = [team for team in event.teams if event.present(team)]
    if event.plan.format == "knockout":
        tables, playing = bracket.next_tables(event), list(bracket.lives_left(event))
    elif len(playing) < 1 + event.plan.in_pairs:
        return None
    elif event.plan.in_pairs:
        tables = league.next_tables(event)
    else:
        earlier = [fixture.teams for fixture in event.played()]
        rng = Random(f"{event.id}:{len(event.rounds)}")
        tables = mixed_tables(playing, earlier, rng, partners=event.plan.partners)
    seated = {team for table in tables for team in table}
    return Seated(now, tables, tuple(team for team in playing if team not in seated))


def _walkover(event: Event, number: int, now: float) -> list[Entry]:
    fixture = event.fixtures[number]
    winners = [team for team in fixture.rivals if event.present(team)]
    if event.plan.format == "league":
        winners = [team for team in winners if fixture.ready.issuperset(event.present(team))]
    note = Note("walkover" if winners else "nobody-came", table=number)
    return [Noted(note), awarded(event, number, winners, "walkover", now)]
