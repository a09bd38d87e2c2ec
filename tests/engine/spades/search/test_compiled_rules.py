"""The compiled rules against the engine's, over random deals under random house rules."""

from random import Random

import numpy as np
import pytest
from numba import njit

from engine.game import SEATS
from engine.spades.moves import LOOK
from engine.spades.players.inference import shown_voids
from engine.spades.players.search.encoding import BID_CODES, encode, numbering
from engine.spades.players.search.masks import LANE, run_tops
from engine.spades.players.search.outcome import settle, worth
from engine.spades.players.search.playout import finish_bidding
from engine.spades.players.search.position import begin, legal_cards, play
from engine.spades.players.search.race import POSITIONS, race
from engine.spades.players.search.records import POSITION, PROBLEM, SAMPLE, STYLE, TALLY
from engine.spades.players.search.settings import EXPERT
from engine.spades.players.search.tables import SHIPPED
from engine.spades.rules import SpadesRules
from engine.spades.scoring import score_deal
from engine.spades.view import View, actions
from tests.engine.spades.mixes import CLUB_CHOICES
from tests.engine.spades.search.tables import at_random, normal, on_turn, random_deal

BID_OF_CODE = {code: bid for bid, code in BID_CODES.items()}


@pytest.fixture(scope="module")
def deals():
    return [random_deal(seed, normal if seed % 2 else at_random) for seed in range(160)]


@njit(_nrt=False)
def replay(problems, positions, odds, steps, totals):
    problem, position = problems[0], positions[0]
    begin(position, problem)
    for index in range(problem.played):
        steps[index, 0] = position.turn
        steps[index, 1] = legal_cards(position, position.hands[position.turn])
        steps[index, 2] = position.voids
        play(position, problem.plays[index])
    for side in range(problem.sides):
        totals[side, 0], totals[side, 1] = settle(position, problem, side)
    return worth(position, problem, odds)


@njit(_nrt=False)
def bid_on(problems, positions, holdings):
    begin(positions[0], problems[0])
    finish_bidding(positions[0], problems[0], holdings)


@njit
def tops_of_runs(cards, rivals):
    return run_tops(cards, rivals)


def records(deal, hands, number=1):
    positions = np.zeros(1, POSITION)
    positions["hands"] = [numbering(deal.rules.deck).mask(hand) for hand in hands]
    return np.array([encode(View(0, None, deal, number), ())], PROBLEM), positions


def replayed(sheet, number=1):
    problems, positions = records(sheet.deal, sheet.hands, number)
    steps, totals = np.zeros((52, 3), np.int64), np.zeros((len(sheet.sides), 2), np.int64)
    chance = replay(problems, positions, SHIPPED.odds(), steps, totals)
    return steps, totals, positions[0], chance


def test_the_deals_cover_every_house_rule(deals):
    played = [states[-1].deal for states in deals]
    for key in SpadesRules.model_fields.keys() - CLUB_CHOICES.keys():
        assert len({getattr(deal.rules, key) for deal in played}) > 1, key
    assert any(deal.passes for deal in played)
    sides = [
        (states[-1].deal.rules, side) for states in deals for side in states[-1].sheets[0].sides
    ]
    assert any(side.contract_points == 200 for _, side in sides)
    assert {rules.bags for rules, side in sides if side.penalty} == {"five", "ten"}


