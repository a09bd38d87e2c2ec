"""Finish a deal whose four hands are given. Every seat plays from its own hand alone."""

from engine.spades.players.search.bids import hand_values, usual_bid
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.learnt_policy import learnt_card
from engine.spades.players.search.masks import LANE, highest
from engine.spades.players.search.position import boston_looms, place_bid, play
from engine.spades.players.search.records import (
    BLIND_BID,
    NO_BID,
    Floats,
    Position,
    Problem,
    Weights,
)
from engine.spades.players.search.rule_policy import rule_card


@compiled
def finish_bidding(position: Position, problem: Problem, holdings: Floats) -> None:
    """Make the bids still to come, and any exchange that follows them, and find the leader."""
    for place in range(1, 5):
        seat = (problem.dealer + place) & 3
        if position.bids[seat] == NO_BID:
            place_bid(position, seat, usual_bid(position, problem, holdings, seat))
    for seat in range(4):
        if problem.exchanges and position.bids[seat] == BLIND_BID:
            _exchange(position, holdings, seat)
    for seat in range(4):
        if position.hands[seat] & problem.opening_card:
            position.turn = seat


@compiled
def _exchange(position: Position, holdings: Floats, bidder: int) -> None:
    """The bidder passes its two worst dangers, and gets the partner's two lowest side cards."""
    for passes in range(4):
        hand = cards = position.hands[bidder ^ (passes & 2)]
        choice, best = 0, -1e9
        while cards:
            card = highest(cards)
            cards &= cards - 1
            if passes < 2:
                merit = hand_values(holdings, hand ^ (1 << card))[1]
            else:
                merit = float(card % LANE + LANE * (card >= LANE))
            if merit > best:
                choice, best = card, merit
        position.hands[bidder] ^= 1 << choice
        position.hands[bidder ^ 2] ^= 1 << choice


@compiled
def play_out(position: Position, policy: Weights, by_rule: int, leaving: int = 0) -> None:
    """The seats in `by_rule`, as bits, follow the rules of thumb, and the others the policy."""
    while position.tricks_left > leaving:
        hand = position.hands[position.turn & 3]
        # The policy has never played for a Boston.
        if by_rule >> position.turn & 1 or boston_looms(position):
            card = rule_card(position, hand)
        else:
            card = learnt_card(position, hand, policy)
        play(position, card)
