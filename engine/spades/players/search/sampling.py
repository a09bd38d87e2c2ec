"""Guess the hidden hands.

A guess starts as any deal that respects the voids shown. It then wanders by trading cards, and
keeps a trade as often as the bids and plays make it likely (Metropolis). So a guess is always at
hand, however badly the bids fit.
"""

from engine.spades.players.search.bids import bid_fit, partner_bid_heard
from engine.spades.players.search.dealing import fill_hands, random_below, random_fraction
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.learnt_policy import learnt_fit
from engine.spades.players.search.manners import passed_over
from engine.spades.players.search.masks import CLUB_CARDS, LANE, TRUMP_CARDS, below, suit_cards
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
from engine.spades.players.search.rule_policy import rule_fit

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
    sample: Sample, problem: Problem, style: Style, history: Records, holdings: Floats
) -> None:
    """`history` holds the position before each play, and then the present one."""
    now = history[problem.played]
    for index in range(problem.played):
        sample.spent[history[index].turn] |= 1 << problem.plays[index]
        if index < problem.clubs_forced:
            sample.barred[history[index].turn] |= below(problem.plays[index]) & CLUB_CARDS
        elif style.reads_play:
            sample.denied[history[index].turn] |= passed_over(history[index], problem.plays[index])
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
    _fit_bids(sample, problem, holdings)


@compiled
def wander_by_bids(sample: Sample, problem: Problem, holdings: Floats, trades: int) -> None:
    for _ in range(trades):
        trade = _draw_trade(sample)
        first, second, third = trade[0], trade[1], trade[2]
        if first == second:
            continue
        _toggle(sample, trade)
        if _misplaced(sample, problem) <= sample.misplaced:
            fits = (
                _seat_fit(sample, problem, holdings, first),
                _seat_fit(sample, problem, holdings, second),
                _seat_fit(sample, problem, holdings, third) if third != first else 1.0,
            )
            before = sample.bid_fit[first] * sample.bid_fit[second]
            before *= sample.bid_fit[third] if third != first else 1.0
            if random_fraction(sample) * before < fits[0] * fits[1] * fits[2]:
                sample.bid_fit[third] = fits[2]
                sample.bid_fit[first], sample.bid_fit[second] = fits[0], fits[1]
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
    """Make some trades that suit the bids, then keep or undo them all by how they suit the play."""
    for seat in range(4):
        sample.before[seat] = sample.hands[seat]
        sample.as_rule[seat] = sample.by_rule_at_first[seat]
        sample.as_learnt[seat] = 1 - sample.by_rule_at_first[seat]
    wander_by_bids(sample, problem, holdings, trades)
    needed, fit = random_fraction(sample) * sample.play_fit, 1.0
    for index in range(problem.played):
        position = history[index]
        seat = position.turn
        if seat != problem.seat:
            hand = (sample.hands[seat] | sample.spent[seat]) & position.unplayed
            sample.as_rule[seat] *= rule_fit(position, hand, problem.plays[index])
            sample.as_learnt[seat] *= learnt_fit(position, hand, policy, problem.plays[index])
    for seat in range(4):
        # The trades have already been weighed by a rough guess at this.
        fit *= (sample.as_rule[seat] + sample.as_learnt[seat]) / _custom_fit(sample, seat)
    if fit >= needed:
        sample.play_fit = fit
        for seat in range(4):
            either = sample.as_rule[seat] + sample.as_learnt[seat]
            sample.by_rule[seat] = sample.as_rule[seat] / either
        return
    for seat in range(4):
        sample.hands[seat] = sample.before[seat]
    _fit_bids(sample, problem, holdings)


@compiled
def draw_styles(sample: Sample) -> int:
    """The seats that play by rule of thumb in the next playouts, as bits."""
    seats = 0
    for seat in range(4):
        seats |= (random_fraction(sample) < sample.by_rule[seat]) << seat
    return seats


@inlined
def _seat_fit(sample: Sample, problem: Problem, holdings: Floats, seat: int) -> float:
    if problem.unread >> seat & 1:
        return _custom_fit(sample, seat)
    dealt = sample.hands[seat] | sample.spent[seat]
    return _custom_fit(sample, seat) * bid_fit(sample, problem, holdings, seat, dealt)


@inlined
def _custom_fit(sample: Sample, seat: int) -> float:
    """A quarter for each card held that the seat's play has denied."""
    return 1 / (1 << 2 * count(sample.hands[seat] & sample.denied[seat]))


@compiled
def _fit_bids(sample: Sample, problem: Problem, holdings: Floats) -> None:
    for seat in range(4):
        sample.bid_fit[seat] = _seat_fit(sample, problem, holdings, seat)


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
