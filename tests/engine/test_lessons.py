"""Every lesson against the referee: what is called right is, and so is each explanation."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from engine import course
from engine.cards import PACK
from engine.course import Bookmark
from engine.errors import Refused
from engine.games import GAMES
from engine.hazari import lessons as hazari
from engine.hazari.groups import Kind, describe, strength
from engine.hazari.splits import groups_of, swapped
from engine.lesson import LEARNER, cards
from engine.spades import lessons as spades
from engine.spades.players.inference import Reading

SPADES, HAZARI = GAMES["spades"], GAMES["hazari"]


def of_kind(game, kind):
    found = [each for each in game.lessons if isinstance(each, kind)]
    return pytest.mark.parametrize("lesson", found, ids=lambda each: each.name)


def tap(lesson, attempt, *actions):
    for action in actions:
        attempt = lesson.tap(attempt, lesson.step(attempt), action)
    return attempt


def played_out(lesson, choose):
    attempt = lesson.start()
    while attempt.outcome == "open":
        attempt = tap(lesson, attempt, choose(attempt))
    return attempt


@of_kind(SPADES, spades.OneTrick)
def test_every_card_of_a_trick_is_judged_by_who_takes_it(lesson):
    start, played, verdicts = lesson.start(), cards(lesson.played), set()
    assert len({*played, *cards(lesson.hand)}) == 6

    def height(card):
        return card[1] == "S", card[1] == played[0][1], PACK.index(card)

    for card in cards(lesson.hand):
        if f"play:{card}" not in start.actions:
            with pytest.raises(Refused, match="follow-suit"):
                tap(lesson, start, f"play:{card}")
            continue
        after, best = tap(lesson, start, f"play:{card}"), max(played, key=height)
        right = (height(card) > height(best)) == (lesson.aim == "take")
        assert after.remark == ("right" if right else "wrong", (card,), (best,))
        assert after.outcome == ("passed" if right else "open")
        assert right or after._replace(remark=None) == start
        verdicts.add(right)
    assert verdicts == ({True} if lesson.name == "follow" else {True, False})


def test_each_trick_is_the_position_that_its_words_describe():
    deals = {each.name: each.start().state.deal for each in SPADES.lessons}
    assert (deals["follow"].led, deals["trump"].led) == ("H", "D")
    assert [name for name, deal in deals.items() if deal.trick.taker == 2] == ["partner", "deal"]
    assert deals["bags"].contract(0) == (5, 5)
    assert deals["bags"].bags[0] == 9
    assert deals["bags"].contract(1) == (5, 5)
    assert (deals["nil"].bids[LEARNER], deals["nil"].tricks[LEARNER]) == ("nil", 0)
    assert (deals["bid"].bids[2], deals["deal"].contract(0)[0]) == (3, 7)


@of_kind(SPADES, spades.Counting)
def test_every_bid_but_the_count_is_explained(lesson):
    start = lesson.start()
    assert sorted(card for hand in start.state.hands for card in hand) == sorted(PACK)
    counted = {card for card in start.state.hands[LEARNER] if card[0] == "A" or card == "KS"}
    said = {action[4:]: tap(lesson, start, action).remark for action in start.actions}
    assert all(set(remark.cards) == counted for remark in said.values())
    verdicts = ["nil", *["low"] * 3, "right", *["high"] * 6]
    assert [remark.verdict for remark in said.values()] == verdicts


@of_kind(SPADES, spades.WholeDeal)
def test_sensible_play_wins_the_spades_deal(lesson):
    def as_a_computer(level):
        return lambda at: SPADES.choose(SPADES.view(at.state, LEARNER), level, Random(1))

    for choose in (lambda at: at.hint.action, as_a_computer("easy"), as_a_computer("normal")):
        end = played_out(lesson, choose)
        ours, theirs = end.state.sheets[0].score
        assert end.outcome == "passed"
        assert ours >= 70
        assert ours > theirs
        assert lesson.after(end.taps) == end


@of_kind(SPADES, spades.WholeDeal)
def test_every_hints_reason_is_true_wherever_play_strays(lesson):
    rng, reasons = Random(1), set()

    def stray(attempt):
        deal, (action, reason) = attempt.state.deal, attempt.hint
        card, r = action[5:], Reading(deal, LEARNER, attempt.state.hands[LEARNER])
        left = [c for hand in attempt.state.hands for c in hand if c[1] == card[1]]
        assert action in attempt.actions
        assert {
            "top": card == max(left, key=PACK.index) and card in r.over,
            "lead": r.led is None,
            "partner": r.taker == 2,
            "beats": r.taker in (1, 3) and card in r.over,
            "lost": r.taker in (1, 3) and not r.over,
        }[reason]
        reasons.add(reason)
        return rng.choice(attempt.actions)

    for _ in range(20):
        played_out(lesson, stray)
    assert len(reasons) == 5


@of_kind(SPADES, spades.WholeDeal)
def test_a_missed_bid_is_not_passed(lesson):
    hopeless = replace(lesson, layout=replace(lesson.layout, bids=(2, 9, 2)))
    end = played_out(hopeless, lambda at: at.hint.action)
    assert (end.outcome, end.remark.verdict) == ("missed", "missed")


@of_kind(HAZARI, hazari.Ranking)
def test_only_the_strongest_group_left_is_right(lesson):
    attempt = lesson.start()
    left = sorted(map(cards, lesson.groups), key=strength, reverse=True)
    assert len({describe(group).kind for group in left}) == len(left)
    while len(left) > 1:
        best, *left = left
        for group in left:
            for card in group:
                wrong = tap(lesson, attempt, f"pick:{card}")
                assert wrong == attempt._replace(remark=("beats", best, group))
        attempt = tap(lesson, attempt, f"pick:{best[1]}")
    assert attempt.outcome == "passed"


@of_kind(HAZARI, hazari.OneSwap)
def test_every_swap_but_the_one_is_explained_and_undone(lesson):
    start, split, right = lesson.start(), cards(lesson.split), []
    for one, other in combinations(split, 2):
        after = tap(lesson, start, f"pick:{one}", f"pick:{other}")
        assert after.remark.cards == groups_of(swapped(split, one, other))[0]
        if after.outcome == "passed":
            right.append(describe(after.remark.cards))
        else:
            assert after._replace(remark=None) == start
            assert sum(card[0] == "Q" for card in after.remark.cards) < 3
    assert right == [(Kind.TROY, "QQQ")]
    assert tap(lesson, start, "pick:QS", "pick:QS") == start


@of_kind(HAZARI, hazari.WholeDeal)
def test_the_hazari_deal_is_won_as_it_opens_and_by_more_with_the_hint(lesson):
    start = lesson.start()
    assert sorted(card for hand in start.state.hands for card in hand.cards) == sorted(PACK)
    plain, hinted = tap(lesson, start, "up"), tap(lesson, start, start.hint.action, "up")
    assert plain.outcome == hinted.outcome == "passed"
    assert 180 < plain.state.deal.points[LEARNER] < hinted.state.deal.points[LEARNER]
    wrecked = tap(lesson, start, "pick:KC", "pick:4H", "pick:KH", "pick:7S", "fix", "up")
    assert wrecked.outcome == "missed"


@of_kind(HAZARI, hazari.WholeDeal)
def test_endless_swapping_is_stored_in_little_room(lesson):
    attempt = tap(lesson, lesson.start(), *["pick:KC", "pick:2C"] * 40, "pick:3D")
    assert len(attempt.taps) <= 22
    assert lesson.after(attempt.taps).state.hands[LEARNER][1:3] == attempt.state.hands[LEARNER][1:3]


def test_a_bookmark_that_no_longer_fits_starts_its_lesson_or_the_course():
    assert course.opened_at(SPADES, Bookmark(lesson="gone")).lesson.name == "follow"
    at = course.opened_at(SPADES, Bookmark(lesson="deal", taps=("play:JS",)))
    assert (at.lesson.name, at.attempt.taps) == ("deal", ())
