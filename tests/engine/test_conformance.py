"""What every game must do, checked over matches of random clicks and computer moves."""

import json
import pickle
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from random import Random
from typing import Any, NamedTuple

import pytest

from engine.cards import JOKERS, PACK
from engine.errors import IllegalMove, Refused
from engine.game import LEVELS, SEATS, AnyGame, Rules
from engine.games import GAMES
from engine.protocol import answer
from engine.shuffle import Shuffle

Log = list[tuple[int | None, str]]
MOST_MOVES = 10_000
STATES_SEARCHED = 250
CARDS = (*PACK, *JOKERS)
EVERY_CARD_ACTION = [f"{verb}:{card}" for verb in ("play", "pick", "pass") for card in CARDS]
OTHER_ACTIONS = ["", ":", "up:", "split:AS", "play:", "pick:AS:KS", "bid:0", "bid:14", "bid:13"]
OTHER_ACTIONS += ["bid:nil", "look", "up", "down", "undo", "deal", "reveal", "DEAL"]
OTHER_ACTIONS += ["bid:blind", "bid:1", "bid:3", "bid:4", "pass:", "redeal", "throw"]


def random_switches(game: AnyGame, rng: Random) -> tuple[str, ...]:
    while True:
        names = tuple(name for name in game.house_rules if rng.random() < 0.3)
        with suppress(Refused):
            game.with_switches(game.rules_type(), names)
            return names


def every_case() -> Iterator[tuple[str, str, tuple[str, ...], int]]:
    """The game, a preset, switches to set in its place, and a seed."""
    for name, game in GAMES.items():
        yield name, "classic", (), 1
        for preset in game.presets:
            yield name, preset, (), 0
    for seed in range(12):
        yield "spades", "quick", random_switches(GAMES["spades"], Random(seed)), seed
    for seed, other in enumerate(("floor-500", "whiz", "suicide")):
        yield "spades", "classic", ("blind-nil-exchange", other), seed
    for switches in (("redeal",), ("throw-by-hand",), ("redeal", "throw-by-hand")):
        yield "hazari", "quick", switches, SEED_WITH_A_REDEAL


SEED_WITH_A_REDEAL = 101
CASES = list(every_case())


class Match(NamedTuple):
    game: AnyGame
    rules: Rules
    shuffle: Shuffle
    states: list[Any]
    """The first, then one after each move."""
    log: Log


@cache
def played(name: str, preset: str, switches: tuple[str, ...], seed: int) -> Match:
    game, rng, shuffle = GAMES[name], Random(seed), Shuffle(f"conformance-{seed}", "salt")
    rules = game.rules_from(game.presets[preset])
    if switches:
        rules = game.with_switches(rules, switches)
    states, log = [game.start(rules, shuffle)], []
    while (progress := game.progress(states[-1])).winner is None and len(log) < MOST_MOVES:
        if progress.automatic:
            seat, move, _ = progress.automatic
        else:
            seat = rng.choice(SEATS if rng.random() < 0.3 else progress.waiting)
            view = game.view(states[-1], seat)
            if "redeal" in (actions := game.actions(view)):
                move = game.move_for(view, "redeal")  # Too rare a chance to leave to luck.
            elif seat in progress.waiting and rng.random() < 0.2:
                move = game.cover(view, rng)
            elif seat in progress.waiting and rng.random() < 0.2:
                move = game.choose(view, "easy", rng)
            elif actions:
                move = game.move_for(view, rng.choice(actions))
            else:
                continue
        states.append(game.apply(states[-1], seat, move))
        log.append((seat, move))
    return Match(game, rules, shuffle, states, log)


@pytest.fixture(params=CASES, ids=lambda case: "-".join([*case[:2], *case[2], str(case[3])]))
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


def of_each_kind(match: Match, count: int) -> list[Any]:
    """A few of the states from which each kind of move was made."""
    before: dict[str, list[Any]] = {}
    for state, (_, move) in zip(match.states[:-1], match.log, strict=True):
        before.setdefault(move.split(":")[0], []).append(state)
    rng = Random(0)
    return [state for its in before.values() for state in rng.sample(its, min(count, len(its)))]


def shown_in_spades(log: Log) -> set[str]:
    return {move[5:] for _, move in log if move.startswith("play:")}


def shown_in_hazari(log: Log) -> set[str]:
    calls = {seat: move[3:] for seat, move in log if move.startswith("up:")}
    return {
        split[2 * at : 2 * at + 2]
        for seat, split in calls.items()
        for at in range((0, 3, 6, 9, 13)[log.count((None, "reveal")) + log.count((seat, "throw"))])
    }


