"""What an event must do by itself, and when; and how it goes from one round to the next."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from engine.event import booking, readiness
from engine.event.formats import format_of
from engine.event.log import (
    AskedAgain,
    Began,
    CalledOff,
    CheckInOpened,
    Closed,
    Entry,
    Left,
    LeftAlone,
    Noted,
    Readied,
    Reminded,
    Seated,
    StartMissed,
    Wished,
    after,
)
from engine.event.results import awarded
from engine.event.state import (
    CHECK_IN_SECONDS,
    MISSED_AFTER_SECONDS,
    Chore,
    Closing,
    Event,
    Fixture,
    Note,
)
from engine.ratings import FIRST_RATING
from engine.table.state import DAY_SECONDS

BETWEEN_ROUNDS_SECONDS = 60
SIGN_UP_SECONDS = 14 * DAY_SECONDS
# Discord lists a quiet thread for a week at most.
_KEEP_THREADS_SECONDS = 6 * DAY_SECONDS


DutyKind: TypeAlias = Literal[
    "check-in",
    "begin",
    "expire",
    "round",
    "thread",
    "keep-threads",
    "place",
    "open",
    "remind",
    "walkover",
    "chore",
    "crown",
    "drop",
    "lapse",
    "settle-request",
]


class Duty(NamedTuple):
    at: float
    kind: DutyKind
    fixture: int = 0


def next_duty(event: Event, pace: float) -> Duty | None:
    """The earliest duty. Of those due together the first listed, so a ping follows its table."""
    return min(_duties(event, pace), key=lambda duty: duty.at, default=None)


def _duties(event: Event, pace: float) -> Iterator[Duty]:
    if _erased_entrants(event):
        yield Duty(0, "drop")
    if event.chores:
        yield Duty(0, "chore")
    if settled_requests(event):
        yield Duty(0, "settle-request")
    yield from (Duty(at, "lapse") for at, _ in readiness.standing(event))
    yield from (Duty(at, "lapse") for at in booking.moments(event))
    if event.closing:
        yield from [] if event.crowning else [Duty(0, "crown")]
    elif not event.begun:
        yield _before_the_start(event)
    elif not event.rounds or event.rounds[-1].over:
        yield from [] if event.plays_on else [Duty(next_round_at(event, pace), "round")]
    else:
        if event.threads:
            since = max(event.rounds[-1].began, event.rounds[-1].kept_at)
            yield Duty(since + _KEEP_THREADS_SECONDS, "keep-threads")
        # Nobody is called to a table while they are finishing another match.
        busy = {person for people in event.plays_on.values() for person in people}
        for number, fixture in enumerate(event.fixtures):
            if not fixture.how and not fixture.opened and busy.isdisjoint(event.seating(fixture)):
                yield from _for_a_table(event, number, fixture)


def is_request_open(event: Event, asker: int, asked: int) -> bool:
    unanswered = event.wishes.get(asker) == asked and event.partner_of(asker) is None
    return unanswered and not event.closing


def settled_requests(event: Event) -> list[tuple[int, int]]:
    """The requests for a partner whose message offers an Accept that is no use any more."""
    return [pair for pair in event.requests if not is_request_open(event, *pair)]


def is_worth_a_ping(event: Event, chore: Chore) -> bool:
    """False for a ping that has been overtaken while it waited."""
    if chore.kind == "request":
        return is_request_open(event, *chore.people)
    if chore.kind == "check-in" and event.check_in_at is None:
        return False
    if chore.kind == "moved" and chore.time != round(event.plan.starts or 0):
        return False
    if chore.kind in ("proposed", "booked", "booked-soon", "booked-now"):
        number = event.fixture_of(chore.people[0])
        if number is None or not event.awaited(fixture := event.fixtures[number]):
            return False
        if chore.time not in fixture.offers:
            return False
    if chore.kind == "ready":
        number = event.fixture_of(chore.people[0])
        return any(lapse.fixture == number for _, lapse in readiness.standing(event))
    return chore.kind == "off" or not event.closing


def _erased_entrants(event: Event) -> list[int]:
    """The entrants who erased their data while the event could not be read."""
    return [person for person in event.entrants if not event.people[person].member]


def _before_the_start(event: Event) -> Duty:
    if (starts := event.plan.starts) is None:
        waits = SIGN_UP_SECONDS + event.longer_sign_up
        return Duty((event.missed_at or event.created) + waits, "expire")
    if event.check_in_at is None:
        return Duty(starts - CHECK_IN_SECONDS, "check-in")
    return Duty(start_at(event), "begin")


def start_at(event: Event) -> float:
    """When it begins. A check-in keeps all its time, however long the bot was down."""
    starts = event.plan.starts or 0.0
    late = (event.check_in_at or 0.0) - max(starts - CHECK_IN_SECONDS, event.created)
    return starts + (late if late > 60 else 0) + event.delay


def is_start_missed(event: Event, now: float) -> bool:
    timed = event.plan.starts is not None and not (event.begun or event.closing)
    return timed and now > start_at(event) + MISSED_AFTER_SECONDS


def overdue_since(event: Event, now: float) -> float:
    """When its earliest deadline passed unattended, since when the bot must have been down."""
    deadlines = ("begin", "remind", "walkover")
    return min([now, *(d.at for d in _duties(event, 1) if d.at and d.kind in deadlines)])


def overtaken(event: Event, now: float) -> list[Entry]:
    """The entries for what time has put an end to, which come before any duty."""
    if is_start_missed(event, now):
        return [Closed("missed") if event.edition else StartMissed(now)]
    lapses = readiness.lapses(event, now)
    return [*lapses, *booking.due(after(event, lapses), now)]


def _for_a_table(event: Event, number: int, fixture: Fixture) -> Iterator[Duty]:
    if fixture.channel is not None:
        yield Duty(0, "open", number)
    elif format_of(event).is_waiting(fixture):
        if fixture.thread is None and event.sitting(fixture):
            yield Duty(0, "thread", number)
        yield Duty(event.window_ends, "walkover", number)
        if not event.rounds[-1].reminded:
            yield Duty(event.window_ends - min(DAY_SECONDS, event.plan.window / 2), "remind")
    else:
        yield Duty(0, "place" if format_of(event).is_a_contest(fixture) else "walkover", number)


def departure(event: Event, person: int, *, by: int | None = None) -> list[Entry]:
    """The entries for somebody's leaving, or being dropped `by` another. Their partner is told."""
    entries = _going(event, Left(person, by is not None, by))
    asked_again = len(entries) > 1
    return entries if asked_again else [*entries, *parting(event, person)]


