"""The computers play the club rules well, and the chance of winning follows them."""

from random import Random

import numpy as np
import pytest
from numba import njit

from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.players.search.encoding import encode
from engine.spades.players.search.outlook import chance_to_win
from engine.spades.players.search.records import NO_LIMIT, PROBLEM
from engine.spades.players.search.tables import SHIPPED
from engine.spades.rules import PRESETS, SpadesRules
from engine.spades.view import View
from tests.engine.spades.search.tables import dealt, normal, on_turn, states_of

CLUB = SpadesRules(**PRESETS["club"])
LEVELS = pytest.mark.parametrize("level", ["normal", "expert"])


def position(rules, seed, score=(0, 0), **before):
    state = dealt(rules, Random(seed), score, (0, 0))
    return state._replace(deal=state.deal._replace(**before), looked=frozenset(range(4)))


def bids_in(level, rules, place, mirrored):
    """Over 40 deals, the view and the bid in one place. The bidder's side is given first."""
    for seed in range(40):
        dealer = position(rules, seed).deal.dealer
        side = rules.bidding_order(dealer)[place] % 2
        before = {key: pair[::-1] if side else pair for key, pair in mirrored.items()}
        states = states_of(position(rules, seed, **before), normal, Random(0))
        view = on_turn(next(s for s in states if 4 - s.deal.bids.count(None) == place))
        yield view, int(players.choose(view, level, Random(seed), 0.2).removeprefix("bid:"))


def bids_of(*case):
    return sum(bid for _, bid in bids_in(*case))


@LEVELS
def test_the_first_partner_says_what_it_holds_whatever_the_score(level):
    level_score = bids_of(level, CLUB, 0, {})
    assert 2.5 < level_score / 40 < 3.6
    assert bids_of(level, CLUB, 0, {"sets": (1, 0), "score": (290, 340)}) == level_score


@LEVELS
def test_the_second_partner_bids_less_when_a_set_would_end_the_match(level):
    free = CLUB.model_copy(update={"sets": None})
    assert bids_of(level, CLUB, 3, {"sets": (1, 0)}) < bids_of(level, free, 3, {}) - 10


@LEVELS
def test_the_last_deal_is_bid_for_the_lead(level):
    def bids_for_the_lead(**rules):
        bids = bids_in(level, SpadesRules(bidding="team", **rules), 3, {"score": (100, 105)})
        return sum(v.partner_share + bid > v.deal.contract(1 - v.seat % 2)[0] for v, bid in bids)

    assert bids_for_the_lead(deals=1) >= bids_for_the_lead() + 4


def last_seat_chances(rules, wanted):
    """Where the last seat can take an opponent's trick that neither contract needs, or duck it."""
    for seed in range(wanted):
        state = position(rules, seed, bids=(1, 1, 1, 1))
        for view in map(on_turn, list(states_of(state, normal, Random(0)))[:-8]):
            deal = view.deal
            made = all(taken >= bid for bid, taken in map(deal.contract, (0, 1)))
            if made and len(deal.trick.cards) == 3 and (deal.trick.taker - view.seat) % 2:
                takes = {deal.takes_over(card) for card in deal.legal_cards(view.hand)}
                if len(takes) == 2:
                    yield view


@LEVELS
@pytest.mark.parametrize(("bags", "least", "most"), [("off", 0.95, 1), ("five", 0, 0.5)])
def test_overtricks_are_taken_when_they_are_free(level, bags, least, most):
    views = list(last_seat_chances(SpadesRules(bags=bags), 60))
    moves = [players.choose(view, level, Random(0), 0.2) for view in views]
    taken = sum(view.deal.takes_over(move[5:]) for view, move in zip(views, moves, strict=True))
    assert len(views) > 20
    assert least <= taken / len(views) <= most


@LEVELS
@pytest.mark.parametrize(("boston", "move"), [(True, "play:JS"), (False, "play:AH")])
def test_a_boston_is_worth_any_bags(level, boston, move):
    rules = SpadesRules(boston=boston, bags="five")
    deal = Deal.begin(rules, 1, (0, 0), (0, 0))._replace(bids=(5, 2, 4, 2))
    tricks = (
        "AC 2C 3C 4C  KC 5C 6C 7C  QC 8C 2H TC  AD 2D 3D 4D  KD 5D 6D 7D  QD 8D 9D TD "
        "AS 2S 3S 4S  KS 5S 6S 7S  QS 8S 9S TS  KH 4H 5H 6H  QH 7H 8H 9H  9C JC"
    )
    for card in tricks.split():
        deal = deal.with_card(card)
    view = View(deal.turn, ("AH", "JS"), deal._replace(bags=(1, 0)))
    assert players.choose(view, level, Random(0)) == move


def test_the_expert_bids_blind_when_nothing_else_can_win():
    rules = SpadesRules(bidding="team", blind_bid=6, overtricks=0, deals=1)
    deal = Deal.begin(rules, 2, (100, 200), (0, 0))._replace(bids=(None, 1, None, 0))
    assert players.choose(View(0, None, deal), "expert", Random(0)) == "bid:blind"
    deal = Deal.begin(CLUB, 2, (0, 100), (0, 0))._replace(bids=(None, 4, None, 4), sets=(1, 0))
    assert players.choose(View(0, None, deal), "expert", Random(0)) == "look"


@njit(_nrt=False)
def chance_of(problems, odds, ours, theirs):
    return chance_to_win(problems[0], odds, (ours, theirs, ours, theirs), 0)


def chance(rules, lead, sets=(NO_LIMIT, NO_LIMIT), running=(NO_LIMIT, NO_LIMIT)):
    view = View(0, None, Deal.begin(rules, 3, (0, 0), (0, 0)))
    problems = np.array([encode(view, ())], PROBLEM)
    ours, theirs = zip((100 + lead, 100), (0, 0), sets, running, strict=True)
    return chance_of(problems, SHIPPED.odds(rules), ours, theirs)


def test_a_lead_is_worth_more_with_fewer_deals_left_and_less_where_deals_swing():
    def gain(**rules):
        return chance(SpadesRules(**rules), 50) - chance(SpadesRules(**rules), -50)

    assert gain(deals=2) > gain(deals=4) > gain() > gain(bidding="mirror") > 0


def test_a_set_costs_more_than_its_points():
    assert chance(CLUB, 0, (1, 2)) < chance(CLUB, 0, (2, 2)) - 0.05 < chance(CLUB, 0, (2, 1)) - 0.1
    running = SpadesRules(sets_running=2)
    assert chance(running, 0, running=(1, 2)) < chance(running, 0, running=(2, 2))
