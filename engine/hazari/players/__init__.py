"""The computer players. Each works from a seat's own cards alone."""

from random import Random

from engine.cards import Cards
from engine.game import Level
from engine.hazari.menu import strongest_first
from engine.hazari.players import easy, expert
from engine.hazari.splits import Split
from engine.hazari.view import View


def arrange(hand: Cards, level: Level, rng: Random) -> Split:
    if level == "easy":
        return easy.arrange(hand, rng)
    return strongest_first(hand) if level == "normal" else expert.arrange(hand)


def hint(view: View) -> Split:
    return expert.arrange(view.cards)
