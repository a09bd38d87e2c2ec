from random import Random
from statistics import median
from typing import get_args

import pytest

from engine.errors import Refused
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.grade import price
from engine.spades.hints import Reason, hint, likeliest_tricks, reason_for
from engine.spades.rules import SpadesRules
from engine.spades.view import View, actions, view_of
from tests.engine.spades.search.tables import (
    CLASSIC,
    at_random,
    dealt,
    on_turn,
    person,
    random_deal,
    states_of,
)

MIDDLING = "3C 7C AC 4D 8D KD 5H 9H QH 4S 8S QS AS"
WEAK = "2C 3C 5C 8C 2D 4D 6D 3H 4H 6H 9H 2S 4S"
MADE = "AH 2H 3H 4H KH 6H 7H 8H"
TWO_CLUBS_OUT = "AC 4C 5C 6C KC 7C 2H JC"


def view(hand, bids=(), plays="", score=(0, 0), rules=CLASSIC):
    """Seat 0 bids and leads first, and the view is of the seat on turn."""
    deal = Deal.begin(rules, 3, score, (0,) * len(score))
    for seat, bid in enumerate(bids):
        deal = deal.with_bid(seat, bid, looked=False)
    for card in plays.split():
        deal = deal.with_card(card)
    return View(deal.turn, hand and rules.deck.in_order(hand.split()), deal)


CLUB = SpadesRules(bidding="team", blind_bid=6, misdeal=True, deals=1)
CLUB_CASES = [
    (view(None, score=(0, 100), rules=CLUB), "bid:blind", "blind-bid"),
    (view(WEAK, rules=CLUB), "redeal", "misdeal"),
    (view(MIDDLING, (3, 3, 2), rules=SpadesRules(deals=1)), "bid:3", "bid-to-win"),
]


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        *CLUB_CASES,
        (view(None), "look", "look-first"),
        (view(None), "bid:blind", "blind-nil"),
        (view(MIDDLING, rules=SpadesRules(bidding="mirror")), "bid:4", "only-move"),
        (view(WEAK), "bid:nil", "bid-nil"),
        (view(MIDDLING.replace("AS", "2S")), "bid:nil", "nil-gamble"),
        (view(MIDDLING), "bid:4", "bid-tricks"),
        (view(MIDDLING), "bid:2", "bid-safe"),
        (view(MIDDLING), "bid:7", "bid-bold"),
        (view(MIDDLING, (3, 3, 2), score=(300, 440)), "bid:3", "bid-to-win"),
        (view(MIDDLING, (3, 3, 2), score=(490, 440)), "bid:4", "bid-tricks"),
        (
            view(MIDDLING, (1, 6, 1), score=(0, 310), rules=SpadesRules(ten_for_two_hundred=True)),
            "bid:4",
            "bid-to-win",
        ),
        (view(WEAK, (4, "nil", 4, 4), "TC"), "play:8C", "shed-danger"),
        (view("8C QC 2D", (4, "nil", 4, 4), "TC"), "play:8C", "keep-nil"),
        (view("2D 3D 4H KH", (4, "nil", 4, 4), "TC"), "play:KH", "shed-danger"),
        (view(MIDDLING, ("nil", 3, 4, 3), "6C 2C"), "play:7C", "cover-nil"),
        (view(MIDDLING, (4, 3, "nil", 3)), "play:AC", "shelter-nil"),
        (view(MIDDLING, ("nil", 3, 4, 3), "2C KC"), "play:3C", "save-cover"),
        (view(MIDDLING, (3, 3, "nil", 4), "2C 4C 6C"), "play:3C", "break-nil"),
        (view(MIDDLING, (3, 3, 3, 4), "2C KC 6C"), "play:3C", "partner-has-it"),
        (view(MIDDLING, (3, 3, 3, 4), "2C 4C KC"), "play:AC", "make-contract"),
        (view(MIDDLING, (3, 3, 3, 4), "AH"), "play:5H", "cannot-win"),
        (view(MIDDLING, (3, 3, 3, 4)), "play:4D", "lead-low"),
        (view(MIDDLING, (3, 3, 3, 4)), "play:8D", "close"),
        (view("KD QD 4D 7C 3C 5H 2H", (3, 3, 3, 4)), "play:QD", "build-suit"),
        (view(MIDDLING, (3, 3, 3, 4), "KC 2C 2H 4C"), "play:3C", "lead-for-ruff"),
        (view(MIDDLING, (3, 3, 3, 4), "2H 3H 4H 6H"), "play:AC", "cash-winner"),
        (view(MIDDLING, (3, 3, 3, 4), "KC 2H 2C 4C"), "play:AC", "lead-top"),
        (view("QC TC 8C 3C 4D 8D", (3, 3, 3, 4), TWO_CLUBS_OUT), "play:8C", "lead-for-ruff"),
        (view(MIDDLING, (1, 5, 1, 5), f"{MADE} 2C 4C"), "play:AC", "win-surely"),
        (view(MIDDLING, (1, 5, 1, 5), f"{MADE} 2C KC"), "play:AC", "set-opponents"),
        (view("3C AC 4D", (1, 5, 1, 5), f"{MADE} 2C KC"), "play:3C", "duck-bags"),
        (
            view(MIDDLING, (3, 3, 3, 4), "2C KC 6C", (0, 0, 0, 0), SpadesRules(solo=True)),
            "play:3C",
            "play-low",
        ),
    ],
)
def test_the_reason_fits_the_move(position, move, reason):
    assert move in actions(position)
    assert reason_for(position, move) == reason


