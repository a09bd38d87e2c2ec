"""The data that compiled code works on.

Each class describes a numpy record: compiled code gets the record and reads it by these names.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = NDArray[np.int8]
Records: TypeAlias = NDArray[Any]

WIDTH = 64
"""Hidden units in the learnt policy."""
POLICY_STEP = 1 / 48
"""The policy's weights are whole numbers of this step, a byte each."""
PLAYS = 52
MOST_MOVES = 16
MEMO_BITS = 10
MEMO = 1 << MEMO_BITS
"""The answers kept for each seat about how well a hand fits its play."""
SOLVED_TRICKS = 3
"""The last tricks of a guessed deal that can be played exactly."""
FORKS = 4 * (SOLVED_TRICKS - 1) + 1
"""The choices on one line through those, of which the last trick has none, and the line's end."""

# A numbered bid is its own code.
NO_BID = -1
BLIND_BID = 14
"""Blind nil; or as a candidate under `blind_bid`, that contract."""
USUAL_BID = 15
"""Look at the hand, then bid by rule of thumb."""
NIL_BID = 16

UNDECLARED = -1
NO_BAG_LIMIT = 99
NO_LIMIT = 1000
"""On deals or sets."""


class Problem(NamedTuple):
    """One seat's decision, with the house rules. Lists by side have room for four."""

    deck: int
    side_of: Annotated[Sequence[int], int, 4]
    sides: int
    target: int
    floor: int
    deals_left: int
    """After this one."""
    boston: bool
    sets_left: Annotated[Sequence[int], int, 4]
    """By side, before this deal: the misses that would lose the match."""
    running_left: Annotated[Sequence[int], int, 4]
    """The same for misses in a row, which a deal without one puts back to `running_limit`."""
    running_limit: int
    bids_itself: bool
    contract_points: Annotated[NDArray[np.int16], np.int16, 2, 14, 14]
    """By whether it was blind, the contract, and the tricks taken. Overtricks are apart."""
    overtrick_value: int
    bag_limit: int
    bag_penalty: int
    nil_value: int
    blind_value: int
    open_bids: Annotated[NDArray[np.int32], np.int32, 18, 14]
    """The bid codes open, as bits, by the partner's bid code and then the trumps held."""
    team_bidding: bool
    blind_contract: int
    """Zero where a blind bid is a nil."""
    nil_bias: float
    """How much more readily than in Classic a nil is bid, in log-odds."""
    exchanges: bool
    """Whether a blind nil exchanges cards."""
    exchanged: bool
    spades_lead: bool
    """Whether a spade may be led from the start."""
    clubs_forced: int
    """How many of the first cards must each be its player's lowest club."""
    opening_card: int
    """The card whose holder leads first, as a mask; zero if the dealer's left does."""
    score: Annotated[Sequence[int], int, 4]
    bags: Annotated[Sequence[int], int, 4]
    dealer: int
    leader: int
    """To the first trick, as far as is known."""
    bids: Annotated[Sequence[int], int, 4]
    lean: Annotated[list[float], float, 4]
    """By seat: the tricks by which it tends to overbid. The search fills it in from memory."""
    blind_sides: int
    """The sides whose contract was bid blind, as bits."""
    unread: int
    """The seats whose bids say nothing of their hands, as bits."""
    declared: Annotated[Sequence[int], int, 4]
    """By seat: the trumps that its bid proves it began with, or UNDECLARED."""
    plays: Annotated[Sequence[int], int, PLAYS]
    played: int
    seat: int
    hand: int
    """Empty while it lies face down."""
    given: int
    """The cards that the seat passed to its partner."""
    options: int
    """The cards or bid codes to choose among, as bits."""


class Style(NamedTuple):
    """Which parts of the search are switched on."""

    by_rule: Annotated[Sequence[float], float, 3]
    """How likely the seat, its partner and an opponent are to play by rule of thumb."""
    bid_doubt: float
    nil_doubt: float
    """How loosely a number and a nil are tied to the hand that bid them."""
    reads_play: bool
    """Weigh sampled hands by the cards played, as well as by the bids."""
    selective: bool
    """Drop beaten moves early, and lean toward the natural move."""
    solves_endings: bool = False
    """Late in a deal, play the last tricks of each guess exactly."""
    least_gain: float = 0.0
    """The chance of winning that one more guess must promise, for a move to stay in the race."""


