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
from engine.spades.players.search.manners import plainest_of_run
from engine.spades.players.search.masks import LANE, above, highest, lowest, run_from, run_tops
from engine.spades.players.search.position import legal_cards, rivals_of
from engine.spades.players.search.records import POLICY_STEP, Position, Weights

# Other players are not this policy: their choices are read as looser, and now and then random.
_LOOSENESS = 1.75
_RANDOM_PLAY = 0.1
_ANY_OF_EQUALS = 0.1
"""How often the choice among equal cards is not by custom."""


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
    top = lowest(cards & (above(played) | 1 << played))
    equals = run_from(top, legal, rivals_of(position, legal))
    by_custom = plainest_of_run(position, equals) == played
    of_equals = (1 - _ANY_OF_EQUALS) * by_custom + _ANY_OF_EQUALS / count(equals)
    if equals == legal:
        return of_equals
    in_suit = surveyed = survey(position, hand, policy)
    chosen, total, card, options = 0.0, 1e-300, 4 * LANE, count(cards)
    while cards:
        last, card = card, highest(cards)
        cards &= cards - 1
        if card ^ last >= LANE:
            in_suit = survey_suit(position, hand, policy, surveyed, card)
        weight = exp(liking(position, hand, policy, in_suit, card) / _LOOSENESS)
        total += weight
        chosen = weight if card == top else chosen
    return of_equals * ((1 - _RANDOM_PLAY) * chosen / total + _RANDOM_PLAY / options)
