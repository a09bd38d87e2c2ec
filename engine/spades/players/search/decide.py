"""Ask the search for a move, or for the gap between two."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from engine.spades.deal import Deal
from engine.spades.moves import BLIND, LOOK
from engine.spades.players import passing
from engine.spades.players.search.encoding import decode, encode
from engine.spades.players.search.race import POSITIONS, race
from engine.spades.players.search.records import POSITION, PROBLEM, SAMPLE, STYLE, TALLY, Records
from engine.spades.players.search.settings import COMPARING, EXPERT, Setting
from engine.spades.players.search.tables import SHIPPED
from engine.spades.rules import NIL, TRICKS, SpadesRules
from engine.spades.view import View, bids_and_cards

_FEWEST_FOR_A_CARD, _FEWEST_FOR_A_BID = 40, 160
"""Playouts, however small the effort."""
_RUNS_TO_COMPARE = 6
_USUAL_LENGTH = 10
"""The tricks left, and one for the guess, at which a card gets just the setting's playouts."""
_IMPATIENCE = 1.7
"""The power that makes the time of a move about proportional to its effort."""
_DEALS_AN_EFFORT = 40
"""The finished deals that a whole effort could afford to recall."""
_EFFORT_TO_SOLVE = 0.1
"""Below it endings are only played out, so that they cost no more under load."""
# Looking is played out with a rule-of-thumb bid, which undersells it.
_BLIND_MARGIN = 0.03


class Gap(NamedTuple):
    """How much likelier one move is to win the match than another."""

    mean: float
    error: float


def best_move(view: View, setting: Setting, rng: Random, effort: float) -> str:
    moves = bids_and_cards(view)
    if len(moves) == 1:
        return moves[0]
    if view.deal.passing:
        return passing.move(view, "expert")
    if view.hand is None:
        blind = setting.blind_nil and _far_behind(view) and _blind_pays(view, rng, effort)
        return BLIND if blind else LOOK
    return weigh(view, moves, setting, rng, effort)[0]


def compare(view: View, move: str, other: str, rng: Random, effort: float) -> Gap:
    """How much better `move` is than `other`."""
    # One run's guesses resemble each other, so only separate runs show the true error.
    gaps = [_gap(view, move, other, rng, effort / 2) for _ in range(_RUNS_TO_COMPARE)]
    return Gap(fmean(gaps), stdev(gaps) / sqrt(len(gaps)))


def warm_up() -> None:
    rules = SpadesRules()
    view = View(0, rules.deck.cards[::4][:TRICKS], Deal.begin(rules, 3, (0, 0), (0, 0)))
    best_move(view, EXPERT, Random(0), 0.01)


def _gap(view: View, move: str, other: str, rng: Random, effort: float) -> float:
    tally = weigh(view, (move, other), COMPARING, rng, effort)[1][0]
    gap = float(tally["total"][0] - tally["total"][1]) / max(int(tally["deals"]), 1)
    return gap if decode(view.deal, int(tally["moves"][0])) == move else -gap


def _far_behind(view: View) -> bool:
    """Whether a plain nil would leave the side well short. Some are open only from behind."""
    assert view.seat is not None
    deal = view.deal
    deficit = max(deal.score) - deal.score[deal.rules.sides[view.seat]]
    only_from_behind = deal.rules.blind_nil == "exchange" or deal.rules.blind_bid is not None
    last_chance = view.last_deal and deficit > 0
    return only_from_behind or last_chance or 2 * deficit >= 3 * deal.rules.nil_value(NIL)


def _blind_pays(view: View, rng: Random, effort: float) -> bool:
    # One run rules most out, and only a promising one is worth a closer look.
    if _gap(view, BLIND, LOOK, rng, effort / 4) < _BLIND_MARGIN / 2:
        return False
    gap = compare(view, BLIND, LOOK, rng, effort)
    return gap.mean > _BLIND_MARGIN + 2 * gap.error


def _playouts(view: View, setting: Setting, effort: float) -> int:
    if not view.deal.bidding:
        return max(round(effort * setting.card_playouts), _FEWEST_FOR_A_CARD)
    # Under team bidding one search bids for two seats, so it has the playouts of both.
    seats = 2 if view.deal.rules.bidding == "team" else 1
    return max(round(seats * effort * setting.bid_playouts), _FEWEST_FOR_A_BID)


def weigh(
    view: View, moves: Sequence[str], setting: Setting, rng: Random, effort: float
) -> tuple[str, Records]:
    """The best of `moves`, and the tally of their playouts."""
    if view.seat is None or not view.on_turn:
        raise ValueError("Only the seat on turn has a move to search for.")
    rules, tallies = view.deal.rules, np.zeros(1, TALLY)
    remembered = view.sheets[::-1][: min(int(effort * _DEALS_AN_EFFORT), setting.deals_remembered)]
    # Playouts get cheaper as the deal goes on, so the same time buys more of them.
    racing_cards = setting.style.selective and not view.deal.bidding
    scale = effort * (_USUAL_LENGTH / (1 + TRICKS - len(view.deal.done)) if racing_cards else 1)
    style = setting.style._replace(least_gain=setting.style.least_gain / scale**_IMPATIENCE)
    if effort < _EFFORT_TO_SOLVE:
        style = style._replace(solves_endings=False)
    code = race(
        np.array([encode(view, moves)], PROBLEM),
        np.array([encode(View(view.seat, (), sheet.deal), ()) for sheet in remembered], PROBLEM),
        np.array([style], STYLE),
        SHIPPED.holdings(rules),
        SHIPPED.policy(rules),
        SHIPPED.odds(rules) if setting.odds is None else setting.odds,
        np.zeros(POSITIONS, POSITION),
        np.zeros(1, SAMPLE),
        tallies,
        rng.getrandbits(63),
        setting.most_deals,
        _playouts(view, setting, scale),
    )
    return decode(view.deal, code), tallies