def test_turns_legal_cards_and_voids_agree(deals):
    for states in deals:
        steps, _, position, _ = replayed(states[-1].sheets[0])
        deck = states[0].deal.rules.deck
        cards = numbering(deck)
        lane = {deck.suit[card]: number // LANE for card, number in cards.number.items()}
        for state, (turn, legal, voids) in zip(states[-53:-1], steps, strict=True):
            assert turn == state.deal.turn
            assert legal == cards.mask(state.deal.legal_cards(state.hands[turn]))
            shown = enumerate(shown_voids(state.deal))
            assert voids == sum(1 << 4 * lane[s] + seat for seat, suits in shown for s in suits)
        assert tuple(position["tricks"]) == states[-1].deal.tricks


def test_scores_and_bags_agree(deals):
    for states in deals:
        sheet = states[-1].sheets[0]
        totals = replayed(sheet)[1]
        assert tuple(totals[:, 0] + sheet.deal.score[0]) == sheet.score
        assert tuple(totals[:, 1]) == sheet.bags


@pytest.mark.parametrize("number", [1, 50])
def test_a_match_is_certain_when_the_engine_ends_it(deals, number):
    ended = 0
    for states in deals:
        sheet = score_deal(states[-1].deal, number)
        lead = sheet.score[0] - max(sheet.score[1:])
        chance = replayed(sheet, number)[3] - lead * (2e-5 if lead > 0 else 8e-5)
        if sheet.winner is None:
            assert 1e-12 < chance < 1 - 1e-12
        else:
            ended += 1
            assert chance == pytest.approx(int(sheet.winner == 0), abs=1e-12)
    assert ended > 20


def test_imagined_bids_are_legal_and_an_exchange_swaps_within_the_pair(deals):
    exchanges = 0
    for state in (state for states in deals for state in states if state.deal.bidding):
        deal = state.deal
        problems, positions = records(deal, state.hands)
        before = positions[0]["hands"].tolist()
        bid_on(problems, positions, SHIPPED.holdings(deal.rules))
        while deal.bidding:
            bid = BID_OF_CODE[positions[0]["bids"][deal.turn]]
            deal = deal.with_bid(deal.turn, bid, looked=True, hand=state.hands[deal.turn])
        after = positions[0]["hands"].tolist()
        exchanges += after != before
        for seat in SEATS:
            assert after[seat].bit_count() == 13
            if seat in (deal.exchange or ()):
                assert after[seat] | after[seat ^ 2] == before[seat] | before[seat ^ 2]
            else:
                assert after[seat] == before[seat]
    assert exchanges


@pytest.mark.parametrize("pack", ["standard", "jokers", "jjdd"])
def test_cards_count_as_equal_only_with_no_rival_between_them(pack):
    rng, cards = Random(1), list(numbering(SpadesRules(pack=pack).deck).card)
    for _ in range(500):
        live = sorted(rng.sample(cards, rng.randrange(1, 53)))
        own = set(rng.sample(live, rng.randrange(len(live))))
        tops = [
            card
            for over, card in zip([-LANE, *live], live, strict=False)
            if card in own and (over not in own or over // LANE != card // LANE)
        ]
        masks = [sum(1 << card for card in some) for some in (own, set(live) - own, tops)]
        assert tops_of_runs(masks[0], masks[1]) == masks[2]


def last_guess(view, seed):
    rules, samples = view.deal.rules, np.zeros(1, SAMPLE)
    race(
        np.array([encode(view, actions(view))], PROBLEM),
        np.zeros(0, PROBLEM),
        np.array([EXPERT.style], STYLE),
        SHIPPED.holdings(rules),
        SHIPPED.policy(rules),
        SHIPPED.odds(),
        np.zeros(POSITIONS, POSITION),
        samples,
        np.zeros(1, TALLY),
        seed,
        8,
        100,
    )
    card = numbering(rules.deck).card
    return [{card[n] for n in card if hand >> n & 1} for hand in samples[0]["hands"].tolist()]


def test_guessed_hands_fit_all_that_the_seat_knows(deals):
    for seed, states in enumerate(deals):
        for state in states[seed % 7 : -5 : 7]:
            view, deal = on_turn(state), state.deal
            if deal.passing or LOOK in actions(view):
                continue
            deck, guess = deal.rules.deck, last_guess(view, seed)
            assert guess[view.seat] == set(view.hand)
            assert set().union(*guess) == set().union(*state.hands)
            assert set(view.given) & set().union(*state.hands) <= guess[view.seat ^ 2]
            for seat, voids in enumerate(shown_voids(deal)):
                assert len(guess[seat]) == len(state.hands[seat])
                assert not {deck.suit[card] for card in guess[seat]} & voids
                if deal.spades_declared(seat) is not None:
                    assert deck.trumps_in(guess[seat]) == deck.trumps_in(state.hands[seat])
