from random import Random

import pytest

from engine.cards import PACK
from engine.hazari import players
from engine.hazari.deal import Deal
from engine.hazari.hand import Hand
from engine.hazari.menu import strongest_first
from engine.hazari.moves import read_split
from engine.hazari.players import expert
from engine.hazari.rules import ROUNDS, HazariRules
from engine.hazari.scoring import score_deal
from engine.hazari.view import View
from engine.shuffle import Shuffle

HANDS = [hand for number in range(20) for hand in Shuffle("endgame", "").hands(number, PACK)]


def chosen(hand, deal):
    move = players.choose(View(0, Hand(hand), deal, 6), "expert", Random(0))
    return read_split(move.split(":")[1], hand)


def matches_won(split, deal):
    others, won = [card for card in PACK if card not in split], 0
    rng = Random(1)
    for _ in range(40):
        rng.shuffle(others)
        rivals = [strongest_first(tuple(others[start::3])) for start in range(3)]
        played = deal
        for _ in range(ROUNDS):
            played = played.with_round([split, *rivals])
        won += score_deal(played, 6).winner == 0
    return won


@pytest.mark.parametrize(
    ("rules", "score"),
    [(HazariRules(deals=6), (520, 430, 425, 425)), (HazariRules(), (995, 905, 900, 900))],
)
def test_in_the_last_deal_the_expert_gives_up_points_to_win_more_often(rules, score):
    deal, gained = Deal(rules, 3, score), 0
    for hand in HANDS:
        if (split := chosen(hand, deal)) != expert.arrange(hand):
            gained += matches_won(split, deal) - matches_won(expert.arrange(hand), deal)
    assert gained > 10


def test_while_the_end_is_far_the_score_changes_nothing():
    deal = Deal(HazariRules(), 3, (520, 430, 425, 425))
    assert [chosen(hand, deal) for hand in HANDS] == [expert.arrange(hand) for hand in HANDS]
