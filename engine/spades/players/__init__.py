"""The computer players. Each works from a seat's view alone."""

from random import Random

from engine.game import Level
from engine.spades.moves import LOOK, bid_move, play_move
from engine.spades.players import bidding, easy, normal
from engine.spades.players.inference import Reading
from engine.spades.view import View


def choose(view: View, level: Level, rng: Random) -> str:
    if view.seat is None or view.hand is None:
        return LOOK
    reading = Reading(view.deal, view.seat, view.hand)
    if view.deal.bidding:
        return bid_move(easy.bid(reading, rng) if level == "easy" else bidding.bid(reading))
    return play_move(easy.card(reading, rng) if level == "easy" else normal.card(reading))