def parting(event: Event, person: int) -> list[Entry]:
    """Tell the partner whom somebody leaves: once for each agreement, or once a round."""
    if event.closing or person not in event.entrants or not format_of(event).in_pairs:
        return []
    if (team := event.team_of(person)) is None:
        partner = event.partner_of(person)
        return [] if partner is None else [Wished(partner, None), LeftAlone(partner)]
    others = (p for p in event.present(team) if p != person and has_a_table_to_come(event, p))
    return [LeftAlone(p) for p in others if (p, len(event.rounds)) not in event.left_alone]


def has_a_table_to_come(event: Event, person: int) -> bool:
    """Whether their team can be seated again, in this round or a later one."""
    number = event.fixture_of(person)
    unseated = number is not None and not (
        event.fixtures[number].how or event.fixtures[number].seated
    )
    return unseated or format_of(event).may_play_again(person)


def _going(event: Event, gone: Left) -> list[Entry]:
    """A table with no Ready left to wait for asks anew."""
    person, team = gone.person, event.team_of(gone.person)
    if event.closing or not format_of(event).has_windows or person not in event.entrants:
        return [gone]
    event = after(event, [gone])
    for number, fixture in enumerate(event.fixtures):
        unplaced = team in fixture.rivals and not fixture.how and not fixture.channel
        if team is None or not unplaced or format_of(event).is_waiting(fixture):
            continue
        if format_of(event).in_pairs:
            # Their side was not ready, and must not share the other's win when the round closes.
            [partner] = event.present(team)
            return [gone, Readied(number, partner, ready=False), AskedAgain(number, (partner,))]
        return [gone, AskedAgain(number, tuple(p for p in event.seating(fixture) if p is not None))]
    return [gone]


