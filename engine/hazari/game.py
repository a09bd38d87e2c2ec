"""Hazari, as a Game."""

import json
from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType

from engine.game import Game, Hint, Json, Level, Price, Priced, Progress, Slip, Step, Tally
from engine.hazari import buttons, drafts, grade, one_deal, players, protocol
from engine.hazari.groups import Kind, describe
from engine.hazari.lessons import LESSONS
from engine.hazari.moves import DOWN, THROW, UP, up_move
from engine.hazari.review import better_split, slips
from engine.hazari.rules import HOUSE_RULES, PRESETS, RULE_BOOK, HazariRules
from engine.hazari.splits import Split, nearest_legal
from engine.hazari.state import State, apply, progress, start
from engine.hazari.view import View, view_of
from engine.shuffle import Shuffle


class Hazari(Game[HazariRules, State, View]):
    name = "hazari"
    rules_type = HazariRules
    clock = 90
    usual_grades = grade.USUAL
    usual_result = grade.FAIR_SHARE
    challenge_deals = 8
    presets = PRESETS
    house_rules = HOUSE_RULES
    rule_book = RULE_BOOK
    lessons = LESSONS
    first_match = MappingProxyType({"target": 360})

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

    def choose(self, view: View, level: Level, rng: Random, effort: float = 1.0) -> str:
        return players.choose(view, level, rng, effort)

    def deal_result(self, state: State, seat: int) -> int:
        return state.sheets[-1].deal.points[seat]

    def is_worth_playing(self, state: State, seat: int, plain: bool) -> bool:
        return one_deal.is_worth_playing(state, seat, plain)

    def position(self, view: View) -> str:
        # Unlike a view, the protocol's request keeps its form from one release to the next.
        return json.dumps(protocol.move_request(view), sort_keys=True)

    def story(self, state: State, seat: int) -> tuple[Step, ...]:
        return one_deal.story(state.sheets[-1], seat)

    def gist(self, state: State, seat: int) -> str:
        return f"rounds:{sum(each.taker == seat for each in state.sheets[-1].deal.rounds)}"

    def strength_lost(self, effort: float) -> float:
        return players.strength_lost(effort)

    def fallback(self, view: View) -> str:
        return THROW if view.must_throw else up_move(nearest_legal(view.cards))

    def hint(self, view: View, rng: Random, effort: float = 1.0) -> Hint:
        return players.hint(view)

    def is_graded(self, view: View, move: str) -> bool:
        return move.startswith(f"{UP}:")

    def price(self, view: View, made: str, best: str, rng: Random) -> Price:
        return grade.price(view, made, best)

    def habit(self, view: View, made: str, best: str) -> str:
        return grade.habit(view, made, best)

    def reason(self, view: View, best: str, made: str) -> str:
        return grade.habit(view, made, best)

    def choices(self, view: View, made: str, price: Price, rng: Random) -> dict[str, float | None]:
        return grade.choices(view, made, price.best)

    def review(self, view: View, deal: int, decisions: Sequence[tuple[View, Priced]]) -> Split:
        """The split that `expert` would have made of the seat's cards."""
        return better_split(*decisions[0])

    def slips(self, deal: int, decisions: Sequence[tuple[View, Priced]]) -> tuple[Slip, ...]:
        return slips(deal, decisions)

    def decision(self, view: View) -> int | None:
        return 0 if view.deal.arranging and not view.is_up else None

    def statistics(self, view: View, seat: int) -> Mapping[str, Tally]:
        deals = [sheet.deal for sheet in view.sheets]
        groups = [dict(played.by_seat())[seat] for deal in deals for played in deal.rounds]
        troys = sum(describe(group).kind is Kind.TROY for group in groups)
        return {
            "points_a_deal": Tally(sum(d.points[seat] for d in deals), len(deals), share=False),
            "troys": Tally(troys, len(deals), share=False),
        }

    def cover(self, view: View, rng: Random) -> str:
        return THROW if view.must_throw else up_move(nearest_legal(view.split))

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
        return protocol.read_move(answered)

    def is_tap(self, move: str) -> bool:
        return move.partition(":")[0] in drafts.TAPS

    def draft(self, state: State, seat: int) -> str:
        return drafts.write(state.hands[seat])

    def with_draft(self, state: State, seat: int, draft: str) -> State:
        hands = list(state.hands)
        hands[seat] = drafts.read(draft, hands[seat])
        return state._replace(hands=tuple(hands))

    def taking_back(self, view: View) -> str | None:
        return DOWN if view.is_up and view.deal.arranging else None

    def is_forced(self, view: View) -> bool:
        return view.must_throw
