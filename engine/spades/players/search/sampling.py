"""Guess the hidden hands.

A guess starts as any deal that respects the voids shown. It then wanders by trading cards, and
keeps a trade as often as the bids and plays make it likely (Metropolis). So a guess is always at
hand, however badly the bids fit.
"""

from engine.spades.players.search.bids import bid_fit, partner_bid_heard
from engine.spades.players.search.dealing import fill_hands, random_below, random_fraction
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.masks import CLUB_CARDS, LANE, TRUMP_CARDS, below, suit_cards
from engine.spades.players.search.play_fit import note_the_plays, rough_fit, true_fit
from engine.spades.players.search.position import void_seats
from engine.spades.players.search.records import (
    UNDECLARED,
    Floats,
    Problem,
    Records,
    Sample,
    Style,
    Weights,
)

_MOST_REPAIRS = 20_000


@compiled
def assume_the_usual(sample: Sample, problem: Problem, style: Style) -> None:
    sample.nil_doubt = style.nil_doubt
    for seat in range(4):
        ours = problem.side_of[seat] == problem.side_of[problem.seat]
        sample.by_rule_at_first[seat] = style.by_rule[0 if seat == problem.seat else 2 - ours]
        sample.bid_doubt[seat] = style.bid_doubt


@compiled
def first_guess(
    sample: Sample,
    problem: Problem,
    style: Style,
    history: Records,
    holdings: Floats,
    policy: Weights,
) -> None:
    """`history` holds the position before each play, and then the present one."""
    now = history[problem.played]
    for index in range(problem.played):
        sample.spent[history[index].turn] |= 1 << problem.plays[index]
        if index < problem.clubs_forced:
            sample.barred[history[index].turn] |= below(problem.plays[index]) & CLUB_CARDS
    sample.hands[problem.seat] = problem.hand
    sample.hands[problem.seat ^ 2] = problem.given & now.unplayed
    fill_hands(sample, now.unplayed & ~problem.hand & ~problem.given)
    for seat in range(4):
        sample.by_rule[seat] = sample.by_rule_at_first[seat]
        sample.heard[seat] = partner_bid_heard(now, problem.dealer, seat)
        for card in range(0, 4 * LANE, LANE):
            if void_seats(now, card) >> seat & 1:
                sample.barred[seat] |= suit_cards(card)
    sample.misplaced = _misplaced(sample, problem)
    for _ in range(_MOST_REPAIRS):
        if not sample.misplaced:
            break
        trade = _draw_trade(sample)
        _toggle(sample, trade)
        misplaced = _misplaced(sample, problem)
        if misplaced > sample.misplaced:
            _toggle(sample, trade)
        else:
            sample.misplaced = misplaced
    _fit_seats(sample, problem, history, holdings, policy)
    if style.reads_play:
        # Holdings will be judged in the company of this guess, so it should suit the bids.
        wander_roughly(sample, problem, history, holdings, policy, 2 * sample.unseen_count)
        note_the_plays(sample, problem, history)
        _fit_seats(sample, problem, history, holdings, policy)


@compiled
def wander_roughly(
    sample: Sample,
    problem: Problem,
    history: Records,
    holdings: Floats,
    policy: Weights,
    trades: int,
) -> None:
    """Trade cards as suits the bids, and the play of each suit taken alone."""
    for _ in range(trades):
        trade = _draw_trade(sample)
        first, second, third = trade[0], trade[1], trade[2]
        if first == second:
            continue
        _toggle(sample, trade)
        if _misplaced(sample, problem) <= sample.misplaced:
            fits = (
                _seat_fit(sample, problem, history, holdings, policy, first),
                _seat_fit(sample, problem, history, holdings, policy, second),
                _seat_fit(sample, problem, history, holdings, policy, third)
                if third != first
                else 1.0,
            )
            before = sample.rough_fit[first] * sample.rough_fit[second]
            before *= sample.rough_fit[third] if third != first else 1.0
            if random_fraction(sample) * before < fits[0] * fits[1] * fits[2]:
                sample.rough_fit[third] = fits[2]
                sample.rough_fit[first], sample.rough_fit[second] = fits[0], fits[1]
                continue
        _toggle(sample, trade)


