"""A worked example of each Spades house rule, most of them through the referee."""

from itertools import chain, combinations

import pytest

from engine.cards import PACK
from engine.errors import Refused
from engine.protocol import answer
from engine.shuffle import Shuffle
from engine.spades.deal import Deal
from engine.spades.game import Spades
from engine.spades.scoring import score_deal
from tests.engine.spades.mixes import CLUB_CHOICES

GAME = Spades()
NUMBERS = list(range(1, 14))
NILS = ["nil", "blind nil"]
# Seats 0 to 3 hold 5, 0, 3 and 5 spades.
DEALT = (
    "AS KS QS JS 2S AH KH QH AD KD 2D AC KC",
    "JH TH 9H 8H 2H QD JD TD 9D QC JC TC 2C",
    "TS 9S 8S 7H 6H 5H 8D 7D 6D 9C 8C 7C 6C",
    "7S 6S 5S 4S 3S 4H 3H 5D 4D 3D 5C 4C 3C",
)
HANDS = [hand.split() for hand in DEALT]
# Seat 1 has the jokers in place of the two deuces that leave.
WITH_JOKERS = [[{"2H": "BJ", "2C": "LJ"}.get(card, card) for card in hand] for hand in HANDS]


def judge(rules, bids=(), plays="", hands=HANDS, **more):
    request = {"op": "judge", "game": "spades", "dealer": 3, "hands": hands, "rules": rules}
    return answer(request | {"bids": [*bids, *[None] * 4][:4], "plays": plays.split()} | more)


def scored(rules, bids, tricks, score=None, bags=None, number=1):
    rules = GAME.rules_from(rules)
    zeros = (0,) * len(set(rules.sides))
    deal = Deal.begin(rules, 3, score or zeros, bags or zeros)
    return score_deal(deal._replace(bids=bids, tricks=tricks), number)


def test_the_target_and_the_floor_move():
    deal = (4, 5, 4, 4), (4, 2, 4, 3)
    assert scored({}, *deal, (20, -10)).winner is None
    assert scored({"target": 100}, *deal, (20, -10)).winner == 0
    assert scored({"floor": -100}, *deal, (20, -10)).winner == 0
    assert scored({}, *deal, (20, -900)).winner == 0
    assert scored({"floor": None}, *deal, (20, -900)).winner is None


@pytest.mark.parametrize("floor", [None, -1001])
def test_with_no_floor_in_reach_the_best_score_wins_from_the_fiftieth_deal(floor):
    deal = {"floor": floor}, (4, 5, 4, 4), (4, 2, 4, 3)
    assert scored(*deal, number=49).winner is None
    assert scored(*deal, number=50).winner == 0
    assert scored(*deal, (0, 170), number=50).winner is None
    assert scored({}, *deal[1:], number=50).winner is None


def test_a_match_that_nobody_tries_to_win_ends_with_the_floor_off():
    state = GAME.start(GAME.rules_from({"floor": None, "blind_nil": "off"}), Shuffle("a", "b"))
    while (progress := GAME.progress(state)).winner is None:
        if progress.automatic:
            state = GAME.apply(state, *progress.automatic[:2])
        else:
            seat = progress.waiting[0]
            state = GAME.apply(state, seat, GAME.actions(GAME.view(state, seat))[-1])
    assert progress.deal == 50
    assert max(progress.score) < 0


@pytest.mark.parametrize(
    ("bags", "carried", "points", "left"),
    [
        ("ten", 3, 53, 6),
        ("ten", 8, -47, 1),
        ("five", 1, 53, 4),
        ("five", 3, 3, 1),
        ("five", 8, -47, 1),
        ("off", 8, 53, 0),
    ],
)
def test_bags(bags, carried, points, left):
    sheet = scored({"bags": bags}, (3, 2, 2, 3), (4, 2, 4, 3), bags=(carried, 0))
    assert (sheet.score[0], sheet.bags[0]) == (points, left)


@pytest.mark.parametrize(
    ("bids", "tricks", "points"),
    [
        ((6, 1, 4, 1), (6, 1, 5, 1), 201),
        ((6, 1, 6, 1), (6, 1, 6, 0), 200),
        ((6, 1, 4, 1), (6, 2, 3, 2), -100),
        ((5, 1, 4, 1), (6, 1, 4, 2), 91),
    ],
)
def test_ten_for_two_hundred(bids, tricks, points):
    assert scored({"ten_for_two_hundred": True}, bids, tricks).score[0] == points


