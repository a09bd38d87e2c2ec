"""Worked examples of the rules that clubs play."""

import itertools

import pytest

from engine.errors import IllegalMove, Refused
from engine.game import SEATS
from engine.games import GAMES
from engine.protocol import answer
from engine.shuffle import Shuffle
from engine.spades.deal import Deal
from engine.spades.scoring import score_deal

GAME = GAMES["spades"]
TEAM = {"bidding": "team"}
BOARD = TEAM | {"minimum_contract": True}
BLIND = TEAM | {"blind_bid": 6}
HANDS = [
    hand.split()
    for hand in (
        "2D 3D 4D 5D 6D 2H 3H 4H 5H 6H 2S 3S 4S",  # No club, and nothing above a 10.
        "3C 9C AC 7D 8D 9D 7H 8H 9H 5S 6S 7S 8S",
        "2C 4C 5C 6C 7C TD JD QD KD AD TH JH QH",  # No spade.
        "8C TC JC QC KC KH AH 9S TS JS QS KS AS",
    )
]


def judge(rules, bids=(), plays="", hands=HANDS, **more):
    request = {"op": "judge", "game": "spades", "dealer": 3, "hands": hands, "rules": rules}
    return answer(request | {"bids": [*bids, *[None] * 4][:4], "plays": plays.split()} | more)


def scored(rules, bids, tricks, score=None, number=2, **before):
    rules = GAME.rules_from(rules)
    zeros = (0,) * len(set(rules.sides))
    deal = Deal.begin(rules, 3, score or zeros, zeros)
    return score_deal(deal._replace(bids=bids, tricks=tricks, **before), number)


def dealt(rules, score=(0, 0)):
    """HANDS, in the second deal of a match, with seat 3 dealing."""
    state = GAME.start(GAME.rules_from(rules), Shuffle("club", "salt"))
    sheet = scored(rules, (3, 3, 3, 3), (3, 3, 3, 4), dealer=2)
    sides = tuple(s._replace(total=n) for s, n in zip(sheet.sides, score, strict=True))
    state = state._replace(deal=sheet.deal, sheets=(sheet._replace(sides=sides),))
    return GAME.apply(state, None, "deal")._replace(hands=tuple(map(tuple, HANDS)))


def after(state, *moves):
    for seat, move in moves:
        state = GAME.apply(state, seat, move)
    return state


def test_without_nil_hands_are_face_up_and_a_side_bids_at_least_one():
    rules = {"nil": False}
    assert all(GAME.view(dealt(rules), seat).hand for seat in SEATS)
    assert judge(rules)["legal"] == list(range(14))
    assert judge(rules, [0, 3])["legal"] == list(range(1, 14))
    assert judge(rules, [2, 3])["legal"] == list(range(12))
    assert judge(rules | {"minimum_contract": True}, [1, 3])["legal"] == list(range(3, 13))
    assert judge(rules | {"solo": True})["legal"] == list(range(1, 14))
    for bids in (["nil"], ["blind nil"], [0, 3, 0]):
        assert judge(rules, bids)["error"] == "illegal_move"
    assert judge({}, [0])["error"] == "illegal_move"


def test_the_tricks_of_a_seat_that_bid_zero_count():
    assert scored({"nil": False}, (0, 4, 5, 4), (2, 4, 3, 4)).score == (50, 80)


def test_partners_bid_one_after_the_other():
    so_far = ([], [3], [3, None, 2], [3, 4, 2], [3, 4, 2, 0])
    assert [judge(TEAM, bids)["turn"] for bids in so_far] == [0, 2, 1, 3, 0]
    assert judge(TEAM, [3, 4])["error"] == "illegal_move"


def test_the_second_partner_chooses_among_totals():
    state = after(dealt(BOARD), (0, "bid:3"))
    view = GAME.view(state, 2)
    assert view.partner_share == 3
    assert view.totals == tuple((total, total - 3) for total in range(4, 14))
    assert GAME.actions(view) == tuple(f"bid:{share}" for _, share in view.totals)
    assert GAME.view(state, 0).totals == GAME.view(state, 1).totals == ()


