"""The compiled rules against the engine's, over random deals under random house rules."""

import numpy as np
import pytest

from engine.game import SEATS
from engine.spades.moves import BID_OF_MOVE
from engine.spades.players.inference import shown_voids
from engine.spades.players.search import bids, masks, outcome, playout, position
from engine.spades.players.search.encoding import BID_CODES, encode, numbering
from engine.spades.players.search.records import POSITION, PROBLEM, SAMPLE
from engine.spades.players.search.tables import SHIPPED
from engine.spades.scoring import match_winner
from engine.spades.view import View, actions
from tests.engine.spades.search.probes import probe
from tests.engine.spades.search.tables import on_turn, person, random_deal

SEEDS = range(300)


def compiled_table(state, seat=0):
    deal = state.deal
    problems = np.array([encode(View(seat, None, deal, state.number), ())], PROBLEM)
    positions = np.zeros(1, POSITION)
    positions["hands"] = [numbering(deal.rules.deck).mask(hand) for hand in state.hands]
    begin(positions, problems)
    return positions, problems
