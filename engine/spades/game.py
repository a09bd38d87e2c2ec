"""Spades, as a Game."""

from collections.abc import Callable, Mapping
from random import Random

from engine.game import Game, Json, Level, Progress, Tally
from engine.shuffle import Shuffle
from engine.spades import players, protocol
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

    def answer_move(self, request: Json) -> Json:
        return protocol.answer_move(request)

    def answer_judge(self, request: Json) -> Json:
        return protocol.answer_judge(request)

    def move_request(self, view: View) -> Json:
        return protocol.move_request(view)

    def read_move(self, view: View, answered: object) -> str:
        return protocol.read_move(answered)

    @property
    def players(self) -> Mapping[str, Callable[[View, Random], str]]:
        return {**super().players, "baseline": players.baseline}

    def is_forced(self, view: View) -> bool:
        return len(actions(view)) == 1

    def tallies(self, view: View, side: int) -> Mapping[str, Tally]:
        scores = [sheet.sides[side] for sheet in view.sheets]
        nils = [nil for score in scores for nil in score.nils]
        contracts = [score for score in scores if score.contract]
        bags = sum(score.overtricks for score in scores) + sum(nil.tricks for nil in nils)
        return {
            "nil_bid": Tally(len(nils), len(scores) * len(view.deal.rules.seats_of(side))),
            "nil_kept": Tally(sum(not nil.tricks for nil in nils), len(nils)),
            "contracts_set": Tally(sum(c.taken < c.contract for c in contracts), len(contracts)),
            "bags_a_deal": Tally(bags, len(scores), share=False),
        }
