"""A third game. Each seat drops one of two cards and scores its rank; the lowest total wins."""

from typing import NamedTuple

from engine.cards import PACK, RANKS
from engine.errors import IllegalMove
from engine.game import SEATS, Automatic, Game, Hint, Progress, Rules, Tally
from engine.shuffle import Shuffle


class TinyRules(Rules):
    target: int = 20


class State(NamedTuple):
    target: int
    shuffle: Shuffle
    hands: tuple
    dropped: tuple = ()
    """In this deal, from the first seat on."""
    totals: tuple = ()
    """After each finished deal."""


class View(NamedTuple):
    hand: tuple
    on_turn: bool
    totals: tuple


def points(card):
    return RANKS.index(card[0]) + 2


def _dealt(shuffle, deal):
    return tuple((hand[0], hand[-1]) for hand in shuffle.hands(deal, PACK))


class Tiny(Game):
    name, rules_type, clock = "tiny", TinyRules, 30
    presets = house_rules = {}  # noqa: RUF012

    def merit(self, score):
        return -score

    def start(self, rules, shuffle):
        return State(rules.target, shuffle, _dealt(shuffle, 1))

    def apply(self, state, seat, move):
        progress, card = self.progress(state), move.removeprefix("drop:")
        if progress.automatic and (seat, move) == (None, "next"):
            return state._replace(hands=_dealt(state.shuffle, progress.deal + 1), dropped=())
        if seat not in progress.waiting or card not in state.hands[seat]:
            raise IllegalMove("no-such-move", "That card cannot be dropped.")
        dropped, totals = (*state.dropped, card), state.totals
        if len(dropped) == len(SEATS):
            totals += (tuple(progress.score[s] + points(dropped[s]) for s in SEATS),)
        return state._replace(dropped=dropped, totals=totals)

    def progress(self, state):
        scored = len(state.dropped) == len(SEATS)
        score = state.totals[-1] if state.totals else (0,) * len(SEATS)
        over = max(score) >= state.target and score.count(min(score)) == 1
        deal = len(state.totals) + (not scored)
        return Progress(
            deal=deal,
            deals_scored=len(state.totals),
            underway=bool(state.dropped or state.totals),
            waiting=() if scored else (len(state.dropped),),
            steps=tuple(deal + (seat < len(state.dropped)) for seat in SEATS),
            automatic=Automatic(None, "next", 1) if scored and not over else None,
            score=score,
            winner=score.index(min(score)) if over else None,
        )

    def view(self, state, seat):
        hand = () if seat is None else state.hands[seat]
        return View(hand, seat == len(state.dropped), state.totals)

    def actions(self, view):
        return tuple(f"drop:{card}" for card in view.hand if view.on_turn)

    def choose(self, view, level, rng, effort=1.0):
        return f"drop:{(max if level == 'easy' else min)(view.hand, key=points)}"

    def hint(self, view, rng, effort=1.0):
        return Hint(self.choose(view, "expert", rng), "lowest")

    def statistics(self, view, seat):
        total = view.totals[-1][seat] if view.totals else 0
        return {"points": Tally(total, len(view.totals), share=False)}

    def fallback(self, view):
        return self.actions(view)[0]

    def answer_move(self, request):
        raise NotImplementedError

    answer_judge = move_request = read_move = answer_move