@pytest.mark.parametrize(
    ("rules", "bids", "legal"),
    [
        ({}, [], NILS + NUMBERS),
        ({"blind_nil": "off"}, [], ["nil", *NUMBERS]),
        ({"minimum_contract": True}, [], NILS + NUMBERS),
        ({"minimum_contract": True}, [1, 3], list(range(3, 13))),
        ({"minimum_contract": True}, ["nil", 3], list(range(4, 14))),
        ({"minimum_contract": True}, [4, 3], NILS + NUMBERS[:9]),
        ({"bidding": "mirror"}, [], [5]),
        ({"bidding": "mirror"}, [5], ["nil"]),
        ({"bidding": "whiz"}, [], [*NILS, 5]),
        ({"bidding": "whiz"}, [5], NILS),
        ({"bidding": "suicide"}, [], NILS + NUMBERS[3:]),
        ({"bidding": "suicide"}, [4, "nil"], NILS),
        ({"bidding": "suicide"}, [4, "blind nil", "nil"], NUMBERS[3:]),
        ({"solo": True}, [13, 13], NILS + NUMBERS),
    ],
)
def test_exactly_these_bids_are_open(rules, bids, legal):
    assert judge(rules, bids)["legal"] == legal
    for bid in (*NILS, 0, *NUMBERS, 14):
        assert judge(rules, [*bids, bid]).get("error") == (None if bid in legal else "illegal_move")


def test_a_refused_bid_names_the_rule():
    assert "in Mirror the bid is" in judge({"bidding": "mirror"}, [4])["message"]
    assert "add up to" in judge({"minimum_contract": True}, [1, 1, 1])["message"]


def test_jokers_and_the_two_of_diamonds_count_as_spades_in_mirror():
    rules = {"bidding": "mirror", "pack": "jjdd"}
    assert judge(rules, hands=WITH_JOKERS)["legal"] == [6]
    assert judge(rules, [6], hands=WITH_JOKERS)["legal"] == [2]


def test_a_mirror_contract_stops_at_thirteen():
    sheet = scored({"bidding": "mirror", "pack": "jokers"}, (8, 1, 6, "nil"), (7, 0, 6, 0))
    assert sheet.score[0] == 130


@pytest.mark.parametrize("rules", [{"bidding": "mirror"}, {"blind_nil": "off"}])
def test_with_no_blind_nil_the_cards_are_dealt_face_up_and_the_bid_is_still_pressed(rules):
    state = GAME.start(GAME.rules_from(rules), Shuffle("a", "b"))
    assert all(len(GAME.view(state, seat).hand) == 13 for seat in range(4))
    assert GAME.progress(state).automatic is None


def test_solo_has_four_scores_and_half_price_nils():
    sheet = scored({"solo": True}, (7, "nil", "blind nil", 6), (8, 0, 1, 4), bags=(9, 0, 0, 0))
    assert sheet.score == (71 - 100, 50, -100 + 1, -60)
    assert sheet.bags == (0, 0, 1, 0)
    assert judge({"solo": True})["score"] == [0, 0, 0, 0]
    assert "4 numbers" in judge({"solo": True}, score=[0, 0])["message"]


@pytest.mark.parametrize(
    ("before", "winner"),
    [
        ((0, 0, 470, 0), 2),
        ((0, 10, 0, -160), 1),
        ((470, 0, 470, 0), None),
        ((0, 0, 0, -160), None),
    ],
)
def test_solo_ends_at_either_limit_when_one_player_leads(before, winner):
    assert scored({"solo": True}, (3, 3, 3, 5), (3, 3, 3, 4), before).winner == winner


@pytest.mark.parametrize(
    ("rules", "top", "size"),
    [
        ({}, "AS KS", 13),
        ({"deuces_high": True}, "2S AS", 13),
        ({"pack": "jokers"}, "BJ LJ AS", 15),
        ({"pack": "jokers", "deuces_high": True}, "BJ LJ 2S AS", 15),
        ({"pack": "jjdd"}, "BJ LJ 2D 2S AS", 16),
        ({"pack": "jjdd", "deuces_high": True}, "BJ LJ 2D 2S AS", 16),
    ],
)
def test_the_order_of_the_top_spades(rules, top, size):
    deck = GAME.rules_from(rules).deck
    assert list(deck.cards[::-1][: len(top.split())]) == top.split()
    for higher, lower in combinations(top.split(), 2):
        assert deck.beats(higher, lower)
        assert not deck.beats(lower, higher)
    assert deck.trumps_in(deck.cards) == size
    assert set(PACK) - set(deck.cards) == ({"2C", "2H"} if size > 13 else set())


