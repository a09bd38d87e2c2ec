"""Which decisions count, and what many deals are said to show."""

from dataclasses import replace
from random import Random

import pytest

from engine.game import Hint, Price, Priced
from engine.games import GAMES
from engine.grading.deals import GradedDeal, deals_played, grade_deal
from engine.grading.drills import LEAST_COST, drill_from, stock
from engine.grading.form import Form, form_of, grade_of, placed
from engine.hazari.moves import DOWN, up_move
from engine.table import play
from engine.table.advice import advise
from tests.engine.table.tables import advance, started


def logged(table, log):
    log += [table.match.last] if table.match.last and table.match.last not in log else []
    return table


def test_forced_hinted_and_covered_moves_do_not_count():
    table, log = started(), []
    game, choices = table.engine, {}
    while not table.match.progress.deals_scored:
        view = game.view(table.match.state, 0)
        if (number := game.decision(view)) is not None and view.hand:
            choices[number] = len(game.actions(view)) > 1
        if number == 0 and view.hand:
            table = advise(table, 0, table.match.progress.steps[0], Hint("bid:1", "close"))
        table = logged(advance(table, idle=[0] if number == 1 else ()), log)
    free = [number for number, chosen in choices.items() if chosen]
    assert {0, 1} < set(free) < set(choices)
    [played] = deals_played(table, log, 0)
    assert [game.decision(each.view) for each in played.decisions] == free

    graded, _ = grade_deal(table, log, 0, 1)
    bid, *cards = graded.decisions
    assert (bid.hinted, len(cards)) == (True, len(free) - 2)
    assert not any(each.hinted for each in cards)
    assert graded.cost == sum(each.price.cost for each in cards)
    assert graded.share == len(cards) / len(free)
    assert graded.luck == pytest.approx(played.result + graded.cost + bid.price.cost)
    assert grade_deal(table, log, 0, 1)[0] == graded
    assert grade_deal(table, log, 1, 1)[0][:3] == ((), 0, 0)

    earlier = table.with_seat(0, hinted_steps=())
    assert all(each.hinted for each in next(deals_played(earlier, log, 0)).decisions)


def test_only_the_last_of_a_split_that_was_taken_back_counts():
    table, log = started("hazari", 2), []
    view = table.engine.view(table.match.state, 0)
    best = table.engine.choose(view, "expert", Random(0))
    worst = max(map(up_move, view.menu), key=lambda m: table.engine.price(view, m, best, None).cost)
    for move in (worst, DOWN, best):
        table = logged(play.make_move(table, 0, move, "person", 0), log)
    while not table.match.progress.deals_scored:
        table = logged(advance(table), log)
    graded, drill = grade_deal(replace(table, match=None), log, 0, 1)
    assert ([each.made for each in graded.decisions], graded.cost, drill) == ([best], 0, None)


def deal(share=1.0, luck=0.0, **habits):
    decisions = tuple(Priced(0, "", Price("", cost), name) for name, cost in habits.items())
    return GradedDeal(decisions, sum(habits.values()), share, luck)


def test_a_match_is_graded_by_the_deal_and_its_luck_is_named():
    assert grade_of([deal(leads=30, luck=90), deal(leads=10, luck=20)]) == (20, "kind")
    assert grade_of([deal(leads=-4, luck=-90)]) == (0, "unkind")
    assert grade_of([deal(0.5, leads=10, luck=30), deal(0.5, leads=10)]) == (20, "even")
    assert grade_of([deal(0.0, luck=200)]) is None


def test_only_the_last_hundred_deals_count_and_a_few_prove_nothing():
    assert form_of([]) is None
    assert form_of([deal(leads=500)] * 9 + [deal(leads=8)] * 100)[:2] == (100, 8)
    assert form_of([deal(leads=80)] * 4)[2:] == (None, "early", (80, 80), None)


def noisy(rng, count, **means):
    return [deal(**{k: rng.expovariate(1 / v) for k, v in means.items()}) for _ in range(count)]


def test_the_doubt_trend_and_habit_are_seldom_wrong_and_show_when_real():
    rng = Random(0)
    level = [form_of(noisy(rng, 100, leads=10, nils=10, bags=10)) for _ in range(100)]
    assert sum(abs(form.points - 30) <= form.doubt for form in level) >= 90
    assert sum(form.trend != "steady" for form in level) <= 10
    assert sum(form.habit is not None for form in level) <= 15
    better, worse = noisy(rng, 50, nils=5, bags=2), noisy(rng, 50, nils=30, bags=2)
    assert (form_of(worse + better).trend, form_of(better + worse).trend) == ("better", "worse")
    assert form_of(worse).habit[0] == "nils"
    assert form_of([deal(nils=300), *noisy(rng, 30, bags=1)]).habit is None


@pytest.mark.parametrize(
    ("points", "doubt", "levels"),
    [
        (1, 1, ("expert", "expert")),
        (5, 1, ("expert", "normal")),
        (5, 9, ("expert", "normal")),
        (12, 3, ("normal", "normal")),
        (30, 3, ("normal", "easy")),
        (90, 9, ("easy", "")),
        (90, 80, ("easy", "")),
        (53, 45, ("easy", "")),
        (70, 25, ("easy", "")),
        (53, 9, ("easy", "easy")),
        (30, 19, ("normal", "easy")),
        (12, 40, ("expert", "easy")),
    ],
)
def test_a_grade_is_placed_among_the_levels(points, doubt, levels):
    assert placed(GAMES["hazari"], Form(50, points, doubt, "steady", (0, 0), None)) == levels


@pytest.mark.parametrize("name", ["spades", "hazari"])
def test_each_of_the_experts_positions_has_one_clear_answer_and_a_reason(name):
    game, drills = GAMES[name], stock(name)
    assert len(drills) >= 40
    for drill in drills:
        assert drill.is_right(drill.best)
        assert not drill.is_right(drill.tempting)
        for move in (each for each in drill.costs if not drill.is_right(each)):
            assert drill.costs[move] is None or drill.costs[move] >= LEAST_COST
            assert game.reason(drill.view, drill.best, move)


def test_a_card_that_nothing_tells_from_the_mistake_is_as_wrong(monkeypatch):
    game, view = GAMES["spades"], stock("spades")[0].view
    second_look = {"play:AS": 0.0, "play:7H": 4.5, "play:8H": 4.5, "play:2C": 1.0}
    monkeypatch.setattr(type(game), "choices", lambda *_: second_look)
    mistake = Priced(1, "play:7H", Price("play:AS", 25))
    drill = drill_from(game, game.rules_from({}), [(view, mistake)], Random(0))
    assert [move for move in drill.costs if drill.is_right(move)] == ["play:AS", "play:2C"]


def test_a_bid_and_each_pass_are_tried_again_by_a_button_of_their_own():
    table, log = started(rules={"blind_nil": "exchange"}), []
    game, state = table.engine, table.match.state
    deal = state.deal._replace(dealer=1, score=(0, 200))
    state = state._replace(deal=deal, looked=frozenset({0, 1, 3}))
    while state.deal.bidding or state.deal.passing:
        view = game.view(state, seat := state.deal.turn)
        move = game.actions(view)[-1 if view.hand is None else 1]
        if seat == 0:
            log.append((view, Priced(0, move, Price(game.actions(view)[2], 30))))
        state = game.apply(state, seat, move)
    slips = game.slips(1, log)
    assert [slip.decision for slip in slips] == [game.decision(view) for view, _ in log]
    assert len({slip.decision for slip in slips}) == 3
