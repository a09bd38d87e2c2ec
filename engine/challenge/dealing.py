"""Drawing deals that are worth playing, and the expert's own go at one."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

from engine.game import AnyGame, Rules
from engine.shuffle import Shuffle, commitment

SEAT = 0
"""Every entrant's."""


@dataclass(frozen=True, slots=True)
class Cards:
    """One deal, and what makes the computers play it alike for everybody."""

    seed: str = field(repr=False)
    salt: str
    computers: str = field(repr=False)
    par: int | None = field(default=None, repr=False)
    """The expert's own result in the entrants' seat, once that has been worked out."""


def draw(game: AnyGame, rules: Rules, seed: str, computers: str, number: int) -> Cards:
    """The deal with this number. It has seeds of its own, which tell nothing of another's."""
    plain = Random(f"{seed}:{number}").random() < 0.5
    seeds = (commitment(f"{seed}:{number}:{attempt}") for attempt in count())
    shuffles = (Shuffle(each, str(number)) for each in seeds)
    found = next(s for s in shuffles if game.is_worth_playing(game.start(rules, s), SEAT, plain))
    return Cards(found.seed, found.salt, commitment(f"{computers}:{number}"))


def answer(game: AnyGame, state: object, seat: int, computers: str) -> str:
    """The expert's move, which depends only on `computers` and on what the seat knows."""
    step = game.progress(state).steps[seat]
    return game.choose_for_result(game.view(state, seat), Random(f"{computers}:{seat}:{step}"))


def played_by_experts(game: AnyGame, rules: Rules, cards: Cards) -> object:
    """The state at the end of the deal, with the expert in every seat."""
    return played_out(game, game.start(rules, Shuffle(cards.seed, cards.salt)), cards.computers)


def played_out(game: AnyGame, state: object, computers: str) -> object:
    """The state once four experts have finished the deal that is in progress."""
    while (progress := game.progress(state)).deals_scored < progress.deal:
        if (automatic := progress.automatic) is not None:
            state = game.apply(state, automatic.seat, automatic.move)
        else:
            seat = progress.waiting[0]
            state = game.apply(state, seat, answer(game, state, seat, computers))
    return state


def par_of(game: AnyGame, rules: Rules, cards: Cards, by_points: bool = False) -> int:
    """The expert's own result in the entrants' seat; with `by_points`, its side's points."""
    state = played_by_experts(game, rules, cards)
    return game.progress(state).score[SEAT] if by_points else game.deal_result(state, SEAT)