def test_a_side_behind_stays_face_down_until_its_first_bidder_looks():
    assert all(GAME.view(dealt(BLIND, (0, 99)), seat).hand for seat in SEATS)
    state = dealt(BLIND, (0, 100))
    first, _, second, _ = views = [GAME.view(state, seat) for seat in SEATS]
    assert [view.hand is None for view in views] == [True, False, True, False]
    assert (GAME.actions(first), first.blind_bid) == (("look", "bid:blind"), 6)
    assert (GAME.actions(second), second.waits_for_partner) == ((), True)
    with pytest.raises(IllegalMove, match="partner-looks-first"):
        after(state, (2, "look"))
    looked = after(state, (0, "look"))
    assert GAME.view(looked, 2).hand
    with pytest.raises(IllegalMove):
        after(looked, (0, "bid:blind"))


def test_a_blind_bid_is_the_whole_contract():
    state = after(dealt(BLIND, (0, 100)), (0, "bid:blind"))
    assert (state.deal.turn, state.deal.contract(0)) == (1, (6, 0))
    assert GAME.view(state, 0).hand
    assert GAME.view(state, 2).hand
    assert judge(BLIND, score=[0, 100])["legal"][-1] == "blind 6"
    for partner in (None, 0):
        assert judge(BLIND, ["blind 6", None, partner], score=[0, 100])["turn"] == 1
    for bids, score in ((["blind 6"], 99), (["blind 7"], 100), (["blind 6", None, 2], 100)):
        assert judge(BLIND, bids, score=[0, score])["error"] == "illegal_move"


@pytest.mark.parametrize(
    ("bid", "taken", "points"), [(6, 6, 120), (6, 8, 122), (6, 5, -60), (7, 7, 140), (7, 6, -70)]
)
def test_a_blind_bid_scores_double_and_costs_the_usual(bid, taken, points):
    tricks = (taken - 2, 13 - taken, 2, 0)
    sheet = scored(TEAM | {"blind_bid": bid}, (bid, 2, 0, 2), tricks, blind_bidder=0)
    assert sheet.score[0] == points


def test_the_first_deal_bids_itself():
    rules = {"first_deal": "bids-itself", "sets": 2, "ten_for_two_hundred": True}
    assert judge(rules, deal=1)["legal"] == HANDS[0][:10]
    assert judge(rules, [3], deal=1)["error"] == "illegal_move"
    assert 3 in judge(rules)["legal"]
    assert 3 in judge(rules, deal=2)["legal"]
    sheet = scored(rules, (None,) * 4, (6, 1, 5, 1), bids_itself=True)
    assert (sheet.score, sheet.bags, sheet.sets) == ((110, 20), (0, 0), (0, 0))
    state = GAME.start(GAME.rules_from(rules), Shuffle("club", "salt"))
    assert not state.deal.bidding
    assert all(GAME.view(state, seat).hand for seat in SEATS)


def test_a_misdeal_is_for_no_spade_or_nothing_above_a_ten_before_ones_bid():
    rules = {"misdeal": True, "nil": False}

    def may_ask(state):
        return [seat for seat in SEATS if "redeal" in GAME.actions(GAME.view(state, seat))]

    state = dealt(rules)
    assert may_ask(state) == judge(rules)["misdeal"] == [0, 2]
    assert may_ask(after(state, (0, "bid:1"))) == [2]
    assert may_ask(dealt({"nil": False})) == []
    assert may_ask(dealt(rules | {"deuces_high": True})) == [2]
    assert may_ask(dealt({"misdeal": True})) == []
    first = rules | {"first_deal": "bids-itself"}
    assert judge(first, deal=1)["misdeal"] == [0, 2]
    assert judge(first, plays="2D", deal=1)["misdeal"] == []


def test_a_deal_has_one_redeal_and_the_bids_start_again():
    state = after(dealt({"misdeal": True, "nil": False}), (0, "bid:1"))
    again = after(state, (2, "redeal"))
    assert again.hands == state.shuffle.hands(-2, state.deal.rules.deck.cards)
    assert (again.deal.bids, again.deal.dealer, again.number) == ((None,) * 4, 3, 2)
    assert min(GAME.progress(again).steps) > max(GAME.progress(state).steps)
    with pytest.raises(IllegalMove):
        after(again._replace(hands=state.hands), (0, "redeal"))


def test_move_asks_for_new_cards_only_when_told_that_it_may():
    request = {"op": "move", "game": "spades", "seat": 0, "dealer": 3, "hand": HANDS[0]}
    request |= {"rules": {"misdeal": True, "nil": False}, "level": "normal"}
    assert answer(request | {"may_redeal": True}) == {"move": "redeal"}
    assert answer(request)["move"] in range(14)


