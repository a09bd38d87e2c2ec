"""Guesses that are judged suit by suit, and a race that stops when little is left to gain."""

from random import Random

from engine.spades.players.search import decide
from engine.spades.players.search.settings import EXPERT
from engine.spades.view import actions
from tests.engine.spades.search.tables import CLASSIC, dealt, normal, on_turn, states_of
from tests.engine.spades.search.test_compiled_rules import last_guess

DEALS = [list(states_of(dealt(CLASSIC, rng), normal, rng)) for rng in map(Random, range(60))]


def choices(cards_left):
    states = (states[-1 - cards_left] for states in DEALS)
    return [state for state in states if len(actions(on_turn(state))) > 1]


def test_reading_the_play_places_more_cards_rightly(monkeypatch):
    def placed_rightly():
        return sum(
            len(guessed & set(hand))
            for state in choices(24) + choices(28) + choices(32)
            for seed in range(1, 40, 2)
            for guessed, hand in zip(last_guess(on_turn(state), seed), state.hands, strict=True)
        )

    reading = placed_rightly()
    deaf = EXPERT._replace(style=EXPERT.style._replace(reads_play=False))
    monkeypatch.setattr("tests.engine.spades.search.test_compiled_rules.EXPERT", deaf)
    assert reading > 1.02 * placed_rightly()


def test_guesses_go_to_the_close_choices_and_fall_with_effort():
    def guesses(effort):
        views = map(on_turn, choices(32))
        runs = (decide.weigh(view, actions(view), EXPERT, Random(0), effort) for view in views)
        return sorted(int(tally["deals"][0]) for _, tally in runs)

    full, tenth = guesses(1), guesses(0.1)
    assert full[-3] > 20 * full[3]
    assert 5 * sum(tenth) < sum(full) < 20 * sum(tenth)
