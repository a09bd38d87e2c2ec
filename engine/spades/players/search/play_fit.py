"""How well a guessed hand fits the cards that its seat has played.

Asking the policies is the dearest part of guessing, so answers are kept, and most trades are judged
suit by suit, where the same few holdings keep coming back.
"""

from engine.spades.players.search.intrinsics import first_bit
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.learnt_policy import learnt_fit
from engine.spades.players.search.masks import LANE, TRUMP_CARDS
from engine.spades.players.search.records import MEMO, MEMO_BITS, Problem, Records, Sample, Weights
from engine.spades.players.search.rule_policy import rule_fit

_SCRAMBLE = 0x1E37_79B9_7F4A_7C15


@compiled
def note_the_plays(sample: Sample, problem: Problem, history: Records) -> None:
    """Call once the first guess fits the voids."""
    for index in range(problem.played):
        if history[index].turn != problem.seat:
            sample.turns[history[index].turn] |= 1 << index
        sample.in_suit[problem.plays[index] // LANE] |= 1 << index
    for seat in range(4):
        sample.backdrop[seat] = sample.hands[seat] | sample.spent[seat]


@inlined
def rough_fit(
    sample: Sample, problem: Problem, history: Records, policy: Weights, seat: int
) -> float:
    """As if the card played in a suit depended only on what was held in that suit."""
    fit = 1.0
    for suit in range(4):
        if sample.turns[seat] & sample.in_suit[suit]:
            key = sample.hands[seat] >> LANE * suit & TRUMP_CARDS | (suit + 1) << LANE
            slot = _slot(key)
            if sample.holding_seen[seat][slot] != key:
                sample.holding_seen[seat][slot] = key
                sample.holding_fit[seat][slot] = _suit_fit(
                    sample, problem, history, policy, seat, suit
                )
            fit *= sample.holding_fit[seat][slot]
    return fit


@compiled
def true_fit(
    sample: Sample, problem: Problem, history: Records, policy: Weights, seat: int
) -> tuple[float, float]:
    """The fit, and the chance that a seat with this hand is playing by rule of thumb."""
    dealt = sample.hands[seat] | sample.spent[seat]
    slot = _slot(dealt)
    if sample.hand_seen[seat][slot] != dealt:
        as_rule, as_learnt = _fits(sample, problem, history, policy, seat, dealt, -1)
        sample.hand_seen[seat][slot] = dealt
        sample.hand_fit[seat][slot] = as_rule + as_learnt
        sample.hand_by_rule[seat][slot] = as_rule / (as_rule + as_learnt)
    return sample.hand_fit[seat][slot], sample.hand_by_rule[seat][slot]


@inlined
def _slot(key: int) -> int:
    return (key * _SCRAMBLE >> 64 - MEMO_BITS) & (MEMO - 1)


@compiled
def _suit_fit(
    sample: Sample, problem: Problem, history: Records, policy: Weights, seat: int, suit: int
) -> float:
    cards = TRUMP_CARDS << LANE * suit
    dealt = sample.backdrop[seat] & ~cards | sample.hands[seat] & cards | sample.spent[seat]
    as_rule, as_learnt = _fits(sample, problem, history, policy, seat, dealt, sample.in_suit[suit])
    return as_rule + as_learnt


@compiled
def _fits(
    sample: Sample,
    problem: Problem,
    history: Records,
    policy: Weights,
    seat: int,
    dealt: int,
    plays: int,
) -> tuple[float, float]:
    """For each kind of player: the chance that the seat is one, and makes its part of `plays`."""
    as_rule = sample.by_rule_at_first[seat]
    as_learnt = 1 - as_rule
    plays &= sample.turns[seat]
    while plays:
        index = first_bit(plays)
        plays &= plays - 1
        hand = dealt & history[index].unplayed
        as_rule *= rule_fit(history[index], hand, problem.plays[index])
        as_learnt *= learnt_fit(history[index], hand, policy, problem.plays[index])
    return as_rule, as_learnt
