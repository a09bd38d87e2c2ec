"""Spades, as a Game."""

import json
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from engine.game import Game, Hint, Json, Level, Price, Priced, Progress, Slip, Step, Tally
from engine.shuffle import Shuffle
from engine.spades import drills, grade, hints, one_deal, players, protocol
from engine.spades.claim import takes_the_rest
from engine.spades.lessons import LESSONS
from engine.spades.moves import LOOK, bid_move
from engine.spades.review import Mistake, decision, review
from engine.spades.rule_book import RULE_BOOK
from engine.spades.rules import HOUSE_RULES, NIL, PRESETS, SpadesRules
from engine.spades.state import State, apply, progress, start
from engine.spades.view import View, actions, view_of


class Spades(Game[SpadesRules, State, View]):
    name = "spades"
    rules_type = SpadesRules
    clock = 30
    usual_grades = grade.USUAL
    presets = PRESETS
    house_rules = HOUSE_RULES
    rule_book = RULE_BOOK
    lessons = LESSONS
    first_match = MappingProxyType({"target": 100})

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

    def choose(self, view: View, level: Level, rng: Random, effort: float = 1.0) -> str:
        return players.choose(view, level, rng, effort)

    def rules_alone(self, rules: SpadesRules) -> SpadesRules:
        return one_deal.rules_alone(rules)

    def deal_result(self, state: State, seat: int) -> int:
        return one_deal.result(state.sheets[-1], seat)

    def choose_for_result(self, view: View, rng: Random) -> str:
        return one_deal.choose(view, rng)

    def position(self, view: View) -> str:
        # Unlike a view, the protocol's request keeps its form from one release to the next.
        return json.dumps(protocol.move_request(view), sort_keys=True)

    def story(self, state: State, seat: int) -> tuple[Step, ...]:
        return one_deal.story(state.sheets[-1], seat)

    def gist(self, state: State, seat: int) -> str:
        return one_deal.gist(state.sheets[-1], seat)

    def strength_lost(self, effort: float) -> float:
        return players.strength_lost(effort)

    def warm_up(self) -> None:
        players.warm_up()

    def hint(self, view: View, rng: Random, effort: float = 1.0) -> Hint:
        return Hint(*hints.hint(view, rng, effort))

    def is_graded(self, view: View, move: str) -> bool:
        return grade.is_graded(view, move)

    def price(self, view: View, made: str, best: str, rng: Random) -> Price:
        return grade.price(view, made, best, rng)

    def habit(self, view: View, made: str, best: str) -> str:
        return grade.habit(view, made, best)

    def reason(self, view: View, best: str, made: str) -> str:
        reason = hints.reason_for(view, best, made)
        return "" if reason in hints.UNEXPLAINED else reason

    def choices(self, view: View, made: str, price: Price, rng: Random) -> dict[str, float | None]:
        return drills.choices(view, made, price, rng)

    def review(
        self, view: View, deal: int, decisions: Sequence[tuple[View, Priced]]
    ) -> tuple[Mistake, ...]:
        return review(decisions)

    def slips(self, deal: int, decisions: Sequence[tuple[View, Priced]]) -> tuple[Slip, ...]:
        return tuple(Slip(deal, each.decision, each.weight, each) for each in review(decisions))

    def decision(self, view: View) -> int | None:
        return decision(view) if view.on_turn else None

    def statistics(self, view: View, seat: int) -> Mapping[str, Tally]:
        side = view.deal.rules.sides[seat]
        scores = [sheet.sides[side] for sheet in view.sheets]
        nils = [nil for score in scores for nil in score.nils if nil.seat == seat]
        tallies = self.tallies(view, side)
        missed, contracts, _ = tallies["contracts_set"]
        return {
            "contracts_made": Tally(contracts - missed, contracts),
            "nils_kept": Tally(sum(not nil.tricks for nil in nils), len(nils)),
            "bags_a_deal": tallies["bags_a_deal"],
        }

    def cover(self, view: View, rng: Random) -> str:
        return players.bid_or_card(view, "normal", rng)

    def fallback(self, view: View) -> str:
        # The smallest numbered bid is safer than a nil.
        return min(actions(view), key=bid_move(NIL).__eq__) if view.hand else LOOK

    def answer_move(self, request: Json) -> Json:
        return protocol.answer_move(request)

    def answer_grade(self, request: Json) -> Json:
        return protocol.answer_grade(request)

    def view_asked(self, request: Json) -> View:
        return protocol.view_asked(request)

    def answer_judge(self, request: Json) -> Json:
        return protocol.answer_judge(request)

    def move_request(self, view: View) -> Json:
        return protocol.move_request(view)

    def read_move(self, view: View, answered: object) -> str:
        return protocol.read_move(view, answered)

    @property
    def players(self) -> Mapping[str, Callable[[View, Random], str]]:
        return {**super().players, "baseline": players.baseline}

    def may_claim(self, view: View) -> bool:
        return takes_the_rest(view)

    def may_hint(self, view: View) -> bool:
        return view.hand is not None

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