@pytest.mark.parametrize(
    ("position", "move", "made", "reason"),
    [
        # Shedding a high card is not staying low.
        (view("KS 4S 2D", (4, "nil", 4, 4), "AS"), "KS", "4S", "shed-danger"),
        # Nothing is built by a suit's only card.
        (view("6C 9D 8D 3D", (1, 1, 1, 1)), "6C", "9D", "best-odds"),
        # The ace is not needed where the two also wins.
        (view("AS 2S 4D", (1, 1, 1, 1), "2C 4C KC"), "AS", "2S", "best-odds"),
        (view("AS 2S 4D", (1, 1, 1, 1), "2C 4C KC"), "AS", "4D", "best-odds"),
        (view("AS 2S 4D", (1, 1, 1, 1), "2C 4C KC"), "2S", "AS", "win-cheaply"),
        (view("AS 2S 4D", (1, 1, 1, 1), "2C KC"), "AS", "2S", "best-odds"),
        # The king covers a nil better than the jack does.
        (view("KH 2H JD 3D", (2, 1, "nil", 3)), "JD", "KH", "best-odds"),
        (view("KH 2H JD 3D", (2, 1, "nil", 3)), "KH", "JD", "shelter-nil"),
        (view("KC 9C 2D", (3, 3, 3, "nil"), "2C 4C 5C"), "KC", "9C", "nil-lost"),
    ],
)
def test_a_review_sets_the_better_card_against_the_one_played(position, move, made, reason):
    assert reason_for(position, f"play:{move}", f"play:{made}") == reason


def test_an_only_card_is_said_to_be_forced():
    assert reason_for(view("6C 9D AS", (3, 3, 3, 4), "KC"), "play:6C") == "only-move"


def test_a_hint_is_the_experts_move_wherever_that_has_a_reason():
    for seed in range(8):
        for state in random_deal(seed, person)[:-1:3]:
            position = on_turn(state)
            move = players.choose(position, "expert", Random(seed), 0.01)
            hinted, reason = hint(position, Random(seed), 0.01)
            assert reason.replace("best-odds", "close") == reason_for(position, hinted)
            assert hinted == move or reason_for(position, move) == "close"


def test_an_obvious_card_is_advised_only_if_it_measures_close():
    gaps = {"obvious": [], "best-odds": []}
    for seed in range(6):
        for state in list(states_of(dealt(CLASSIC, Random(seed)), person, Random(seed)))[12:-8]:
            position = on_turn(state)
            move, reason = hint(position, Random(seed), 0.3)
            best = players.choose(position, "expert", Random(seed), 0.3)
            usual = players.choose(position, "normal", Random(0))
            if move != best:
                gaps["obvious"].append(price(position, move, best, Random(1), 0.3).cost)
            elif reason == "best-odds" and usual != move:
                gaps[reason].append(price(position, usual, best, Random(1), 0.3).cost)
    assert median(gaps["obvious"]) < 2 < median(gaps["best-odds"])


