"""Spades, as a Game."""

from random import Random

from engine.game import Game, Json, Level, Progress
from engine.shuffle import Shuffle
from engine.spades import players, protocol
from engine.spades.moves import LOOK
from engine.spades.rules import SpadesRules
from engine.spades.state import State, apply, progress, start
from engine.spades.view import View, actions, view_of


class Spades(Game[SpadesRules, State, View]):
    name = "spades"
    rules_type = SpadesRules
    clock = 30

    def start(self, rules: SpadesRules, shuffle: Shuffle) -> State:
        return start(rules, shuffle)

    def apply(self, state: State, seat: int | None, move: str) -> State:
        return apply(state, seat, move)

    def progress(self, state: State) -> Progress:
        return progress(state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def actions(self, view: View) -> tuple[str, ...]:
        return actions(view)

    def choose(self, view: View, level: Level, rng: Random) -> str:
        return players.choose(view, level, rng)

    def fallback(self, view: View) -> str:
        # The first bid on offer is nil, and the one after it is the smallest number.
        return actions(view)[:2][-1] if view.hand else LOOK

    def answer_move(self, request: Json) -> Json:
        return protocol.answer_move(request)

    def answer_judge(self, request: Json) -> Json:
        return protocol.answer_judge(request)
