"""Finish a deal whose four hands are given. Every seat plays from its own hand alone."""

from engine.spades.players.search.bids import usual_bid
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.learnt_policy import learnt_card
from engine.spades.players.search.position import place_bid, play
from engine.spades.players.search.records import NO_BID, Floats, Position
from engine.spades.players.search.rule_policy import rule_card


@compiled
def finish_bidding(position: Position, holdings: Floats, dealer: int) -> None:
    for place in range(1, 5):
        seat = (dealer + place) & 3
        if position.bids[seat] == NO_BID:
            place_bid(position, seat, usual_bid(position, holdings, dealer, seat))


@compiled
def play_out_by_rule(position: Position) -> None:
    while position.tricks_left:
        play(position, rule_card(position, position.hands[position.turn & 3]))


@compiled
def play_out_learnt(position: Position, policy: Floats) -> None:
    while position.tricks_left:
        play(position, learnt_card(position, position.hands[position.turn & 3], policy))
