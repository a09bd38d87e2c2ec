"""Card play by a small network, learnt in self-play."""

from math import exp

from engine.spades.players.search.features import (
    OUTPUT_ROW,
    bank_start,
    card_rows,
    suit_rows,
    table_rows,
)
from engine.spades.players.search.intrinsics import Vector, added, count, rectified_dot, sum_rows
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.masks import LANE, above, highest, lowest, run_from, run_tops
from engine.spades.players.search.position import legal_cards, rivals_of
from engine.spades.players.search.records import POLICY_STEP, Position, Weights

# Other players are not this policy: their choices are read as looser, and now and then random.
_LOOSENESS = 2.0
_RANDOM_PLAY = 0.2


@inlined
def choices(position: Position, hand: int) -> int:
    legal = legal_cards(position, hand)
    return run_tops(legal, rivals_of(position, legal))


@inlined
def survey(position: Position, hand: int, policy: Weights) -> tuple[int, Vector]:
    """The part of the network's work that every card shares."""
    bank = bank_start(position, hand)
    return bank, sum_rows(policy, bank, table_rows(position, hand))


@inlined
def survey_suit(
    position: Position, hand: int, policy: Weights, surveyed: tuple[int, Vector], card: int
) -> tuple[int, Vector]:
    """The survey, with the part that the cards of this one's suit share."""
    bank, table = surveyed
    return bank, added(table, sum_rows(policy, bank, suit_rows(position, hand, card)))


@inlined
def liking(
    position: Position, hand: int, policy: Weights, in_suit: tuple[int, Vector], card: int
) -> float:
    """The log of how often the policy would choose this card, up to a constant."""
    bank, shared = in_suit
    hidden = added(shared, sum_rows(policy, bank, card_rows(position, hand, card)))
    return POLICY_STEP * POLICY_STEP * rectified_dot(hidden, sum_rows(policy, bank, (OUTPUT_ROW,)))


@inlined
def learnt_card(position: Position, hand: int, policy: Weights) -> int:
    cards = choices(position, hand)
    choice, best = highest(cards), -1e9
    if cards & (cards - 1):
        in_suit = surveyed = survey(position, hand, policy)
        card = 4 * LANE
        while cards:
            last, card = card, highest(cards)
            cards &= cards - 1
            if card ^ last >= LANE:
                in_suit = survey_suit(position, hand, policy, surveyed, card)
            merit = liking(position, hand, policy, in_suit, card)
            choice = card if merit > best else choice
            best = max(best, merit)
    return choice


@compiled
def learnt_fit(position: Position, hand: int, policy: Weights, played: int) -> float:
    """The chance that somebody with this hand plays this card."""
    legal = legal_cards(position, hand)
    cards = choices(position, hand)
    if cards & (cards - 1) == 0:
        return 1 / count(legal)
    top = lowest(cards & (above(played) | 1 << played))
    in_suit = surveyed = survey(position, hand, policy)
    chosen, total, card = 0.0, 1e-300, 4 * LANE
    while cards:
        last, card = card, highest(cards)
        cards &= cards - 1
        if card ^ last >= LANE:
            in_suit = survey_suit(position, hand, policy, surveyed, card)
        weight = exp(liking(position, hand, policy, in_suit, card) / _LOOSENESS)
        total += weight
        chosen = weight if card == top else chosen
    equals = count(run_from(top, legal, rivals_of(position, legal)))
    return (1 - _RANDOM_PLAY) * chosen / total / equals + _RANDOM_PLAY / count(legal)
