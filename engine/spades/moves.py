"""How Spades moves are spelt, in the move log and on buttons."""

from engine.cards import Card
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, Bid

LOOK = "look"
NEXT_DEAL = "deal"
REDEAL = "redeal"
BLIND = "bid:blind"
"""Blind nil, or under `blind_bid` the side's blind contract."""


def bid_move(bid: Bid) -> str:
    return BLIND if bid == BLIND_NIL else f"bid:{bid}"


def play_move(card: Card) -> str:
    return f"play:{card}"


def pass_move(card: Card) -> str:
    return f"pass:{card}"


_EVERY_BID: tuple[Bid, ...] = (NIL, BLIND_NIL, *range(TRICKS + 1))
BID_OF_MOVE = {bid_move(bid): bid for bid in _EVERY_BID}
