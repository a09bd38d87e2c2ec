"""The computer players. Each works from a seat's view alone.

The search is imported on first use, so that nothing else waits for numba.
"""

from math import log, pow
from random import Random

from engine.game import LEAST_EFFORT, Level
from engine.spades.moves import LOOK, REDEAL, bid_move, play_move
from engine.spades.players import bidding, easy, normal, passing
from engine.spades.players.inference import Reading
from engine.spades.view import View

_LOST_AT_THE_LEAST_EFFORT, _STEEPNESS = 0.33, 1.4


def choose(view: View, level: Level, rng: Random, effort: float = 1.0) -> str:
    """A move for the seat on turn. `effort`, in (0, 1], scales the expert's playouts."""
    seat, hand = view.seat, view.hand
    if view.may_redeal and seat is not None and hand is not None:
        weak = bidding.wants_new_cards(Reading(view.deal, seat, hand))
        return REDEAL if weak else bid_or_card(view, level, rng, effort)
    return bid_or_card(view, level, rng, effort)


def bid_or_card(view: View, level: Level, rng: Random, effort: float = 1.0) -> str:
    """The move that `choose` gives, but keeping the cards that were dealt."""
    if level == "expert":
        from engine.spades.players.search import decide, settings

        return decide.best_move(view, settings.EXPERT, rng, effort)
    if view.seat is None or view.hand is None:
        return LOOK
    if view.deal.passing:
        return passing.move(view, level)
    reading = Reading(view.deal, view.seat, view.hand)
    if view.deal.bidding:
        if level == "easy":
            return bid_move(easy.bid(reading, rng))
        return bid_move(bidding.bid(reading, last_deal=view.last_deal))
    return play_move(easy.card(reading, rng) if level == "easy" else normal.card(reading))


def strength_lost(effort: float) -> float:
    """The share of its lead over `normal` that `expert` loses: a curve through docs/figures.md."""
    return _LOST_AT_THE_LEAST_EFFORT * pow(log(1 / effort) / log(1 / LEAST_EFFORT), _STEEPNESS)


def baseline(view: View, rng: Random) -> str:
    """The frozen 200-deal search that the expert is measured against."""
    from engine.spades.players.search import decide, settings

    return decide.best_move(view, settings.BASELINE, rng, 1.0)


def warm_up() -> None:
    """Compile the search, or load it from the cache. Nothing is compiled afterwards."""
    from engine.spades.players.search import decide

    decide.warm_up()
