"""What each bid or card of a Spades position costs, so that a drill can answer any tap at once."""

from random import Random

from engine.game import Price
from engine.spades.grade import are_alike, borne_out
from engine.spades.hints import UNEXPLAINED, reason_for
from engine.spades.moves import REDEAL
from engine.spades.view import View, bids_and_cards

BIDS_OFFERED = 8
"""Those on the panel itself."""
_RUNS, _EFFORT_A_RUN = 4, 1.5
_TO_GO_UNEXPLAINED = 20
"""The cost from which a mistake is drilled though no rule says why it was one."""


def choices(view: View, made: str, price: Price, rng: Random) -> dict[str, float | None]:
    """The cost of each move on offer, with None for a hopeless bid. Empty if it makes no drill."""
    from engine.spades.worth import points_by_move

    best, legal = price.best, bids_and_cards(view)
    offered = legal[:BIDS_OFFERED] if view.deal.bidding else legal
    if view.hand is None or view.deal.passing or REDEAL in (made, best) or best not in offered:
        return {}
    if price.cost < _TO_GO_UNEXPLAINED and reason_for(view, best, made) in UNEXPLAINED:
        return {}
    runs = [points_by_move(view, legal, rng, _EFFORT_A_RUN) for _ in range(_RUNS)]

    def points(move: str) -> float | None:
        tried = next((m for m in runs[0] if m == move or are_alike(view, m, move)), None)
        return None if tried is None else sum(run[tried] for run in runs) / _RUNS

    if len(runs[0]) < 2 or (most := points(best)) is None:
        return {}
    return {m: None if (its := points(m)) is None else borne_out(most - its) for m in offered}
