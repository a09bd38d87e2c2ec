"""Claim, against a search of every lie of the unseen cards and every order of play."""

from itertools import combinations
from random import Random

import pytest

from engine.errors import IllegalMove, Refused
from engine.games import GAMES
from engine.shuffle import Shuffle
from engine.spades.players.inference import shown_voids
from engine.table import play
from engine.table.view import table_view
from tests.engine.table.tables import started, until

GAME = GAMES["spades"]


def endgames(rules, seed):
    """Views of the seat on turn, with two or three cards left, in a deal played at random."""
    rng, state = Random(seed), GAME.start(GAME.rules_from(rules), Shuffle(str(seed), "salt"))
    while len(state.deal.done) < 12:
        view = GAME.view(state, seat := state.deal.turn)
        if len(state.deal.done) >= 10:
            yield view
        state = GAME.apply(state, seat, rng.choice(GAME.actions(view)))


def lies(view):
    deal, voids = view.deal, shown_voids(view.deal)
    deck, played = deal.rules.deck, deal.plays
    unseen = set(deck.cards) - {card for _, card in played} - set(view.hand)

    def dealt(seat, left):
        if seat == 4:
            yield ()
            return
        fitting = sorted(card for card in left if deck.suit[card] not in voids[seat])
        size = 13 - sum(who == seat for who, _ in played)
        for hand in [view.hand] if seat == view.seat else combinations(fitting, size):
            yield from ((hand, *rest) for rest in dealt(seat + 1, left - set(hand)))

    return dealt(0, unseen)


def can_lose_a_trick(deal, hands, seat):
    if (turn := deal.turn) is None:
        return False
    for card in deal.legal_cards(hands[turn]):
        after = deal.with_card(card)
        if not after.trick.cards and after.done[-1].taker != seat:
            return True
        left = tuple(tuple(each for each in hand if each != card) for hand in hands)
        if can_lose_a_trick(after, left, seat):
            return True
    return False


@pytest.mark.parametrize("rules", [{}, {"pack": "jjdd"}, {"solo": True, "deuces_high": True}])
def test_claim_is_offered_only_when_no_lie_of_the_cards_loses_a_trick(rules):
    offered = [
        view for seed in range(150) for view in endgames(rules, seed) if GAME.may_claim(view)
    ]
    short = [view for view in offered if len(view.hand) == 2]
    long = [view for view in offered if len(view.hand) == 3]
    assert len(short) >= 15
    assert any(view.deal.trick.cards for view in short)
    for view in short:
        assert not any(can_lose_a_trick(view.deal, hands, view.seat) for hands in lies(view))
    for view in long[:5]:
        some = Random(0).choices(list(lies(view)), k=60)
        assert not any(can_lose_a_trick(view.deal, hands, view.seat) for hands in some)


def test_a_leader_who_cannot_lose_either_of_the_last_two_tricks_is_offered_it():
    views = [view for seed in range(150) for view in endgames({}, seed)]
    for view in (each for each in views if len(each.hand) == 2 and not each.deal.trick.cards):
        sure = not any(can_lose_a_trick(view.deal, hands, view.seat) for hands in lies(view))
        assert GAME.may_claim(view) == sure


def test_one_press_takes_the_rest_as_moves_that_replay():
    def claimant(table):
        return next((s for s in range(4) if table_view(table, s).may_claim), None)

    table = started(people=4)
    with pytest.raises((Refused, IllegalMove), match="no-such-move"):
        play.press(table, 1, table.match.progress.steps[0], "claim", 0)
    table = until(table, lambda t: claimant(t) is not None)
    seat, before = claimant(table), table.match
    after = play.press(table, seat + 1, before.progress.steps[seat], "claim", 0).match
    left = len(before.state.hands[seat])
    assert after.state.deal.tricks[seat] == before.state.deal.tricks[seat] + left
    state = before.state
    for number, move in enumerate((*after.run, after.last), before.last.number + 1):
        assert move.number == number
        state = GAME.apply(state, move.seat, move.text)
    assert state == after.state
