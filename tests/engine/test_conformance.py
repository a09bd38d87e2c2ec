"""What every game must do, checked over matches of random clicks and computer moves."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from random import Random
from typing import Any, NamedTuple

import pytest

from engine.cards import PACK
from engine.errors import IllegalMove
from engine.game import LEVELS, SEATS, AnyGame
from engine.games import GAMES
from engine.protocol import answer
from engine.shuffle import Shuffle

Log = list[tuple[int | None, str]]
MOST_MOVES = 10_000
EVERY_CARD_ACTION = [f"{verb}:{card}" for verb in ("play", "pick") for card in PACK]
OTHER_ACTIONS = ["", ":", "up:", "split:AS", "play:", "pick:AS:KS", "bid:0", "bid:14", "bid:13"]
OTHER_ACTIONS += ["bid:nil", "look", "up", "down", "undo", "deal", "reveal", "DEAL"]


class Match(NamedTuple):
    game: AnyGame
    shuffle: Shuffle
    states: list[Any]
    """The first, then one after each move."""
    log: Log


@cache
def played(name: str, seed: int) -> Match:
    game, rng, shuffle = GAMES[name], Random(seed), Shuffle(f"conformance-{seed}", "salt")
    states, log = [game.start(game.rules_type(), shuffle)], []
    while (progress := game.progress(states[-1])).winner is None and len(log) < MOST_MOVES:
        if progress.automatic:
            seat, move, _ = progress.automatic
        else:
            seat = rng.choice(SEATS if rng.random() < 0.3 else progress.waiting)
            view = game.view(states[-1], seat)
            if seat in progress.waiting and rng.random() < 0.2:
                move = game.cover(view, rng)
            elif seat in progress.waiting and rng.random() < 0.2:
                move = game.choose(view, "easy", rng)
            elif actions := game.actions(view):
                move = game.move_for(view, rng.choice(actions))
            else:
                continue
        states.append(game.apply(states[-1], seat, move))
        log.append((seat, move))
    return Match(game, shuffle, states, log)


@pytest.fixture(params=[(name, seed) for name in GAMES for seed in range(2)], ids=str)
def match(request):
    return played(*request.param)


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        value = list(value.items())
    elif is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list | set | frozenset):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def shown_in_spades(log: Log) -> set[str]:
    return {move[5:] for _, move in log if move.startswith("play:")}


def shown_in_hazari(log: Log) -> set[str]:
    calls = {seat: move[3:] for seat, move in log if move.startswith("up:")}
    thrown = (0, 3, 6, 9, 13)[log.count((None, "reveal"))]
    return {split[2 * at : 2 * at + 2] for split in calls.values() for at in range(thrown)}


# Read from the deal's moves, so that no game is the judge of its own secrets.
SHOWN = {"spades": shown_in_spades, "hazari": shown_in_hazari}


def test_every_match_ends_with_the_best_score_winning(match):
    game, last = match.game, match.states[-1]
    progress = game.progress(last)
    assert progress.winner is not None
    assert progress.score[progress.winner] > sorted(progress.score)[-2]
    assert (progress.waiting, progress.automatic) == ((), None)
    for seat, move in set(match.log):
        with pytest.raises(IllegalMove):
            game.apply(last, seat, move)


def test_until_the_end_either_a_seat_or_the_table_has_a_move(match):
    for state in match.states[:-1]:
        progress = match.game.progress(state)
        assert bool(progress.waiting) != bool(progress.automatic)


def test_an_action_is_taken_exactly_when_it_is_offered(match):
    game = match.game
    for state in Random(0).sample(match.states, 15):
        for seat in SEATS:
            view = game.view(state, seat)
            offered = game.actions(view)
            if seat in game.progress(state).waiting:
                assert offered
            for action in offered:
                game.apply(state, seat, game.move_for(view, action))
            # A Spades seat may make a move without the look that would put it on offer.
            if "look" not in offered:
                for action in {*EVERY_CARD_ACTION, *OTHER_ACTIONS}.difference(offered):
                    with pytest.raises(IllegalMove) as refusal:
                        game.apply(state, seat, game.move_for(view, action))
                    assert not any(card in repr(refusal.value) for card in PACK)
        assert game.actions(game.view(state, None)) == ()


def test_hidden_cards_stay_hidden(match):
    game, deal_began = match.game, 0
    for count, state in enumerate(match.states):
        if count and match.log[count - 1] == (None, "deal"):
            deal_began = count
        progress = game.progress(state)
        hands = match.shuffle.hands(progress.deal, PACK)
        shown = SHOWN[game.name](match.log[deal_began:count])
        for seat in (*SEATS, None):
            view = game.view(state, seat)
            # Finished deals hold all 52 cards, rightly; they must not change during this one.
            earlier = game.view(match.states[deal_began], None).sheets
            assert view.sheets[: len(earlier)] == earlier
            seen = list(leaves(view._replace(sheets=view.sheets[len(earlier) :])))
            words = {leaf for leaf in seen if isinstance(leaf, str)}
            assert words.intersection(PACK) <= shown.union(() if seat is None else hands[seat])
            assert match.shuffle.seed not in words


def test_no_card_is_in_a_repr(match):
    for state in match.states[::10]:
        text = repr([state, *(match.game.view(state, seat) for seat in SEATS)])
        assert not any(card in text for card in PACK)


def test_replay_from_the_log_gives_the_same_states(match):
    game = match.game
    state = game.start(game.rules_type(), match.shuffle)
    for (seat, move), expected in zip(
        json.loads(json.dumps(match.log)), match.states[1:], strict=True
    ):
        state = game.apply(state, seat, move)
        assert state == expected


def test_a_seats_move_never_changes_another_seats_step(match):
    progress = [match.game.progress(state) for state in match.states]
    for (seat, _), before, after in zip(match.log, progress[:-1], progress[1:], strict=True):
        assert after.underway >= before.underway
        for other in SEATS:
            assert after.steps[other] >= before.steps[other]
            assert seat in (None, other) or after.steps[other] == before.steps[other]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_each_level_moves_legally_and_the_same_through_the_protocol(name, level):
    game, _, states, _ = played(name, 0)
    deciding = [state for state in states if game.progress(state).waiting]
    for state in Random(1).sample(deciding, 12):
        seat = game.progress(state).waiting[0]
        view = game.view(state, seat)
        move = game.choose(view, level, Random(7))
        assert game.apply(state, seat, move) != state
        request = {"op": "move", "game": name, "level": level, "seed": 7} | game.move_request(view)
        assert game.read_move(view, answer(request)["move"]) == move
