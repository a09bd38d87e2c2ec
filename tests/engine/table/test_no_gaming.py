"""Whatever seated people do, no loss gets cheaper, no win richer, and none is a surprise."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.errors import Refused
from engine.game import SEATS, Hint
from engine.ratings import Skill, rate
from engine.table import advice, clocks, endings, erasure, lone_pause, outages, presence, takeover
from engine.table.quitting import MustAsk, quit_match
from engine.table.state import Member, Result, Seat
from tests.engine.table.tables import PEOPLE, advance, do_duty, ended, started, until

FRIEND = Member(9, "Fay")
SHORT = [("spades", {"target": 100}), ("spades", {"target": 100, "solo": True})]
SHORT += [("hazari", {"target": 360})]


class Sitting:
    """One match of random acts, with a note of who was told what."""

    def __init__(self, game, rules, seed):
        self.rng = rng = Random(seed)
        self.people = PEOPLE[: rng.randint(1, 4)]
        options = {
            "timeout": rng.choice(["cover", "cover", "forfeit"]),
            "waits": rng.random() < 0.5,
        }
        table = started(game, len(self.people), rules, str(seed), hints=True, **options)
        self.table = table.with_seat(0, member=replace(PEOPLE[0], owns_thread=True))
        self.skills = {m.id: Skill(rng.uniform(15, 40), rng.uniform(2, 8)) for m in self.people}
        self.wins = Counter({(a, b): rng.randrange(3) for a in self.skills for b in self.skills})
        self.warned, self.breaks, self.asked_for_seat = set(), Counter(), 0

    def play(self):
        acts = [self.play_on] * 8 + [self.quit] * 3 + [self.miss] * 2
        acts += [self.hint, self.rest, self.withdraw, self.erase, self.take_over, self.come_back]
        for _ in range(25):
            act = self.close_thread if self.rng.random() < 0.02 else self.rng.choice(acts)
            self.before = self.table
            with suppress(Refused, MustAsk):
                self.table = act(self.table, self.rng.choice([*self.people, FRIEND]))
            if ended(self.table):
                return
        self.table = until(self.table, ended)

    def play_on(self, table, _):
        for _ in range(self.rng.choice([1, 5, 30])):
            table = table if ended(table) or table.paused else advance(table)
        return table

    def miss(self, table, _):
        return do_duty(table)

    def quit(self, table, member):
        sure, way = self.rng.random() < 0.6, self.rng.choice(["stop", "stop", "concede", "leave"])
        moderator = table.is_held_by(member.id) and self.rng.random() < 0.1
        after = quit_match(table, member.id, way, table.moved_at, sure=sure, moderator=moderator)
        if sure:
            self.warned.add(member.id)
        return after

    def hint(self, table, member):
        seat = advice.asking_seat(table, member.id)
        return advice.advise(table, seat, table.match.progress.steps[seat], Hint("", ""))

    def rest(self, table, member):
        after = clocks.take_break(table, member.id, table.moved_at)
        self.breaks[member.id] += after is not table
        return after

    def withdraw(self, table, member):
        return endings.withdraw(table, member.id)

    def erase(self, table, member):
        return erasure.forgetting(table, member.id)

    def take_over(self, table, _):
        table = takeover.ask(table, FRIEND, self.rng.choice(SEATS))
        self.asked_for_seat += 1
        for member in self.people:
            if table.is_held_by(member.id):
                table = takeover.answer(table, member.id, FRIEND.id, yes=True)
        return table

    def come_back(self, table, member):
        table = lone_pause.resume(outages.lift(table, table.moved_at), member, 2, table.moved_at)
        return presence.seen(table, member, table.moved_at)

    def close_thread(self, table, _):
        return self.rng.choice([outages.lose(table), outages.pause(table, "archived", 0)])

    def change(self, table, member):
        after = rate(table, self.skills, self.wins).get(member, self.skills[member])
        return after.points - self.skills[member].points

    def honest(self, seat, *, first):
        """The same match played out with no hint or lapse, and the seat first or last."""
        table = self.table
        seats = tuple(Seat(each.member if each.began_it else None) for each in table.seats)
        sides = table.rules.sides
        own, others = (1, 2) if first else (len(set(sides)), 1)
        places = [own if side == sides[seat] else others for side in sides]
        results = tuple(Result(s, sides[s], 0, places[s], places[s] == 1) for s in SEATS)
        match = replace(table.match, progress=table.match.progress._replace(deals_scored=1))
        return replace(table, seats=seats, results=results, match=match)


@pytest.mark.parametrize(("game", "rules"), SHORT)
def test_no_sequence_of_acts_pays(game, rules):
    seen = set()
    for seed in range(120):
        sitting = Sitting(game, rules, seed)
        sitting.play()
        table = sitting.table
        results = {result.seat: result for result in table.results}
        seen |= {table.ending, *(result.lapse for result in table.results)}
        assert max(sitting.breaks.values(), default=0) <= 1
        assert sitting.asked_for_seat <= 1
        for number, seat in enumerate(table.seats):
            if seat.began_it and seat.member.id:
                check(sitting, number, results.get(number))
    assert {"won", "void", "conceded", "left", "stopped", "thread"} <= seen


def check(sitting, number, result):
    table = sitting.table
    seat, sides = table.seats[number], table.rules.sides
    member = seat.member.id
    if result is None:
        agreed = {sides[s] for s in SEATS if table.seats[s].wants_stop and table.seats[s].began_it}
        not_theirs = table.ending == "unreachable" and not seat.member.owns_thread
        assert seat.held
        assert not table.at_stake or len(agreed) > 1 or not_theirs
        return
    change = sitting.change(table, member)
    best = sitting.change(sitting.honest(number, first=True), member)
    assert change <= max(best, 0) + 1e-9
    last = not result.won and all(
        r.place < result.place for r in table.results if r.side != result.side
    )
    if result.lapse or last:
        assert change <= min(sitting.change(sitting.honest(number, first=False), member), 0) + 1e-9
    if seat.hinted:
        unhinted = sitting.change(table.with_seat(number, hinted=False), member)
        assert change == pytest.approx(min(unhinted, 0))
    if result.lapse == "stopped":
        assert member in sitting.warned or table.aside


def test_wins_over_a_friend_who_erased_themselves_still_count_against_the_next():
    table = until(started(people=2, rules={"target": 100}), ended)
    winner = next(result.seat for result in table.results if result.won) + 1
    assert (
        rate(table, {}, {(winner, 0): 2})[winner]
        == rate(table, {}, {(winner, 3 - winner): 2})[winner]
    )
    assert rate(erasure.without(table, 3 - winner), {}, {})[winner] == Skill()