def test_a_joker_follows_spades_and_takes_the_ace():
    rules, bids = {"pack": "jokers"}, [3, 3, 3, 3]
    spades_broken = "AH 8H 5H 3H KH 9H 6H 4H QH TH 7H 3S"
    assert judge(rules, bids, f"{spades_broken} 4S AS", WITH_JOKERS)["legal"] == ["LJ", "BJ"]
    assert judge(rules, bids, f"{spades_broken} 4S AS lj 8S", WITH_JOKERS)["turn"] == 1


def test_the_two_of_diamonds_is_a_spade_only_in_jjdd():
    bids = [3, 3, 3, 3]
    assert "2D" in judge({"pack": "jokers"}, bids, hands=WITH_JOKERS)["legal"]
    assert "2D" not in judge({"pack": "jjdd"}, bids, hands=WITH_JOKERS)["legal"]
    assert judge({"pack": "jjdd"}, bids, "QD 6D 3D", WITH_JOKERS, dealer=0)["legal"] == ["KD", "AD"]


def test_a_card_outside_the_pack_is_unknown():
    for given in (judge({}, hands=WITH_JOKERS), judge({"pack": "jokers"}), judge({}, plays="BJ")):
        assert given["error"] == "bad_request"
        assert "is not a card here" in given["message"]


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        ({"solo": True, "bidding": "suicide"}, "rules-solo-suicide", "Suicide needs partners"),
        ({"solo": True, "minimum_contract": True}, "rules-solo-minimum", "needs partners"),
        ({"solo": True, "blind_nil": "exchange"}, "rules-solo-exchange", "no partner"),
        ({"bidding": "mirror", "minimum_contract": True}, "rules-forced-minimum", "spades held"),
        ({"bidding": "whiz", "minimum_contract": True}, "rules-forced-minimum", "spades held"),
        ({"bidding": "mirror", "blind_nil": "exchange"}, "rules-mirror-exchange", "no blind nil"),
        ({"target": 99}, "rules-invalid", "100"),
        ({"solo": 1}, "rules-invalid", "boolean"),
        ({"pack": "tarot"}, "rules-invalid", "jjdd"),
        ({"redeal": True}, "rules-invalid", "not a key"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_reason(rules, code, words):
    with pytest.raises(Refused, match=code):
        GAME.rules_from(rules)
    given = judge(rules)
    assert given["error"] == "bad_request"
    assert words in given["message"]


def test_switches_replace_the_ones_that_were_on_and_keep_the_rest():
    rules = GAME.rules_from({"target": 300, "floor": -150, "bidding": "whiz", "solo": True})
    assert GAME.switches_of(rules) == ("whiz", "solo")
    changed = GAME.with_switches(rules, ["bags-five", "mirror"])
    assert changed == GAME.rules_from(
        {"target": 300, "floor": -150, "bidding": "mirror", "bags": "five"}
    )


def test_every_switch_is_read_back_and_they_fit_one_menu():
    classic = GAME.rules_type()
    assert GAME.switches_of(classic) == ()
    assert len(GAME.house_rules) <= 25
    for name in GAME.house_rules:
        assert GAME.switches_of(GAME.with_switches(classic, [name])) == (name,)
    switched = set(chain(*GAME.house_rules.values()))
    assert switched == set(GAME.rules_type.model_fields) - {"target", *CLUB_CHOICES}


@pytest.mark.parametrize(
    ("names", "code", "details"),
    [
        (["mirror", "whiz"], "rules-two-of-a-kind", {"first": "mirror", "second": "whiz"}),
        (["solo", "suicide"], "rules-solo-suicide", {}),
        (["redeal"], "rules-invalid", {"key": "redeal"}),
    ],
)
def test_switches_that_clash_are_refused(names, code, details):
    with pytest.raises(Refused) as refusal:
        GAME.with_switches(GAME.rules_type(), names)
    assert (refusal.value.code, refusal.value.details) == (code, details)


def move(rules, seat, bids, plays="", **more):
    hand = [card for card in HANDS[seat] if card not in plays.split()]
    request = {"op": "move", "game": "spades", "dealer": 3, "level": "normal", "rules": rules}
    position = {"seat": seat, "hand": hand, "bids": [*bids, *[None] * 4][:4]}
    return answer(request | position | {"plays": plays.split()} | more)


@pytest.mark.parametrize(
    ("bidding", "bids", "possible"),
    [
        ("mirror", [5, "nil", 3, 5], True),
        ("mirror", [4, 1, 3, 5], False),
        ("mirror", [5, 1, 3, 5], False),
        ("mirror", [5, "nil", 2, 5], False),
        ("whiz", [5, "nil", 2, 5], True),
        ("whiz", [5, "nil", 4, 5], False),
    ],
)
def test_a_move_request_must_count_its_spades(bidding, bids, possible):
    given = move({"bidding": bidding}, 0, bids)
    assert given.get("error") == (None if possible else "illegal_move")


EXCHANGE = {"blind_nil": "exchange"}
BLIND = ["blind nil", 4, 4, 4]
BEHIND = {"score": [0, 100]}


def test_the_exchange_needs_a_deficit_of_a_hundred_and_is_for_one_partner():
    assert "blind nil" not in judge(EXCHANGE, score=[1, 100])["legal"]
    assert "blind nil" in judge(EXCHANGE, **BEHIND)["legal"]
    assert "blind nil" not in judge(EXCHANGE, [3], **BEHIND)["legal"]
    assert "blind nil" not in judge(EXCHANGE, BLIND[:2], **BEHIND)["legal"]


def test_the_bidder_passes_two_and_then_the_partner_passes_two():
    passes = ["AS", "KS", "6C", "KS"]
    steps = [judge(EXCHANGE, BLIND, passes=passes[:count], **BEHIND) for count in range(5)]
    assert [step["turn"] for step in steps] == [0, 0, 2, 2, 0]
    assert [len(step["legal"]) for step in steps[:4]] == [13, 12, 15, 14]
    assert [step.get("passing") for step in steps] == [True] * 4 + [None]
    assert "6C" in steps[4]["legal"]


@pytest.mark.parametrize(
    "position",
    [
        {"bids": BLIND, "passes": ["6C"]},
        {"bids": BLIND, "passes": ["AS", "AS"]},
        {"bids": BLIND, "passes": ["AS", "KS"], "plays": "6C"},
        {"bids": BLIND[:3], "passes": ["AS"]},
        {"bids": ["nil", 4, 4, 4], "passes": ["AS"]},
    ],
)
def test_an_exchange_out_of_order_is_illegal(position):
    assert judge(EXCHANGE, **position, **BEHIND)["error"] == "illegal_move"


def test_only_the_two_partners_see_what_was_passed():
    rules = GAME.rules_from(EXCHANGE)
    state = GAME.start(rules, Shuffle("a", "b"))._replace(
        deal=Deal.begin(rules, 3, (0, 100), (0, 0)),
        hands=tuple(map(rules.deck.in_order, HANDS)),
        looked=frozenset(),
    )
    moves = "bid:blind bid:4 bid:4 bid:4 pass:AS pass:KS pass:6C pass:KS"
    for each in moves.split():
        state = GAME.apply(state, state.deal.turn, each)
    views = [GAME.view(state, seat) for seat in (0, 1, 2, 3, None)]
    passed = ("AS", "KS", "6C", "KS")
    assert [view.passed for view in views] == [passed, (), passed, (), ()]
    assert (views[0].given, views[2].given) == (("AS",), ("KS", "6C"))
    assert set(views[0].hand) == set(HANDS[0]) - {"AS"} | {"6C"}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_passes_its_top_spade_and_gets_a_low_card_back(level):
    assert move(EXCHANGE, 0, BLIND, level=level, **BEHIND)["move"] == "AS"
    partner = {"hand": [*HANDS[2], "AS", "KS"], "passes": ["AS", "KS"], "level": level}
    assert move(EXCHANGE, 2, BLIND, **partner, **BEHIND)["move"] == "5H"


def test_a_move_request_holds_the_passes_only_for_the_partners_and_only_if_they_fit():
    assert "move" in move(EXCHANGE, 1, BLIND, "AH", **BEHIND)
    assert move(EXCHANGE, 1, BLIND, "AH", passes=["AS"], **BEHIND)["error"] == "bad_request"
    never_came = {"hand": [*HANDS[2], "AS", "KS"], "passes": ["AS", "QS"]}
    assert move(EXCHANGE, 2, BLIND, **never_came, **BEHIND)["error"] == "illegal_move"


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("seat", "bids", "nil"), [(0, [], False), (3, [4, 4, "nil"], True)])
def test_in_suicide_the_strong_hand_bids_and_its_partner_goes_nil(level, seat, bids, nil):
    assert (move({"bidding": "suicide"}, seat, bids, level=level)["move"] == "nil") == nil
