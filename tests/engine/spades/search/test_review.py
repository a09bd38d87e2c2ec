from random import Random

import pytest

from engine.game import SEATS
from engine.spades import players
from engine.spades.hints import reason_for
from engine.spades.moves import LOOK
from engine.spades.view import actions
from tests.engine.spades.search.graded import reviewed
from tests.engine.spades.search.tables import (
    CLASSIC,
    dealt,
    normal,
    on_turn,
    random_deal,
    states_of,
)


def played(seed, player):
    rng = Random(seed)
    return list(states_of(dealt(CLASSIC, rng, (200, 200), (0, 0)), player, rng))


def worst_bid(bid):
    def player(view, rng):
        bidding = view.deal.bidding and view.seat == 0
        return bid if bidding and bid in actions(view) else normal(view, rng)

    return player


def test_a_nil_with_the_ace_of_spades_is_the_costliest_mistake():
    deals = (played(seed, worst_bid("bid:nil")) for seed in range(20))
    states = next(states for states in deals if "AS" in states[0].hands[0])
    first = reviewed(states, 0, Random(0), 0.2)[0]
    assert (first.trick, first.table, first.made) == (None, (), "bid:nil")
    assert first.better.removeprefix("bid:").isdigit()
    assert first.points > 70
    assert first.hand == states[0].hands[0]


def test_a_needless_blind_nil_is_judged_without_the_cards():
    for seed in range(3):
        mistakes = reviewed(played(seed, worst_bid("bid:blind")), 0, Random(0), 0.2)
        assert ("bid:blind", LOOK, "look-first") in [(m.made, m.better, m.reason) for m in mistakes]


def test_mistakes_are_real_decisions_under_any_rules_costliest_first():
    shown = exchanges = 0
    for seed in range(40):
        states, seat = random_deal(seed), seed % 4
        sheet = states[-1].sheets[0]
        mistakes = reviewed(states, seat, Random(seed), 0.05)
        shown, exchanges = shown + len(mistakes), exchanges + bool(sheet.deal.passes)
        assert len(mistakes) <= 3
        assert list(mistakes) == sorted(mistakes, key=lambda mistake: -mistake.weight)
        for mistake in mistakes:
            view = next(
                view
                for view in map(on_turn, states[:-1])
                if view.seat == seat
                and mistake.made in actions(view)
                and mistake.trick == (len(view.deal.done) + 1 if "play" in mistake.made else None)
                and mistake.hand in ((), view.hand)
            )
            assert mistake.better in set(actions(view)) - {mistake.made}
            assert mistake.table == tuple(view.deal.trick.by_seat())
            assert mistake.reason == reason_for(view, mistake.better, mistake.made)
            assert mistake.points > 0 or 0 < mistake.chance <= 1
    assert shown > 20
    assert exchanges


@pytest.mark.parametrize("score", [(-150, 490), (490, -150)])
def test_once_the_odds_are_settled_a_mistake_is_priced_in_points(score):
    rules = CLASSIC.model_copy(update={"floor": None, "deals": 1})
    starts = (dealt(rules, Random(seed), score, (0, 0)) for seed in range(20))
    start = next(state for state in starts if "AS" in state.hands[0])
    states = list(states_of(start, worst_bid("bid:nil"), Random(0)))
    first = reviewed(states, 0, Random(0), 0.2)[0]
    assert first.made == "bid:nil"
    assert first.chance < 0.02
    assert 70 < first.points < 220


def test_always_playing_the_highest_card_is_faulted_however_lost_the_match():
    def highest(view, rng):
        if view.seat or view.deal.bidding:
            return normal(view, rng)
        return max(actions(view), key=lambda move: CLASSIC.deck.rank[move[5:]])

    starts = [dealt(CLASSIC, Random(seed), (100, 470), (0, 0)) for seed in range(6)]
    deals = [list(states_of(start, highest, Random(0))) for start in starts]
    assert sum(bool(reviewed(states, 0, Random(0), 0.3)) for states in deals) >= 3


def test_a_bid_is_judged_alike_however_the_cards_then_fell():
    deals = (played(seed, worst_bid("bid:9")) for seed in range(20))
    first = next(states for states in deals if states[-1].deal.bids[0] == 9)
    bids_made = next(state for state in first if not state.deal.bidding)
    _, *others = bids_made.hands
    moved = bids_made._replace(hands=(bids_made.hands[0], *others[1:], others[0]))
    second = [*first[: first.index(bids_made) + 1], *states_of(moved, normal, Random(0))]
    verdicts = [reviewed(states, 0, Random(0), 0.1)[0] for states in (first, second)]
    assert verdicts[0].made == "bid:9"
    assert verdicts[0] == verdicts[1]


def test_the_experts_own_play_is_seldom_faulted():
    def expert(view, rng):
        return players.choose(view, "expert", rng, 0.5)

    deals = [played(seed, expert) for seed in range(3)]
    assert sum(len(reviewed(s, seat, Random(9), 0.5)) for s in deals for seat in SEATS) <= 2