class Position:
    """A deal in progress. Only `hands` is secret, and a policy is handed just its own."""

    hands: Annotated[list[int], int, 4]
    unplayed: int
    turn: int
    tricks_left: int
    placed: int
    """How many cards lie in the trick; `led`, `best` and `taker` count only if some do."""
    led: int
    best: int
    taker: int
    broken: int
    """Whether a spade may be led."""
    clubs_forced: int
    sweeping: int
    """The sides that can still win by a Boston, as bits."""
    blind_sides: int
    voids: int
    """Four bits for each suit: the seats that have shown out of it."""
    shed: int
    """The same for the seats that have played the suit when another was led."""
    rounds: int
    """A byte for each suit that has been led: 16 + 4 * its latest leader + that trick's taker."""
    nils: int
    """The seats whose nil is still clean, as bits."""
    bids: Annotated[list[int], int, 4]
    tricks: Annotated[list[int], int, 4]
    side_of: Annotated[list[int], int, 4]
    contracts: Annotated[list[int], int, 4]
    short: Annotated[list[int], int, 4]
    """By side: tricks still needed, negative after overtricks."""
    bag_room: Annotated[list[int], int, 4]
    """By side: the bags that would bring the penalty."""


class Sample:
    """A guess at the hidden hands, which the sampler keeps changing."""

    random: int
    hands: Annotated[list[int], int, 4]
    before: Annotated[list[int], int, 4]
    """The hands to go back to if the latest trades are undone."""
    heard: Annotated[list[int], int, 4]
    """By seat: its partner's bid, if that came first."""
    spent: Annotated[list[int], int, 4]
    """By seat: the cards that it has played."""
    barred: Annotated[list[int], int, 4]
    """By seat: the cards that it cannot hold."""
    turns: Annotated[list[int], int, 4]
    """By seat: the plays that it made and that are read, as bits."""
    in_suit: Annotated[list[int], int, 4]
    """By suit: the plays of its cards, as bits."""
    backdrop: Annotated[list[int], int, 4]
    """By seat: a hand as dealt, in whose company one suit's holdings are judged."""
    bid_doubt: Annotated[list[float], float, 4]
    nil_doubt: float
    unseen: Annotated[list[int], int, PLAYS]
    unseen_count: int
    rough_fit: Annotated[list[float], float, 4]
    """By seat: how well its hand fits its bid, and its play suit by suit."""
    fit_before: Annotated[list[float], float, 4]
    play_fit: float
    """How much better the hands fit the play than they seem to, suit by suit."""
    misplaced: int
    """How far the hands are from what is known for certain: zero, unless no deal fits."""
    by_rule_at_first: Annotated[list[float], float, 4]
    by_rule: Annotated[list[float], float, 4]
    """By seat: the chance that it plays by rule of thumb, if these are its cards."""
    holding_seen: Annotated[list[list[int]], np.int32, 4, MEMO]
    holding_fit: Annotated[list[list[float]], np.float32, 4, MEMO]
    """By seat: a memo of how well holdings in one suit fit its cards in that suit."""
    hand_seen: Annotated[list[list[int]], int, 4, MEMO]
    hand_fit: Annotated[list[list[float]], np.float32, 4, MEMO]
    hand_by_rule: Annotated[list[list[float]], np.float32, 4, MEMO]
    """By seat: a memo of how well whole hands fit all its cards, and of the `by_rule` of each."""


class Tally:
    """How the candidate moves have fared. Pairs are summed over the deals that both played."""

    moves: Annotated[list[int], int, MOST_MOVES]
    size: int
    running: int
    """The candidates not yet dropped, as bits."""
    deals: int
    prior: Annotated[list[float], float, MOST_MOVES]
    trust: float
    """How far the priors are trusted: those of cards count 1."""
    unexpected: int
    """The candidates that would make a partner frown, as bits."""
    frown: float
    """The chance of winning that one of those must gain."""
    latest: Annotated[list[float], float, MOST_MOVES]
    total: Annotated[list[float], float, MOST_MOVES]
    squared_gaps: Annotated[list[list[float]], float, MOST_MOVES, MOST_MOVES]
    untried: Annotated[list[int], int, FORKS]
    at_least: Annotated[list[float], float, FORKS]
    at_most: Annotated[list[float], float, FORKS]
    """By fork of the ending being solved: the cards still to try, and alpha and beta."""


def _layout(record: type) -> np.dtype[Any]:
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        kind, *shape = get_args(hint)[1:] or (hint,)
        fields.append((name, kind, tuple(shape)))
    return np.dtype(fields, align=True)


PROBLEM, STYLE, POSITION, SAMPLE, TALLY = map(_layout, (Problem, Style, Position, Sample, Tally))