def test_a_spade_may_be_led_at_any_time():
    assert judge({"spades_lead": "any"}, [3] * 4)["legal"] == HANDS[0]
    assert judge({}, [3] * 4, "2S")["error"] == "illegal_move"


def test_the_lowest_club_opens():
    rules = {"opening": "low-club"}
    given = judge(rules, [3] * 4)
    assert (given["turn"], given["legal"]) == (2, ["2C"])
    assert judge(rules, [3] * 4, "2C")["legal"] == HANDS[3][:5]
    assert judge(rules, [3] * 4, "4C")["at"] == 0
    jokers = [[{"2C": "BJ", "2H": "LJ"}.get(card, card) for card in hand] for hand in HANDS]
    given = judge(rules | {"pack": "jokers"}, [3] * 4, hands=jokers)
    assert (given["turn"], given["legal"]) == (1, ["3C"])


def test_move_works_out_who_led_the_lowest_club():
    request = {"op": "move", "game": "spades", "dealer": 3, "bids": [3] * 4, "level": "normal"}
    request |= {"rules": {"opening": "low-club"}}
    assert answer(request | {"seat": 2, "hand": HANDS[2]}) == {"move": "2C"}
    assert answer(request | {"seat": 3, "hand": HANDS[3], "plays": ["2C"]})["move"][1] == "C"
    assert answer(request | {"seat": 0, "hand": HANDS[0]})["error"] == "bad_request"


def test_everybody_opens_with_their_lowest_club():
    rules = {"opening": "all-low-clubs", "spades_lead": "any"}
    assert judge(rules, [3] * 4)["legal"] == HANDS[0][:10]
    assert judge(rules, [3] * 4, "6H")["legal"] == ["3C"]
    assert judge(rules, [3] * 4, "6H 9C")["at"] == 1
    given = judge(rules, [3] * 4, "6H 3C 2C 8C")
    assert (given["turn"], given["tricks"], len(given["legal"])) == (3, [0, 0, 0, 1], 12)


def test_a_hand_of_spades_trumps_the_opening():
    suits = [[rank + suit for rank in "23456789TJQKA"] for suit in "CSHD"]
    given = judge({"opening": "all-low-clubs"}, [3] * 4, "2C 2S AH AD", suits)
    assert given["tricks"] == [0, 1, 0, 0]


def test_overtricks_score_nothing_but_are_still_bags():
    deal = (("nil", 3, 4, 3), (1, 3, 6, 3))
    sheet = scored({"overtricks": 0}, *deal)
    assert (sheet.score, sheet.bags) == ((-60, 60), (3, 0))
    assert scored({"overtricks": 0}, *deal, bags=(8, 0)).score == (-160, 60)
    assert scored({"overtricks": 0, "bags": "off"}, *deal).bags == (0, 0)


def test_ten_has_its_own_worth():
    rules = {"ten_for_two_hundred": True, "ten_worth": 150}
    assert scored(rules, (5, 1, 5, 1), (6, 1, 5, 1)).score == (151, 20)
    assert scored(rules, (5, 1, 5, 1), (4, 3, 5, 1)).score == (-100, 22)
    assert scored({"ten_worth": 150}, (5, 1, 5, 1), (6, 1, 5, 1)).score == (101, 20)


MISS, BOTH_MISS = ((4, 2, 4, 2), (3, 3, 3, 4)), ((4, 4, 4, 4), (3, 3, 3, 4))
MADE, SWEEP = ((3, 3, 3, 3), (3, 3, 3, 4)), ((4, 2, 4, 2), (7, 0, 6, 0))