def test_under_a_king_the_hint_is_the_lowest_card_and_its_rule(monkeypatch):
    position = view("TH 5H 3H 2C 6C 9C AC 4D 8D JD 3S 7S KS", (3, 3, 3, 4), "KH")
    monkeypatch.setattr(players, "choose", lambda *_: "play:TH")
    assert hint(position, Random(0)) == ("play:3H", "cannot-win")


def test_every_move_has_a_reason_that_the_rules_allow_and_every_reason_is_used():
    seen = set()
    for seed in range(60):
        for state in random_deal(seed, person if seed % 2 else at_random)[:-1]:
            position, rules = on_turn(state), state.deal.rules
            reasons = {reason_for(position, move) for move in actions(position)}
            if rules.solo:
                assert not reasons & {"cover-nil", "save-cover", "partner-has-it", "lead-for-ruff"}
            if not rules.bag_penalty:
                assert "duck-bags" not in reasons
            seen |= reasons
    seen |= {reason_for(position, move) for position, move, _ in CLUB_CASES}
    # These need a second move to be set against, or a deal that bids itself.
    assert seen | {"nil-lost", "best-odds", "every-trick"} == set(get_args(Reason))


def test_a_seat_with_no_move_gets_no_hint():
    state = random_deal(0)[20]
    for seat in (None, (state.deal.turn + 1) % 4):
        with pytest.raises(Refused):
            hint(view_of(state, seat), Random(0))


@pytest.mark.parametrize(
    ("move", "cards"),
    [("bid:2", "AS AH"), ("bid:3", "AS AH KH"), ("bid:6", "AS AH KH"), ("bid:nil", "")],
)
def test_a_bid_names_its_likeliest_tricks_and_no_more(move, cards):
    position = view("AS 2S 3S AH KH 4H 2D 3D 4D 2C 3C 4C 5C")
    assert likeliest_tricks(position, move) == tuple(cards.split())


def test_a_bid_never_names_a_card_and_skips_a_higher_one_of_its_suit():
    position = view("JS TS 8S AH 2H 3H 4H 5H 2D 3D 4D 5D 6D")
    assert set(likeliest_tricks(position, "bid:2")) == {"JS", "AH"}


def test_a_hand_that_is_worth_less_than_its_bid_lists_fewer_tricks():
    position = view("5C 8C 9C 8D 9D 3H 4H KH 2S 7S 8S QS AS", rules=SpadesRules(bidding="suicide"))
    assert reason_for(position, "bid:4") == "bid-least"
    assert len(likeliest_tricks(position, "bid:4")) == 3


def test_a_bid_that_is_far_better_than_nil_is_not_called_close():
    position = view("6C 9C TC JC 2D 8D 9D AD 5H 8H KH AH 8S", rules=SpadesRules(bidding="whiz"))
    assert reason_for(position, "bid:1") == "close"
    assert hint(position, Random(0)) == ("bid:1", "best-odds")


@pytest.mark.parametrize(("bags", "warned"), [(0, False), (9, True)])
def test_in_the_last_deal_only_bags_that_can_reach_the_limit_matter(bags, warned):
    position = view("3C AC 4D", (1, 5, 4, 3), f"{MADE} 2C KC", rules=SpadesRules(deals=1))
    deal = position.deal._replace(tricks=(0, 0, 5, 0), done=position.deal.done * 5, bags=(bags, 0))
    assert (reason_for(position._replace(deal=deal), "play:3C") == "duck-bags") == warned


def test_nobody_is_said_to_trump_who_has_played_all_the_spades_that_they_bid():
    for bidding, reason in (("free", "avoid-ruff"), ("mirror", "best-odds")):
        position = view("KH 5H 4D 8D 9D", (3, 1, 4, 5), "2H 2S 3H 4H 2C 3C 4C AC")
        deal = position.deal._replace(rules=SpadesRules(bidding=bidding))
        assert reason_for(position._replace(deal=deal), "play:4D", "play:5H") == reason
