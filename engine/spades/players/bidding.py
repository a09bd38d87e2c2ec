"""How `normal` bids: count the hand's tricks, weigh a nil, then look at the score."""

from math import pow, prod

from engine.cards import SUITS, Card
from engine.spades.players.inference import Reading
from engine.spades.rules import NIL, TRICKS, TRUMPS, Bid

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


def bid(r: Reading) -> Bid:
    partner_bid = r.deal.bids[r.partner]
    promised, _ = r.deal.contract(r.side)
    room = TRICKS - promised
    if room == 0:
        return NIL
    tricks = expected_tricks(r) + (0.3 if isinstance(partner_bid, str) else 0)
    number = min(max(int(tricks + 0.5), 1), room)

    ours = r.deal.score[r.side] + 10 * promised + (100 if isinstance(partner_bid, str) else 0)
    their_contract, _ = r.deal.contract(r.other_side)
    theirs = r.deal.score[r.other_side] + 10 * their_contract
    goal = max(r.deal.rules.target, theirs + 1)
    if ours + 10 * number >= goal:
        return number
    if not isinstance(partner_bid, str) and nil_chance(r) > 0.47 - 0.025 * min(promised, 6):
        return NIL
    if partner_bid is not None and theirs >= r.deal.rules.target:
        # They go out if they make it, so a safe bid loses even when it is made.
        needed = -((ours - goal) // 10)
        if needed <= min(room, tricks + _MOST_TO_STRETCH):
            return needed
    return number


def expected_tricks(r: Reading) -> float:
    tricks = 0.0
    ruffs: list[float] = []
    for suit in SUITS.replace(TRUMPS, ""):
        cards = r.held[suit]
        ruffs += _RUFFS_BY_LENGTH.get(len(cards), ())
        stands = _ROUNDS_THAT_STAND.get(len(cards), (0.75,))
        for place, card in enumerate(reversed(cards)):
            stoppers = r.higher_out(card)
            if (winning_round := place + stoppers) < len(stands):
                tricks += stands[winning_round] * 0.87**stoppers

    ruffs.sort()
    trumps = r.held[TRUMPS]
    for guards, card in enumerate(trumps):
        stoppers = r.higher_out(card)
        by_rank = 0.85**stoppers if stoppers <= min(guards, 3) else 0.0
        by_length = 0.9 if guards >= 3 else 0.0
        by_ruff = ruffs.pop() if ruffs and not by_rank and not by_length else 0.0
        tricks += max(by_rank, by_length, by_ruff)
    return tricks


def nil_chance(r: Reading) -> float:
    trumps = r.held[TRUMPS]
    if trumps and (not r.higher_out(trumps[-1]) or len(trumps) > 3):
        return 0.0
    return prod(
        1 - _risk(r, card, place) for suit in SUITS for place, card in enumerate(r.held[suit][:3])
    )


def _risk(r: Reading, card: Card, place: int) -> float:
    """The chance that the card with `place` lower ones to hide behind is forced to win."""
    exposure = r.lower_out(card) / len(r.out[r.deck.suit[card]] or [card])
    if r.is_trump(card):
        return min(0.02 + 0.05 * place + 0.8 * exposure**4, 1.0)
    return (0.7, 0.42, 0.22)[place] * pow(exposure, 2 + place / 2)