@pytest.mark.parametrize(
    ("rules", "deal", "score", "before", "ending"),
    [
        ({"boston": True}, SWEEP, (0, 600), {}, (0, "boston")),
        ({}, SWEEP, (0, 600), {}, (1, "target")),
        ({"boston": True, "sets": 2}, SWEEP, (0, 0), {"sets": (0, 1)}, (0, "boston")),
        ({"sets": 2}, MISS, (0, 0), {}, (None, None)),
        ({"sets": 2}, MISS, (600, 0), {"sets": (1, 0)}, (1, "sets")),
        ({"sets": 3}, MISS, (300, 0), {"sets": (1, 0)}, (None, None)),
        ({"sets": 3}, MISS, (300, 0), {"sets": (2, 0)}, (1, "sets")),
        ({"sets": 2}, BOTH_MISS, (10, 0), {"sets": (1, 1)}, (0, "sets")),
        ({"sets": 2, "deals": 2}, BOTH_MISS, (0, 0), {"sets": (1, 1)}, (None, None)),
        ({"sets": 2}, MADE, (0, 0), {"sets": (2, 2)}, (1, "sets")),
        ({"sets_running": 2}, MISS, (300, 0), {"sets": (4, 0)}, (None, None)),
        ({"sets_running": 2}, MISS, (300, 0), {"running": (1, 0)}, (1, "sets")),
        ({"sets": 2, "deals": 2}, MISS, (300, 0), {"sets": (1, 0)}, (1, "sets")),
        ({"deals": 2}, MISS, (300, 0), {}, (0, "deals")),
        ({"deals": 2}, MISS, (-150, 0), {}, (1, "floor")),
        (
            {"sets": 2, "solo": True},
            MISS,
            (400, 0, 100, 5),
            {"sets": (1, 0, 0, 0)},
            (2, "sets"),
        ),
    ],
)
def test_which_ending_comes_first(rules, deal, score, before, ending):
    sheet = scored(rules, *deal, score, **before)
    assert (sheet.winner, sheet.ended_by) == ending


def test_a_made_contract_ends_a_run_of_sets_and_a_broken_nil_is_no_set():
    sheet = scored({}, ("nil", 4, 3, 4), (3, 3, 3, 4), sets=(1, 1), running=(1, 1))
    assert (sheet.sets, sheet.running) == ((1, 2), (0, 2))


def test_judge_carries_sets_and_needs_a_number_for_the_last_deal():
    plays = []
    while (given := judge({}, [4] * 4, " ".join(plays)))["legal"]:
        plays.append(given["legal"][0])
    missed = [sum(given["tricks"][side::2]) < 8 for side in (0, 1)]
    whole = ([4] * 4, " ".join(plays))
    assert "sets" not in given
    given = judge({"sets": 3}, *whole, sets=[1, 1], running=[1, 1])
    assert given["sets"] == [1 + miss for miss in missed]
    assert given["running"] == [2 * miss for miss in missed]
    ahead = {"score": [300, 0]}
    assert judge({"deals": 1}, *whole, **ahead)["winner"] is None
    assert judge({"deals": 1}, *whole, **ahead, deal=1)["winner"] == 0
    for wrong in ({"deal": 0}, {"sets": [1]}, {"running": [-1, 0]}):
        assert judge({"sets": 2}, **wrong)["error"] == "bad_request"


@pytest.mark.parametrize(
    ("pack", "top", "gone"),
    [("jokers-red", "KS AS LJ BJ", "2D 2H"), ("jjsd", "AS 2D 2S LJ BJ", "2C 2H")],
)
def test_the_packs(pack, top, gone):
    deck, top = GAME.rules_from({"pack": pack}).deck, tuple(top.split())
    assert (len(deck.cards), deck.cards[-len(top) :]) == (52, top)
    assert all(deck.beats(high, low) for low, high in itertools.pairwise(top))
    assert not set(gone.split()) & set(deck.cards)


def test_the_club_preset():
    rules = GAME.presets["club"]
    assert scored(rules, (6, 2, 4, 2), (7, 1, 4, 1)).score == (200, -40)
    assert scored(rules, *MADE, (290, 0)).winner == 0
    assert scored(rules, *MISS, (300, 0), sets=(1, 0)).winner == 1


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        (TEAM | {"solo": True}, "rules-solo-team", "needs partners"),
        ({"blind_bid": 6}, "rules-blind-needs-team", "needs team bidding"),
        ({"nil": False, "bidding": "whiz"}, "rules-needs-nil", "need nil"),
        ({"nil": False, "bidding": "mirror"}, "rules-needs-nil", "need nil"),
        ({"nil": False, "bidding": "suicide"}, "rules-needs-nil", "need nil"),
        (TEAM | {"blind_nil": "exchange"}, "rules-needs-nil", "have no nil"),
        (TEAM | {"blind_bid": 5}, "rules-invalid", "blind_bid"),
        ({"sets": 1}, "rules-invalid", "sets"),
        ({"sets_running": 3}, "rules-invalid", "sets_running"),
        ({"ten_worth": 100}, "rules-invalid", "ten_worth"),
        ({"overtricks": False}, "rules-invalid", "overtricks"),
    ],
)
def test_an_impossible_mix_is_refused_with_the_reason(rules, code, words):
    with pytest.raises(Refused, match=code):
        GAME.rules_from(rules)
    given = judge(rules)
    assert given["error"] == "bad_request"
    assert words in given["message"]
