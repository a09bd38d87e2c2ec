"""What a Spades move costs against the expert's, judged on what its seat could know."""

from math import sqrt, tanh
from random import Random
from statistics import fmean, stdev

from engine.cards import Cards
from engine.game import SEATS, Price
from engine.spades.moves import BID_OF_MOVE, BLIND, LOOK, REDEAL
from engine.spades.players import passing
from engine.spades.players.bidding import nil_chance
from engine.spades.players.inference import Reading
from engine.spades.reasons import are_equals
from engine.spades.rules import BLIND_NIL, TRICKS
from engine.spades.state import after_pass
from engine.spades.view import View, bids_and_cards

USUAL = {"easy": 30, "normal": 22, "expert": 0}
"""Each level's grade beside three experts."""
_RUNS, _EFFORT_A_RUN = 5, 0.5
_MOST_FLATTERY, _FLATTERY_FADES = 20, 50
"""In points. Real play bears out three fifths of a small gap, and all but 20 of a large one."""
_STANDARD_ERRORS = 3
_A_GOOD_DEAL = 150
_EXCHANGES = 16


def price(view: View, made: str, best: str, rng: Random, effort: float = 1.0) -> Price:
    """The cost of `made`. It is measured on fresh guesses: those that picked `best` flatter it."""
    if made == best or are_alike(view, made, best):
        return Price(best)
    if view.deal.passing and REDEAL not in (made, best):
        return Price(best, *_mean_and_error([_pass_gap(view, best, made, rng) for _ in SEATS]))
    # One run's guesses resemble each other, so only separate runs show the true error.
    effort *= _EFFORT_A_RUN
    gap, error = _mean_and_error([_gap(view, best, made, rng, effort) for _ in range(_RUNS)])
    cost, chance = borne_out(gap), _chance_given_away(view, best, made, rng, effort)
    # Points that the expert would give up to win the match are no credit to whoever kept them.
    return Price(best, max(cost, 0.0) if chance else cost, borne_out(error), chance)


def borne_out(gap: float) -> float:
    """The part of a measured gap that real play shows.

    The search picks its move by the same playouts that then price it, so their quirks always count
    in its favour. They make up much of a small gap and little of a large one. The correction is
    the same on both sides of 0, so that noise still cancels.
    """
    return gap - _MOST_FLATTERY * tanh(gap / _FLATTERY_FADES)


def are_alike(view: View, move: str, other: str) -> bool:
    """Whether both play cards that nothing tells apart."""
    (verb, _, card), (other_verb, _, other_card) = move.partition(":"), other.partition(":")
    return verb == other_verb == "play" and are_equals(_reading(view), card, other_card)


def habit(view: View, made: str, best: str) -> str:
    """The kind of fault that `made` would be, if it has a name. The names are stored."""
    bid, better = BID_OF_MOVE.get(made), BID_OF_MOVE.get(best)
    if REDEAL in (made, best):
        return ""
    if isinstance(bid, int) and isinstance(better, int):
        return "overbidding" if bid > better else "underbidding"
    if view.deal.bidding or view.deal.passing:
        return "nils" if view.deal.rules.has_nils or BLIND not in (made, best) else "overbidding"
    r = _reading(view)
    if any(map(r.clean_nil, SEATS)):
        return "nils"
    if r.best is None:
        return "leads"
    card, other = made.partition(":")[2], best.partition(":")[2]
    safe = r.short_by(r.side) <= 0 or not r.counts(r.seat)
    takes_more = (card in r.over, -r.deck.rank[card]) > (other in r.over, -r.deck.rank[other])
    return "bags" if safe and r.bags_can_cost and takes_more else ""


def is_graded(view: View, move: str) -> bool:
    """Whether a move counts: a choice on turn, but no look at the cards or call for new ones."""
    return view.on_turn and move not in (LOOK, REDEAL) and len(bids_and_cards(view)) > 1


def _reading(view: View) -> Reading:
    return Reading(view.deal, view.seat or 0, view.hand or (), last_deal=view.last_deal)


def _mean_and_error(gaps: list[float]) -> tuple[float, float]:
    return fmean(gaps), stdev(gaps) / sqrt(len(gaps))


def _gap(view: View, best: str, made: str, rng: Random, effort: float) -> float:
    from engine.spades.worth import points_by_move

    if REDEAL in (best, made):
        # New cards favour nobody, so they are worth 0. The search needs two moves to try any.
        kept = made if best == REDEAL else best
        spare = next((move for move in bids_and_cards(view) if move != kept), None)
        if spare is None or not view.deal.bidding:
            return 0.0
        points = {REDEAL: 0.0} | points_by_move(view, (kept, spare), rng, effort)
    else:
        points = points_by_move(view, (best, made), rng, effort)
    return points[best] - points[made] if {best, made} <= points.keys() else 0.0


def _chance_given_away(view: View, best: str, made: str, rng: Random, effort: float) -> float:
    from engine.spades.players.search.decide import compare

    if REDEAL in (best, made) or not _may_end_the_match(view):
        return 0.0
    gap = compare(view, best, made, rng, effort)
    return min(gap.mean, 1.0) if gap.mean > max(_STANDARD_ERRORS * gap.error, 0.01) else 0.0


def _may_end_the_match(view: View) -> bool:
    deal, rules = view.deal, view.deal.rules
    sinking = rules.floor is not None and min(deal.score) - _A_GOOD_DEAL <= rules.floor
    last_set = any(deal.sets_left(side) == 1 for side in range(len(deal.score)))
    return view.last_deal or sinking or last_set or max(deal.score) + _A_GOOD_DEAL >= rules.target


def _pass_gap(view: View, best: str, made: str, rng: Random) -> float:
    """The search does not pass cards, so a pass is priced by the nil's chance that it leaves."""
    deal, seat, hand = view.deal, view.seat or 0, view.hand or ()
    unseen = [card for card in deal.rules.deck.cards if card not in (*hand, *view.given)]
    size, gaps = 2 * TRICKS - len(hand) - len(view.given), []
    for _ in range(_EXCHANGES):
        partners = deal.rules.deck.in_order((*view.given, *rng.sample(unseen, size)))
        hands = tuple(hand if each == seat else partners for each in SEATS)
        gaps.append(_nil_after(view, hands, best) - _nil_after(view, hands, made))
    return 2 * deal.rules.nil_value(BLIND_NIL) * fmean(gaps)


def _nil_after(view: View, hands: tuple[Cards, ...], move: str) -> float:
    """The blind nil's chance, once the expert has made the passes that follow this one."""
    deal, passed, bidder = view.deal, view.passed, view.deal.passers[0]
    while True:
        card = move.partition(":")[2]
        hands, deal, passed = after_pass(deal, hands, card), deal.with_pass(), (*passed, card)
        if not deal.passing:
            return nil_chance(Reading(deal, bidder, hands[bidder]))
        giver = deal.passers[deal.passes]
        move = passing.move(View(giver, hands[giver], deal, passed=passed), "expert")