def next_round_at(event: Event, pace: float) -> float:
    if not event.rounds or format_of(event).is_complete():
        return 0.0
    return event.rounds[-1].decided_at + BETWEEN_ROUNDS_SECONDS * min(pace, 1)


def perform(event: Event, duty: Duty, now: float, seed: str = "") -> list[Entry]:
    """The entries of a duty that needs only a new `seed`. Seating a large round is slow."""
    if duty.kind == "drop":
        return departure(event, _erased_entrants(event)[0])
    if duty.kind == "check-in":
        return [CheckInOpened(now)]
    if duty.kind == "expire":
        return [Closed("expired")]
    if duty.kind == "lapse":
        return overtaken(event, now)
    if duty.kind == "remind":
        return [Reminded()]
    if duty.kind == "walkover":
        return _walkover(event, duty.fixture, now)
    if format_of(event).is_complete():
        return [closed(event, "finished")]
    return [_next_round(event, now, seed) or closed(event, "deserted")]


def begin(event: Event, ratings: Mapping[int, int], rng: Random, *, roll_call: bool) -> list[Entry]:
    """Make the teams, seeded by members' `ratings`. With `roll_call`, only of those checked in."""
    people = [p for p in event.entrants if p in event.checked_in or not roll_call]
    teams: list[tuple[int, ...]] = [(person,) for person in rng.sample(people, len(people))]
    if format_of(event).in_pairs:
        agreed = {p: q for p in people if (q := event.partner_of(p)) in people}
        singles = [person for (person,) in teams if person not in agreed]
        teams = [(p, q) for p, q in agreed.items() if p < q]
        teams += [tuple(singles[n : n + 2]) for n in range(0, len(singles), 2)]
    if len(teams) < format_of(event).fewest_teams:
        told = [CalledOff(event.entrants)] if roll_call and event.entrants else []
        return [*told, Closed("too-few")]

    def strength(team: tuple[int, ...]) -> float:
        return sum(ratings.get(event.people[p].member, FIRST_RATING) for p in team) / len(team)

    began = Began(tuple(sorted(teams, key=strength, reverse=True)))
    missing = tuple(person for person in event.entrants if person not in people)
    return [began, Noted(Note("not-checked-in", missing))] if missing else [began]


def closed(event: Event, closing: Closing, by: int | None = None) -> Closed:
    """Nobody wins by ending it while they are ahead."""
    form = format_of(event)
    finished = form.is_complete() and all(each.over for each in event.rounds[-1:])
    winners = form.winners()
    return Closed(closing, () if event.team_of(by) in winners and not finished else winners)


def _next_round(event: Event, now: float, seed: str) -> Seated | None:
    if (draw := format_of(event).next_draw()) is None:
        return None
    seated = {team for table in draw.tables for team in table}
    byes = tuple(team for team in draw.teams if team not in seated)
    return Seated(now, draw.tables, byes, seed, pings=False)


def _walkover(event: Event, number: int, now: float) -> list[Entry]:
    fixture = event.fixtures[number]
    winners = format_of(event).walkover_winners(fixture)
    tried = fixture.ready or fixture.lapsed or fixture.offered or fixture.offers
    unplayed = "never-met" if tried else "nobody-came"
    note = Note("walkover" if winners else unplayed, table=number)
    return [Noted(note), awarded(event, number, winners, "walkover", now)]
