"""One seat's decisions in a played deal, priced as the grade prices them."""

from itertools import pairwise

from engine.game import Priced
from engine.games import GAMES
from engine.spades.grade import price
from engine.spades.review import review
from engine.spades.view import actions, view_of

GAME = GAMES["spades"]


def decisions(states, seat):
    for before, after in pairwise(states):
        view = view_of(before, seat)
        for move in actions(view):
            if GAME.is_graded(view, move) and GAME.apply(before, seat, move) == after:
                yield view, move


def priced(states, seat, rng, effort):
    for view, made in decisions(states, seat):
        best = GAME.choose(view, "expert", rng, effort)
        yield view, Priced(0, made, price(view, made, best, rng, effort))


def reviewed(states, seat, rng, effort):
    return review(priced(states, seat, rng, effort))
