"""Random mixes of every rule, played to an end: referee, search, protocol and record agree."""

from random import Random

import numpy as np
import pytest
from numba import njit

from engine.game import LEVELS, SEATS, TIME_UP
from engine.games import GAMES
from engine.protocol import answer
from engine.record.read import read_record
from engine.record.tell import tell
from engine.record.write import write_record
from engine.spades.moves import BLIND, LOOK, REDEAL
from engine.spades.players.inference import shown_voids
from engine.spades.players.search.encoding import encode, numbering
from engine.spades.players.search.masks import LANE
from engine.spades.players.search.outcome import GOES_ON, standings_after, winner_of
from engine.spades.players.search.position import begin, legal_cards, play
from engine.spades.players.search.records import NO_LIMIT, POSITION, PROBLEM
from engine.spades.rules import SpadesRules
from engine.spades.view import View, bids_and_cards
from engine.table.play import make_move
from tests.engine.played import begun
from tests.engine.spades.mixes import CHOICES, random_mix
from tests.engine.spades.search.test_compiled_rules import last_guess

GAME = GAMES["spades"]


def match_of(seed):
    """The ended table, its moves, and the state before each and after the last."""
    rng = Random(seed)
    table = begun("spades", seed=seed, **random_mix(rng).model_dump())
    log, states, time_at = [], [table.match.state], rng.randrange(900)
    while table.ending is None:
        state, progress = table.match.state, table.match.progress
        may_ask = [seat for seat in SEATS if GAME.view(state, seat).may_redeal]
        if len(log) == time_at:
            seat, move = None, TIME_UP
        elif may_ask and rng.random() < 0.3:
            seat, move = may_ask[0], REDEAL
        elif progress.automatic:
            seat, move, _ = progress.automatic
        else:
            view = GAME.view(state, seat := progress.waiting[0])
            if view.blind_bid:
                move = rng.choice((BLIND, BLIND, LOOK))
            elif rng.random() < (0.3 if view.hand is None else 0.1):
                move = rng.choice(GAME.actions(view))
            else:
                move = GAME.choose(view, "normal" if view.deal.bidding else "easy", rng)
        table = make_move(table, seat, move, "computer", 0)
        log.append(table.match.last)
        states.append(table.match.state)
    return table, log, states


@pytest.fixture(scope="module")
def matches():
    return [match_of(seed) for seed in range(90)]


def deals_of(matches):
    """Each deal's scoresheet, its hands as dealt, and the state before each of its cards."""
    for _, log, states in matches:
        before = [s for s, move in zip(states, log, strict=False) if move.text.startswith("play:")]
        for index, sheet in enumerate(states[-1].sheets):
            last = before[52 * index + 51]
            number = -last.number if last.deal.redealt_by is not None else last.number
            dealt = last.shuffle.hands(number, last.deal.rules.deck.cards)
            yield sheet, dealt, before[52 * index : 52 * index + 52]


def decisions_of(matches, every):
    for seed, (_, log, states) in enumerate(matches):
        for state, move in zip(states, log, strict=False):
            early = state.deal.cards_played < 5 and state.number < 3
            if move.seat is not None and move.seat == state.deal.turn:
                luck = Random(f"{seed} {move.number}").randrange(every)
                if luck < (4 if early else 1):
                    yield state, GAME.view(state, move.seat)


def test_the_matches_meet_every_rule_move_and_ending(matches):
    assert CHOICES.keys() == SpadesRules.model_fields.keys()
    for key, values in CHOICES.items():
        assert {getattr(table.rules, key) for table, _, _ in matches} == set(values), key
    deals = [sheet.deal for sheet, _, _ in deals_of(matches)]
    assert any(deal.blind_bidder is not None for deal in deals)
    assert any(deal.redealt_by is not None for deal in deals)
    assert any(deal.passes for deal in deals)
    endings = {table.match.progress.ended_by for table, _, _ in matches}
    assert endings >= {"target", "floor", "deals", "time", "sets"}


def test_a_record_replays_to_the_same_end(matches):
    for table, log, states in matches:
        record = read_record(write_record(table, log, "2026-01-31").encode())
        assert record.state._replace(shuffle=None) == states[-1]._replace(shuffle=None)
        first = {table.rules.sides[seat] for seat in SEATS if record.places[seat] == 1}
        assert first == {table.match.progress.winner}
        assert "\n".join(tell(record)).count("Score:") == len(states[-1].sheets)


@njit(_nrt=False)
def replay(problems, positions, steps, totals):
    problem, position = problems[0], positions[0]
    begin(position, problem)
    for index in range(problem.played):
        steps[index, 0] = position.turn
        steps[index, 1] = legal_cards(position, position.hands[position.turn])
        steps[index, 2] = position.voids
        play(position, problem.plays[index])
    standings = standings_after(position, problem)
    for side in range(problem.sides):
        for place in range(4):
            totals[side, place] = standings[side][place]
    return winner_of(position, problem, standings)


