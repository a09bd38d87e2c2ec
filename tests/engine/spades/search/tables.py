"""Seeded deals for the tests: any rules, any score, and players of every quality."""

from random import Random

from engine.game import SenselessRules
from engine.shuffle import Shuffle
from engine.spades import players
from engine.spades.moves import LOOK
from engine.spades.rules import SpadesRules
from engine.spades.state import apply, start
from engine.spades.view import actions, view_of

CLASSIC = SpadesRules()


def random_rules(rng):
    while True:
        try:
            return SpadesRules(
                target=rng.choice((100, 250, 500, 1000)),
                floor=rng.choice((None, 0, -200, -500)),
                bags=rng.choice(("ten", "five", "off")),
                blind_nil=rng.choice(("on", "off", "exchange", "exchange")),
                minimum_contract=rng.random() < 0.3,
                ten_for_two_hundred=rng.random() < 0.5,
                bidding=rng.choice(("free", "free", "mirror", "whiz", "suicide")),
                solo=rng.random() < 0.3,
                pack=rng.choice(("standard", "jokers", "jjdd")),
                deuces_high=rng.random() < 0.3,
            )
        except ValueError as error:
            if not isinstance(error.errors()[0]["ctx"]["error"], SenselessRules):
                raise


def dealt(rules, rng, score=None, bags=None):
    """A fresh deal, somewhere in a match unless the score and bags are given."""
    state = start(rules, Shuffle("search-tests", str(rng.random())))
    sides = range(len(state.deal.score))
    lowest = max(rules.floor or 0, -100) + 1
    score = score or tuple(rng.randrange(lowest, rules.target) for _ in sides)
    bags = bags or tuple(rng.randrange(rules.bag_limit) * bool(rules.bag_penalty) for _ in sides)
    return state._replace(deal=state.deal._replace(score=score, bags=bags), looked=frozenset())


def at_random(view, rng):
    return rng.choice(actions(view))


def normal(view, rng):
    return players.choose(view, "normal", rng)


def person(view, rng):
    """Mostly sensible, with a beginner's move now and then and sometimes a slip of the thumb."""
    luck = rng.random()
    if view.hand is None:
        return LOOK
    if luck < 0.05 and not view.deal.bidding:
        return at_random(view, rng)
    return players.choose(view, "easy" if luck < 0.25 else "normal", rng)


def states_of(state, player, rng):
    """Every state from this one to the end of its deal."""
    yield state
    while (seat := state.deal.turn) is not None:
        state = apply(state, seat, player(view_of(state, seat), rng))
        yield state


def random_deal(seed, player=at_random):
    rng = Random(seed)
    return list(states_of(dealt(random_rules(rng), rng), player, rng))


def on_turn(state):
    return view_of(state, state.deal.turn)