def own_cards(match: Match, deal: int, log: Log, seat: int) -> set[str]:
    """What a seat was dealt, and what its partner has passed to it."""
    redealt = any(move == "redeal" for _, move in log)
    pack = match.rules.deck.cards if match.game.name == "spades" else PACK
    passed = {move[5:] for by, move in log if move.startswith("pass:") and by == (seat + 2) % 4}
    return passed.union(hands_of(match.shuffle, -deal if redealt else deal, pack)[seat])


hands_of = cache(Shuffle.hands)


# Read from the deal's moves, so that no game is the judge of its own secrets.
SHOWN = {"spades": shown_in_spades, "hazari": shown_in_hazari}


def test_the_matches_cover_every_house_rule_and_every_kind_of_move():
    matches = [played(*case) for case in CASES]
    on = {name for match in matches for name in match.game.switches_of(match.rules)}
    assert on == {name for game in GAMES.values() for name in game.house_rules}
    verbs = {move.split(":")[0] for match in matches for _, move in match.log}
    assert verbs >= {"pass", "redeal", "throw"}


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
    for state in of_each_kind(match, 2):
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
                    assert not any(card in repr(refusal.value) for card in CARDS)
        assert game.actions(game.view(state, None)) == ()


def test_hidden_cards_stay_hidden(match):
    game, deal_began = match.game, 0
    for count, state in enumerate(match.states[:STATES_SEARCHED]):
        if count and match.log[count - 1] == (None, "deal"):
            deal_began = count
        deal, log = game.progress(state).deal, match.log[deal_began:count]
        shown = SHOWN[game.name](log)
        for seat in (*SEATS, None):
            view = game.view(state, seat)
            # Finished deals hold all 52 cards, rightly; they must not change during this one.
            earlier = game.view(match.states[deal_began], None).sheets
            assert view.sheets[: len(earlier)] == earlier
            seen = list(leaves(view._replace(sheets=view.sheets[len(earlier) :])))
            words = {leaf for leaf in seen if isinstance(leaf, str)}
            own = () if seat is None else own_cards(match, deal, log, seat)
            assert words.intersection(CARDS) <= shown.union(own)
            assert match.shuffle.seed not in words


def test_no_card_is_in_a_repr(match):
    for state in match.states[::10]:
        text = repr([state, *(match.game.view(state, seat) for seat in SEATS)])
        assert not any(card in text for card in CARDS)


def test_replay_from_the_log_gives_the_same_states(match):
    game = match.game
    state = game.start(game.rules_from(json.loads(match.rules.model_dump_json())), match.shuffle)
    for (seat, move), expected in zip(
        json.loads(json.dumps(match.log)), match.states[1:], strict=True
    ):
        state = game.apply(state, seat, move)
        assert state == expected


def shape(value):
    """A named tuple equals a plain one, so equality alone would miss a lost type."""
    return type(value), [shape(item) for item in value] if isinstance(value, tuple) else value


def test_a_state_reaches_the_thinking_process_whole(match):
    for state in match.states[::37]:
        assert shape(pickle.loads(pickle.dumps(state))) == shape(state)


def test_a_step_changes_only_for_a_new_decision(match):
    progress = [match.game.progress(state) for state in match.states]
    for (seat, move), before, after in zip(match.log, progress[:-1], progress[1:], strict=True):
        assert after.underway >= before.underway
        assert after.deals_scored in (after.deal - 1, after.deal)
        changed = {other for other in SEATS if after.steps[other] != before.steps[other]}
        assert all(after.steps[other] > before.steps[other] for other in changed)
        throwing_begins = move.startswith("up:") and before.waiting == (seat,) and after.waiting
        if move in ("deal", "redeal") or throwing_begins:
            assert changed == set(SEATS)
        elif move.split(":")[0] in ("bid", "pass", "play", "throw"):
            assert changed == {seat}
        else:
            assert not changed


def test_a_finished_deal_shows_the_four_hands(match):
    for sheet in match.game.view(match.states[-1], None).sheets:
        assert list(map(len, sheet.hands)) == [13] * 4
        assert len(set().union(*sheet.hands)) == 52


def test_each_player_moves_legally_and_the_same_through_the_protocol(match):
    game, rules = match.game, match.rules
    # The Spades search has its own tests under house rules.
    searches = game.name == "spades" and rules != game.rules_type()
    for state in of_each_kind(match, 3):
        for seat in game.progress(state).waiting[:1]:
            view = game.view(state, seat)
            request = {"op": "move", "game": game.name, "rules": rules.model_dump(), "seed": 7}
            request |= game.move_request(view)
            for level in LEVELS[:2] if searches else LEVELS:
                move = game.choose(view, level, Random(7))
                assert game.apply(state, seat, move) != state
                # A request holds no memory of the match unless its sender adds that.
                move = game.choose(view._replace(sheets=()), level, Random(7))
                assert game.read_move(view, answer(request | {"level": level})["move"]) == move
            assert game.apply(state, seat, game.fallback(view)) != state
