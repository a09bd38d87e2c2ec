"""Hazari, as a Game."""

from random import Random

from engine.game import Game, Json, Level, Progress
from engine.hazari import buttons, players, protocol
from engine.hazari.moves import up_move
from engine.hazari.rules import HazariRules
from engine.hazari.splits import nearest_legal
from engine.hazari.state import State, apply, progress, start
from engine.hazari.view import View, view_of
from engine.shuffle import Shuffle


class Hazari(Game[HazariRules, State, View]):
    name = "hazari"
    rules_type = HazariRules
    clock = 90

    def start(self, rules: HazariRules, shuffle: Shuffle) -> State:
        return start(rules, shuffle)

    def apply(self, state: State, seat: int | None, move: str) -> State:
        return apply(state, seat, move)

    def progress(self, state: State) -> Progress:
        return progress(state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def actions(self, view: View) -> tuple[str, ...]:
        return buttons.actions(view)

    def move_for(self, view: View, action: str) -> str:
        return buttons.move_for(view, action)

    def choose(self, view: View, level: Level, rng: Random) -> str:
        return up_move(players.arrange(view.cards, level, rng))

    def cover(self, view: View, rng: Random) -> str:
        return up_move(nearest_legal(view.split))

    def answer_move(self, request: Json) -> Json:
        return protocol.answer_move(request)

    def answer_judge(self, request: Json) -> Json:
        return protocol.answer_judge(request)

    def move_request(self, view: View) -> Json:
        return protocol.move_request(view)

    def read_move(self, view: View, answered: object) -> str:
        return protocol.read_move(answered)
