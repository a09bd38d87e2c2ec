"""Worked examples of same-cards scoring."""

from fractions import Fraction
from operator import neg

import pytest

from engine.challenge.dealing import draw
from engine.challenge.parting import first_parting
from engine.challenge.scoring import best_days, matchpoints, standings, winner
from engine.game import Step
from engine.games import GAMES
from engine.hazari.one_deal import points_by_split
from engine.shuffle import Shuffle
from engine.spades import one_deal
from engine.spades.deal import Deal
from engine.spades.rules import PRESETS, SpadesRules
from engine.spades.scoring import score_deal


def table(rows):
    return [(row.who, row.place, float(row.points), row.total) for row in rows]


def test_one_for_each_who_did_worse_and_a_half_for_each_equal():
    results = {"a": 110, "b": 40, "c": 40, "d": -300, "e": None, "f": None}
    assert matchpoints(results) == {"a": 5, "b": 3.5, "c": 3.5, "d": 2, "e": 0.5, "f": 0.5}
    assert matchpoints({"a": 1, "b": 9, "c": None}, neg) == {"a": 2, "b": 1, "c": 0}


def test_between_two_it_reads_as_deals_won():
    rows = standings({"a": a, "b": b} for a, b in [(10, 0), (5, 5), (-20, -90), (1, 0)])
    assert table(rows) == [("a", 1, 3.5, -4), ("b", 2, 0.5, -85)]
    assert (rows[0].share, winner(rows)) == (Fraction(7, 8), "a")


def test_the_sum_breaks_a_tie_and_equals_share_a_place():
    rows = standings([{"a": 10, "b": 0}, {"a": 0, "b": 50}])
    assert table(rows) == [("b", 1, 1, 50), ("a", 2, 1, 10)]
    rows = standings([{"a": 5, "b": 5, "c": 0}])
    assert ([row.place for row in rows], winner(rows)) == ([1, 1, 3], None)


def test_an_unfinished_deal_is_last_and_never_helps_a_total():
    rows = standings([{"a": 10, "b": 0}, {"a": None, "b": -200}])
    assert table(rows) == [("a", 1, 1, -190), ("b", 2, 1, -200)]
    assert winner(standings([{"a": 10, "b": None}])) is None


def test_the_experts_table_is_compared_with_but_takes_no_place():
    deals = [{"experts": 50, "north": 20, "south": 60}, {"experts": -50, "east": -60}]
    rows = standings(deals, placeless={"experts"})
    assert [(row.who, row.place, row.share) for row in rows] == [
        ("south", 1, 1),
        ("experts", None, Fraction(2, 3)),
        ("north", 2, 0),
        ("east", 3, 0),
    ]


def test_a_week_counts_the_best_five_days():
    week = [{"a": 9, "b": 0}] * 4 + [{"a": 0, "b": 9}, {"a": 3}, {"a": None, "b": 1}]
    assert table(best_days(week)) == [("a", 1, 4.5, 39), ("b", 2, 2, 10)]


@pytest.mark.parametrize(
    ("rules", "bids", "tricks", "result"),
    [
        ({}, (4, 3, 2, 2), (5, 3, 3, 2), (62 - 20) - 50),
        ({"bags": "off"}, (4, 3, 2, 2), (5, 3, 3, 2), 62 - 50),
        ({}, ("nil", 4, 3, 4), (0, 3, 6, 4), (133 - 30) + 80),
        ({"bags": "five"}, (1, 3, 1, 1), (5, 3, 4, 1), (27 - 70) - 40),
        ({"solo": True}, (4, 3, 3, 4), (4, 3, 3, 3), 40 - 7),
    ],
)
def test_a_spades_result_charges_each_bag_at_once(rules, bids, tricks, result):
    rules = SpadesRules(**rules)
    zeros = (0,) * len(set(rules.sides))
    deal = Deal.begin(rules, 3, zeros, zeros)._replace(bids=bids, tricks=tricks)
    assert one_deal.result(score_deal(deal), 0) == result


def test_rules_that_need_a_running_score_are_left_out():
    alone = GAMES["spades"].rules_alone
    kept = {k: v for k, v in PRESETS["club"].items() if k not in ("target", "blind_bid", "sets")}
    assert alone(SpadesRules(**PRESETS["club"])) == SpadesRules(**kept)
    assert alone(SpadesRules(blind_nil="exchange", first_deal="bids-itself")) == SpadesRules()


def test_a_hazari_deal_always_has_a_choice_and_up_is_best_in_about_half():
    game, plain = GAMES["hazari"], 0
    rules = game.rules_from({})
    for number in range(24):
        cards = draw(game, rules, "seed", "computers", number)
        points = [*points_by_split(game.start(rules, Shuffle(cards.seed, cards.salt)), 0).values()]
        assert len(set(points)) > 1
        plain += points[0] == max(points)
    assert 7 <= plain <= 17


def test_two_part_at_the_first_choice_of_their_own_that_differs():
    def story(*cards):
        return [Step("trick", n, (card,), (card,), 0) for n, card in enumerate(cards)]

    assert first_parting(story("AS", "2H", "3H"), story("AS", "3H", "2H")) == 1
    assert first_parting(story("AS"), story("AS")) is None