@compiled
def wander_by_play(
    sample: Sample,
    problem: Problem,
    history: Records,
    holdings: Floats,
    policy: Weights,
    trades: int,
) -> None:
    """Wander roughly, then keep or undo all the trades by how they really suit the play."""
    for seat in range(4):
        sample.before[seat] = sample.hands[seat]
        sample.fit_before[seat] = sample.rough_fit[seat]
    wander_roughly(sample, problem, history, holdings, policy, trades)
    fit = 1.0
    for seat in range(4):
        if sample.turns[seat]:
            fit *= true_fit(sample, problem, history, policy, seat)[0]
            fit /= rough_fit(sample, problem, history, policy, seat)
    kept = fit >= random_fraction(sample) * sample.play_fit
    sample.play_fit = fit if kept else sample.play_fit
    for seat in range(4):
        if not kept:
            sample.hands[seat] = sample.before[seat]
            sample.rough_fit[seat] = sample.fit_before[seat]
        elif sample.turns[seat]:
            sample.by_rule[seat] = true_fit(sample, problem, history, policy, seat)[1]


@compiled
def draw_styles(sample: Sample) -> int:
    """The seats that play by rule of thumb in the next playouts, as bits."""
    seats = 0
    for seat in range(4):
        seats |= (random_fraction(sample) < sample.by_rule[seat]) << seat
    return seats


@inlined
def _seat_fit(
    sample: Sample, problem: Problem, history: Records, holdings: Floats, policy: Weights, seat: int
) -> float:
    fit = rough_fit(sample, problem, history, policy, seat)
    if problem.unread >> seat & 1:
        return fit
    return fit * bid_fit(sample, problem, holdings, seat, sample.hands[seat] | sample.spent[seat])


@compiled
def _fit_seats(
    sample: Sample, problem: Problem, history: Records, holdings: Floats, policy: Weights
) -> None:
    for seat in range(4):
        sample.rough_fit[seat] = _seat_fit(sample, problem, history, holdings, policy, seat)


@inlined
def _misplaced(sample: Sample, problem: Problem) -> int:
    misplaced = 0
    for seat in range(4):
        misplaced += count(sample.hands[seat] & sample.barred[seat])
        if problem.declared[seat] != UNDECLARED:
            trumps = count((sample.hands[seat] | sample.spent[seat]) & TRUMP_CARDS)
            misplaced += abs(trumps - problem.declared[seat])
    return misplaced


@inlined
def _draw_card(sample: Sample) -> tuple[int, int]:
    """An unseen card's holder, and its bit."""
    card = sample.unseen[random_below(sample, sample.unseen_count)]
    hands = sample.hands
    holder = ((hands[1] | hands[3]) >> card & 1) + 2 * ((hands[2] | hands[3]) >> card & 1)
    return holder & 3, 1 << card


@inlined
def _draw_trade(sample: Sample) -> tuple[int, int, int, int, int, int]:
    """Three seats, and the card that each passes to the next. Mostly the third is the first.

    Some voids leave no two seats a suit to swap, so now and then three cards go round.
    """
    first, first_card = _draw_card(sample)
    second, second_card = _draw_card(sample)
    if random_below(sample, 8) == 0 and first != second:
        third, third_card = _draw_card(sample)
        if third != first and third != second:
            return first, second, third, first_card, second_card, third_card
    return first, second, first, first_card, second_card, second_card


@inlined
def _toggle(sample: Sample, trade: tuple[int, int, int, int, int, int]) -> None:
    """Make a trade, or take it back."""
    first, second, third, first_card, second_card, third_card = trade
    sample.hands[first] ^= first_card ^ third_card
    sample.hands[second] ^= second_card ^ first_card
    sample.hands[third] ^= third_card ^ second_card
