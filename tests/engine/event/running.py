"""Running an event with no tables: results are drawn by lot."""

from random import Random

from engine.event import course, entering, log
from engine.event.formats import format_of
from engine.event.state import Event, Finish, Home, Person, Plan
from engine.games import GAMES


def signed_up(game, format, people, **plan):
    plan = Plan(game, format, GAMES[game].rules_from({}).model_dump(), 30, **plan)
    everybody = tuple(Person(1000 + n, f"P{n}") for n in range(300))
    return log.after(Event("e", Home(1, 2), plan, 0, everybody), map(log.Joined, range(people)))


def begun(game, format, people, **plan):
    """Person 0 is the best rated, and in a game for pairs 0 and 1 are one."""
    event = signed_up(game, format, people, **plan)
    for person in range(people // 2 * 2) if format_of(event).in_pairs else ():
        event = log.after(event, entering.wish(event, person, person ^ 1))
    ratings = {1000 + n: 2000 - n for n in range(people)}
    return log.after(event, course.begin(event, ratings, Random(1), roll_call=False))


def step(event, now=0):
    return log.after(event, course.perform(event, course.Duty(0, "round"), now))


def decide_by_lot(event, rng):
    for number, fixture in enumerate(event.fixtures):
        sides = (0, 1, 0, 1) if event.plan.partners else (0, 1, 2, 3)
        places = rng.sample(range(1, max(sides) + 2), max(sides) + 1)
        finishes = {
            team: Finish(places[side], places[side] == 1, 400 // places[side], 3 - 2 * places[side])
            for team, side in zip(fixture.teams, sides, strict=True)
            if team is not None
        }
        event = log.after(event, [log.Decided(0, number, "played", finishes)])
    return event


def settle(event, now=0):
    """Do what is due and needs no table."""
    while (duty := course.next_duty(event, 1)) and duty.at <= now:
        if duty.kind in ("place", "begin", "crown"):
            break
        outside = {
            "chore": [log.ChoreDone()],
            "thread": [log.ThreadOpened((duty.fixture,), event.home.channel)],
        }
        entries = outside.get(duty.kind) or course.perform(event, duty, now)
        event = log.after(event, entries)
    return event
