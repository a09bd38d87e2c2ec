"""Players with a habit, and the finished deals that show it."""

from engine.spades.moves import BID_OF_MOVE, bid_move
from engine.spades.view import actions
from tests.engine.spades.search.tables import dealt, normal, states_of


def leaning(leans):
    """`normal`, but each seat bids so many tricks more."""

    def player(view, rng):
        move = normal(view, rng)
        if isinstance(bid := BID_OF_MOVE.get(move), int):
            leant = bid_move(bid + leans[view.seat])
            return leant if leant in actions(view) else move
        return move

    return player


def finished(rules, player, rng, count):
    return tuple(
        list(states_of(dealt(rules, rng), player, rng))[-1].sheets[0] for _ in range(count)
    )
