"""The search itself: guess the hidden hands, and play every candidate out on the same guesses."""

from engine.spades.players.search.candidates import list_bids, list_cards
from engine.spades.players.search.ending import solve
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, entry
from engine.spades.players.search.memory import recall
from engine.spades.players.search.playout import finish_bidding, play_out
from engine.spades.players.search.position import make_bid, play, replay
from engine.spades.players.search.records import (
    FORKS,
    NO_BID,
    PLAYS,
    SOLVED_TRICKS,
    USUAL_BID,
    Floats,
    Problem,
    Records,
    Sample,
    Style,
    Weights,
)
from engine.spades.players.search.sampling import (
    assume_the_usual,
    draw_styles,
    first_guess,
    wander_by_play,
    wander_roughly,
)
from engine.spades.players.search.verdict import (
    drop_the_unpromising,
    leader,
    most_trusted,
    price_of_manners,
    record,
)

POSITIONS = PLAYS + FORKS
"""One before each play, and the rest to play out in."""
_GUESSES_TO_SETTLE = 4
_DEALS_BEFORE_DROPPING = 16
_STEPS_A_GUESS, _TRADES_A_STEP = 2, 14
"""Longer steps are undone too often, and more of them cost more than they gain."""


@entry
def race(
    problems: Records,
    earlier: Records,
    styles: Records,
    holdings: Floats,
    policy: Weights,
    odds: Floats,
    history: Records,
    samples: Records,
    tallies: Records,
    seed: int,
    most_deals: int,
    playouts: int,
) -> int:
    """The chosen card or bid code. `samples` and `tallies` must be zeroed."""
    problem, style, sample, tally = problems[0], styles[0], samples[0], tallies[0]
    assume_the_usual(sample, problem, style)
    recall(sample, problem, earlier, history, holdings, policy)
    replay(history, problem)
    now, trial = history[problem.played], history[PLAYS]
    bidding = problem.bids[problem.seat] == NO_BID
    if bidding:
        list_bids(tally, now, problem, holdings)
    else:
        list_cards(tally, now, problem, policy)

    # Alpha-beta needs two sides. Earlier in the deal, it would slow the dearest moves.
    solving = style.solves_endings and problem.sides == 2 and now.tricks_left <= SOLVED_TRICKS + 1
    sample.random = seed | 1
    first_guess(sample, problem, style, history, holdings, policy)
    guesses, by_rule = 0, -1
    while count(tally.running) > 1 and playouts > 0 and tally.deals < most_deals:
        _guess_again(sample, problem, style, history, holdings, policy)
        guesses += 1
        if guesses <= _GUESSES_TO_SETTLE:
            continue
        last_by_rule, by_rule = by_rule, draw_styles(sample)
        changed = by_rule != last_by_rule
        for seat in range(4):
            changed |= now.hands[seat] != sample.hands[seat]
            now.hands[seat] = sample.hands[seat]
        # Playouts hold no luck, so the same guess again needs none.
        for index in range(tally.size if changed else 0):
            if not tally.running >> index & 1:
                continue
            history[PLAYS] = history[problem.played]
            if bidding:
                if tally.moves[index] != USUAL_BID:
                    make_bid(trial, problem, problem.seat, tally.moves[index])
                finish_bidding(trial, problem, holdings)
            else:
                play(trial, tally.moves[index])
            play_out(trial, policy, by_rule, SOLVED_TRICKS if solving else 0)
            tally.latest[index] = solve(history, tally, problem, odds, by_rule)
            if style.selective:
                tally.latest[index] -= price_of_manners(tally, index)
        playouts -= count(tally.running)
        record(tally)
        if style.selective and tally.deals >= _DEALS_BEFORE_DROPPING and tally.deals % 8 == 0:
            drop_the_unpromising(tally, style.least_gain)
    return int(tally.moves[most_trusted(tally) if style.selective else leader(tally)])


@compiled
def _guess_again(
    sample: Sample,
    problem: Problem,
    style: Style,
    history: Records,
    holdings: Floats,
    policy: Weights,
) -> None:
    if not style.reads_play:
        wander_roughly(sample, problem, history, holdings, policy, 4 * sample.unseen_count)
        return
    for _ in range(_STEPS_A_GUESS):
        wander_by_play(sample, problem, history, holdings, policy, _TRADES_A_STEP)
