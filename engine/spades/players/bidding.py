"""How `normal` bids: count the hand's tricks, weigh a nil, then look at the score."""

from math import pow, prod

from engine.cards import SUITS, Card
from engine.spades.players.inference import Reading
from engine.spades.rules import BONUS_CONTRACT, NIL, TRICKS, TRUMPS, Bid

# The chance that a side suit's first, second and third rounds escape a ruff, by our length in it.
_ROUNDS_THAT_STAND = {
    1: (0.99,),
    2: (0.98, 0.86),
    3: (0.97, 0.78, 0.38),
    4: (0.95, 0.68, 0.24),
    5: (0.92, 0.55, 0.1),
    6: (0.87, 0.38, 0.0),
}
_RUFFS_BY_LENGTH = {0: (0.95, 0.75, 0.45), 1: (0.8, 0.5), 2: (0.45,)}
_MOST_TO_STRETCH = 2.2
_STRETCH_FOR_THE_BONUS = 1.5
_WORTH_LOST_TO_AN_EXTRA_TRUMP = 0.07
"""Jokers put more spades in every hand, so the same cards take fewer tricks."""
_CAUTION_BY_SETS_LEFT: dict[int | None, float] = {1: 0.8, 2: 0.4}
_USUAL_BID = 3
_FAIR_HAND, _FAIR_NIL = 2.5, 0.5


def wants_new_cards(r: Reading) -> bool:
    """Whether a hand that may call a misdeal is good neither for tricks nor for a nil."""
    for_a_nil = r.deal.bidding and r.may_bid_nil and nil_chance(r) > _FAIR_NIL
    return expected_tricks(r) < _FAIR_HAND and not for_a_nil


def bid(r: Reading, *, last_deal: bool = False) -> Bid:
    rules, numbers = r.deal.rules, r.open_numbers
    if not numbers:
        return NIL
    partner_bid = r.deal.partner_bid(r.seat)
    promised, _ = r.deal.contract(r.side)
    tricks = expected_tricks(r) + _tricks_left_over(r)
    closes = r.deal.closes(r.seat)
    if closes:
        tricks -= _CAUTION_BY_SETS_LEFT.get(r.deal.sets_left(r.side), 0.0)
    number = min(max(int(tricks + 0.5), numbers[0]), numbers[-1])

    nil = rules.nil_value(partner_bid) if isinstance(partner_bid, str) else 0
    their_contract, _ = r.deal.contract(r.other_side)
    if last_deal:
        to_bid = sum(r.deal.bids[seat] is None for seat in rules.seats_of(r.other_side))
        their_contract += _USUAL_BID * to_bid
    blind = r.deal.is_blind(r.other_side)
    theirs = r.deal.score[r.other_side] + r.deal.contract_points(
        their_contract, TRICKS, blind=blind
    )

    def goes_out(number: int) -> bool:
        ours = r.deal.score[r.side] + nil + rules.contract_value(promised + number)
        return ours > theirs and (last_deal or ours >= rules.target)

    if goes_out(number):
        return number
    if r.may_bid_nil and not nil and nil_chance(r) > _nil_bar(r, promised, number - tricks):
        return NIL
    if rules.ten_for_two_hundred and closes:
        for_the_bonus = BONUS_CONTRACT - promised
        stretch = 0.5 if r.deal.sets_left(r.side) == 1 else _STRETCH_FOR_THE_BONUS
        if number < for_the_bonus <= tricks + stretch and for_the_bonus in numbers:
            number = for_the_bonus
    if closes and (last_deal or theirs >= rules.target):
        # They go out if they make it, so a safe bid loses even when it is made.
        within_reach = (n for n in numbers if n <= tricks + _MOST_TO_STRETCH)
        return next(filter(goes_out, within_reach), number)
    return number


def _tricks_left_over(r: Reading) -> float:
    """What the seat gains from the tricks that others will duck."""
    if r.deal.rules.bidding == "suicide":
        return 1.0
    return 0.3 if isinstance(r.deal.partner_bid(r.seat), str) else 0.0


def _nil_bar(r: Reading, promised: int, overbid: float) -> float:
    """The `nil_chance` above which nil beats a number that is `overbid` tricks too many."""
    rules = r.deal.rules
    if rules.bidding == "suicide":
        # One of the pair must, so the hand need only be a better nil than the partner's.
        return 0.13
    # In Solo nobody covers a nil, and three play against it.
    bar = 0.75 if rules.solo else 0.47 - 0.025 * min(promised, 6)
    return max(bar - 0.05 * (1 + overbid), 0.0) if rules.bidding == "whiz" else bar


def expected_tricks(r: Reading) -> float:
    tricks = sum(trick_chances(r).values())
    return tricks * (1 - _WORTH_LOST_TO_AN_EXTRA_TRUMP * r.extra_trumps)


def trick_chances(r: Reading) -> dict[Card, float]:
    """The chance that each card takes a trick, by rank, length or ruff, unless it has none."""
    chances = {}
    ruffs: list[float] = []
    for suit in SUITS.replace(TRUMPS, ""):
        cards = r.held[suit]
        ruffs += _RUFFS_BY_LENGTH.get(len(cards), ())
        stands = _ROUNDS_THAT_STAND.get(len(cards), (0.75,))
        for place, card in enumerate(reversed(cards)):
            stoppers = r.higher_out(card)
            if (winning_round := place + stoppers) < len(stands):
                chances[card] = stands[winning_round] * 0.87**stoppers

    ruffs.sort()
    trumps = r.held[TRUMPS]
    for guards, card in enumerate(trumps):
        stoppers = r.higher_out(card)
        by_rank = 0.85**stoppers if stoppers <= min(guards, 3) else 0.0
        by_length = 0.9 if guards >= 3 else 0.0
        by_ruff = ruffs.pop() if ruffs and not by_rank and not by_length else 0.0
        chances[card] = max(by_rank, by_length, by_ruff)
    return chances


def nil_chance(r: Reading) -> float:
    trumps = r.held[TRUMPS]
    if trumps and (not r.higher_out(trumps[-1]) or len(trumps) > 3):
        return 0.0
    return prod(
        1 - nil_risk(r, card, place)
        for suit in SUITS
        for place, card in enumerate(r.held[suit][:3])
    )


def nil_risk(r: Reading, card: Card, place: int) -> float:
    """The chance that the card with `place` lower ones to hide behind is forced to win."""
    exposure = r.lower_out(card) / len(r.out[r.deck.suit[card]] or [card])
    if r.is_trump(card):
        return min(0.02 + 0.05 * place + 0.8 * exposure**4, 1.0)
    return (0.7, 0.42, 0.22, 0.0)[min(place, 3)] * pow(exposure, 2 + place / 2)