def searched(sheet):
    positions = np.zeros(1, POSITION)
    positions["hands"] = [numbering(sheet.deal.rules.deck).mask(hand) for hand in sheet.hands]
    problems = np.array([encode(View(0, None, sheet.deal, sheet.number), ())], PROBLEM)
    steps, totals = np.zeros((52, 3), np.int64), np.zeros((len(sheet.sides), 4), np.int64)
    winner = replay(problems, positions, steps, totals)
    return steps, totals, None if winner == GOES_ON else winner


def test_the_search_plays_scores_and_ends_as_the_referee_does(matches):
    for sheet, _, before in deals_of(matches):
        steps, totals, winner = searched(sheet)
        rules = sheet.deal.rules
        cards = numbering(rules.deck)
        lane = {rules.deck.suit[card]: number // LANE for card, number in cards.number.items()}
        for state, (turn, legal, voids) in zip(before, steps, strict=True):
            assert turn == state.deal.turn
            assert legal == cards.mask(state.deal.legal_cards(state.hands[turn]))
            shown = enumerate(shown_voids(state.deal))
            assert voids == sum(1 << 4 * lane[s] + seat for seat, suits in shown for s in suits)
        assert tuple(totals[:, 0] + sheet.deal.score[0]) == sheet.score
        assert tuple(totals[:, 1]) == sheet.bags
        limits = ((2, rules.sets, sheet.sets), (3, rules.sets_running, sheet.running))
        for column, most, missed in limits:
            for left, count in zip(totals[:, column], missed, strict=True):
                assert max(left, 0) == max(most - count, 0) if most else left > NO_LIMIT // 2
        assert winner == sheet.winner


@pytest.mark.parametrize(("boston", "winner"), [(True, 0), (False, 1)])
def test_the_search_knows_a_boston(boston, winner):
    state = begun("spades", boston=boston, blind_nil="off").match.state
    hands = tuple(state.deal.rules.deck.cards[13 * suit : 13 * suit + 13] for suit in (3, 0, 1, 2))
    state = state._replace(hands=hands, deal=state.deal._replace(score=(0, 600)))
    while (seat := state.deal.turn) is not None:
        move = "bid:1" if state.deal.bidding else f"play:{state.hands[seat][0]}"
        state = GAME.apply(state, seat, move)
    assert searched(state.sheets[0])[2] == state.sheets[0].winner == winner


def test_judge_gives_the_referees_totals(matches):
    for sheet, dealt, before in deals_of(matches):
        deal = sheet.deal
        if deal.time_up:
            continue
        request = GAME.move_request(View(0, None, deal, sheet.number, passed=before[0].passed))
        del request["seat"], request["hand"]
        request |= {"op": "judge", "game": "spades", "rules": deal.rules.model_dump()}
        given = answer(request | {"hands": list(map(list, dealt))})
        assert (given["score"], given["winner"]) == (list(sheet.score), sheet.winner)
        if deal.rules.counts_sets:
            assert (given["sets"], given["running"]) == (list(sheet.sets), list(sheet.running))


def test_every_player_is_legal_and_the_same_through_the_protocol(matches):
    for state, view in decisions_of(matches, 25):
        request = {"op": "move", "game": "spades", "rules": view.deal.rules.model_dump(), "seed": 7}
        request |= GAME.move_request(view)
        for level in LEVELS:
            move = GAME.choose(view, level, Random(7), 0.01)
            assert move in GAME.actions(view)
            if level != "expert" and not view.deal.time_up:
                assert GAME.read_move(view, answer(request | {"level": level})["move"]) == move
        assert GAME.hint(view, Random(7), 0.01).action in GAME.actions(view)
        for move in (GAME.cover(view, Random(7)), GAME.fallback(view)):
            assert move not in (REDEAL, BLIND)
            GAME.apply(state, view.seat, move)


def test_guessed_hands_allow_every_card_that_was_played(matches):
    for seed, (state, view) in enumerate(decisions_of(matches, 25)):
        deal = view.deal
        if deal.bidding or deal.passing or view.may_redeal or LOOK in bids_and_cards(view):
            continue
        hands = last_guess(view, seed)
        for seat, card in deal.plays:
            hands[seat].add(card)
        again = deal._replace(done=(), broken=False)
        again = again._replace(trick=type(deal.trick)((deal.done or [deal.trick])[0].leader))
        for seat, card in deal.plays:
            assert card in again.legal_cards(tuple(hands[seat])), state
            hands[seat].remove(card)
            again = again.with_card(card)
