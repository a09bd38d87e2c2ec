"""Why one card is better than another, from what the seat can see.

Each rule sets `card` against `other`, and holds only if what it says is true of the one and not of
the other. None knows what the search found.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.spades.players.inference import Reading
from engine.spades.rules import TRUMPS

CardReason: TypeAlias = Literal[
    "keep-nil",
    "shed-danger",
    "nil-lowest",
    "nil-lost",
    "cover-nil",
    "shelter-nil",
    "lead-nil-void",
    "save-cover",
    "break-nil",
    "press-nil",
    "keep-low-for-nil",
    "broken-nil",
    "partner-has-it",
    "protect-partner",
    "make-contract",
    "set-opponents",
    "every-trick",
    "win-cheaply",
    "win-surely",
    "force-high",
    "would-be-beaten",
    "partner-to-come",
    "save-winners",
    "cannot-win",
    "make-void",
    "duck-bags",
    "enough-winners",
    "shed-winner",
    "sure-trick",
    "cash-winner",
    "lead-for-ruff",
    "avoid-ruff",
    "draw-trumps",
    "build-suit",
]
Reasons: TypeAlias = Iterator[CardReason]

_NEAR_THE_TOP = 2
"""A card with no more unseen cards above it than this is worth keeping."""
_TO_GO_ROUND = 3


def contrast(r: Reading, card: Card, other: Card) -> CardReason | None:
    if r.deal.opening or are_equals(r, card, other):
        return None
    if r.clean_nil(r.seat):
        return next(_for_own_nil(r, card, other), None)
    if {"cover-nil", "shelter-nil"} & set(_for_partners_nil(r, other, card)):
        # No rule of thumb outweighs a partner's nil.
        return None
    for_contracts = _for_a_lead if r.best is None else _for_following
    rules = (_for_partners_nil, _against_a_nil, for_contracts)
    return next((reason for rule in rules for reason in rule(r, card, other)), None)


def are_equals(r: Reading, card: Card, other: Card) -> bool:
    """Whether no card that still matters lies between the two."""
    alike = _suit(r, card) == _suit(r, other) and (card in r.over) == (other in r.over)
    return alike and r.higher_out(card) == r.higher_out(other)


def worth(r: Reading, card: Card) -> tuple[bool, int, int]:
    """Orders cards by how likely they are to take a trick."""
    return r.is_trump(card), -r.higher_out(card), r.deck.rank[card]


def may_cover(r: Reading, card: Card) -> bool:
    """Whether it could ever overtake a card of the partner's."""
    return r.is_trump(card) or not r.lacks(r.partner, _suit(r, card))


def _for_own_nil(r: Reading, card: Card, other: Card) -> Reasons:
    if card in r.under:
        if other in r.over:
            yield "keep-nil"
        elif _is_dearer(r, card, other) and r.lower_out(card):
            yield "shed-danger"
    elif r.best is None:
        if _is_lower_lead(r, card, other):
            yield "nil-lowest"
    elif other in r.over and _beaters(r, card, r.behind) > _beaters(r, other, r.behind):
        yield "nil-lowest"
    elif not r.behind and not r.under and _is_dearer(r, card, other):
        yield "nil-lost"


def _for_partners_nil(r: Reading, card: Card, other: Card) -> Reasons:
    if not r.clean_nil(r.partner):
        return
    if r.taker == r.partner and card in r.over and other in r.under:
        yield "cover-nil"
    if r.partner in r.behind:
        mine, theirs = _overshoots(r, r.partner, card), _overshoots(r, r.partner, other)
        if r.best is None and _suit(r, card) in r.voids[r.partner] and theirs:
            yield "lead-nil-void"
        if mine < theirs and (mine <= _NEAR_THE_TOP or r.best is not None):
            yield "shelter-nil"
        safe = mine <= theirs
    else:
        safe = r.taker != r.partner or card in r.over
    if safe and may_cover(r, other) and _is_worth_keeping(r, other) and _is_dearer(r, other, card):
        yield "save-cover"


def _against_a_nil(r: Reading, card: Card, other: Card) -> Reasons:
    for nil in filter(r.clean_nil, r.opponents):
        if r.taker == nil and card in r.under and other in r.over:
            yield "break-nil"
        if nil in r.behind and _overshoots(r, nil, card) > _overshoots(r, nil, other):
            lower = r.lower_out(_best_after(r, card))
            if lower <= _NEAR_THE_TOP + 1 and lower < _overshoots(r, nil, card):
                yield "press-nil"
        suit, no_matter = _suit(r, other), card in r.under or (other in r.over and not r.behind)
        low = r.lower_out(other) < min(r.higher_out(other), _NEAR_THE_TOP + 1)
        spent = suit == _suit(r, card) and _is_dearer(r, card, other)
        if no_matter and spent and low and not r.lacks(nil, suit):
            yield "keep-low-for-nil"


def _for_following(r: Reading, card: Card, other: Card) -> Reasons:
    if card in r.over:
        yield from _for_winning(r, card, other)
    else:
        yield from _for_ducking(r, other) if other in r.over else _for_losing(r, card, other)
    helped = r.partner in r.behind and r.counts(r.partner) and wants_tricks(r)
    if helped and other in r.over and _is_in_danger(r, other) and _is_dearer(r, other, card):
        yield "partner-to-come"


def _for_winning(r: Reading, card: Card, other: Card) -> Reasons:
    threats = _threats(r, card)
    if other in r.over:
        if wants_tricks(r) and threats < _threats(r, other) and _is_in_danger(r, other):
            yield "win-surely"
        elif _is_dearer(r, card, other):
            if threats == _threats(r, other) and has_enough(r, card, wins=not threats):
                yield "shed-winner"
        elif wants_tricks(r) and threats == _threats(r, other):
            yield "win-cheaply" if threats <= 1 else "save-winners"
        elif wants_tricks(r) and _is_worth_keeping(r, other):
            yield "save-winners"
        return
    cheaper = (each for each in r.over if r.deck.rank[each] < r.deck.rank[card])
    as_good = (_threats(r, each) == threats or not _is_in_danger(r, each) for each in cheaper)
    if not wants_tricks(r) or any(as_good):
        return
    if _partner_has_it(r):
        if threats < _threats(r, r.best or card) and _is_hunted(r, r.best or card):
            yield "protect-partner"
    elif threats <= 1 or _suit(r, card) != r.led:
        if _needs_tricks(r):
            yield "every-trick" if r.deal.bids_itself else "make-contract"
        elif r.taker in r.opponents and _is_short(r, r.taker):
            yield "set-opponents"
    elif r.partner not in r.behind and _is_hunted(r, card):
        yield "force-high"


def _for_ducking(r: Reading, other: Card) -> Reasons:
    if _partner_has_it(r):
        yield "partner-has-it"
    elif has_enough(r, other) and r.taker != r.partner:
        yield _no_more_tricks(r)
    elif wants_tricks(r) and _is_in_danger(r, other) and _is_worth_keeping(r, other):
        yield "would-be-beaten"


def _for_losing(r: Reading, card: Card, other: Card) -> Reasons:
    if has_enough(r, card) and _is_dearer(r, card, other) and r.lower_out(card):
        yield "shed-winner"
    if not wants_tricks(r):
        return
    if _suit(r, card) != r.led and _makes_a_void(r, card) and r.length(other) > 1:
        yield "make-void"
    if _is_dearer(r, other, card):
        lowest = all(r.deck.rank[card] <= r.deck.rank[each] for each in r.legal)
        if _partner_has_it(r):
            yield "partner-has-it"
        elif lowest and not r.over:
            yield "cannot-win"
        elif _is_worth_keeping(r, other):
            yield "save-winners"


def _for_a_lead(r: Reading, card: Card, other: Card) -> Reasons:
    suit, others = _suit(r, card), _suit(r, other)
    top = not r.higher_out(other)
    if has_enough(r, other) and _is_lower_lead(r, card, other):
        yield _no_more_tricks(r)
    if not wants_tricks(r):
        return
    if _stands(r, card) and not _stands(r, other):
        yield "cash-winner" if _may_be_trumped(r, suit) else "sure-trick"
    if _partner_ruffs(r, suit) and r.higher_out(card) and (not _partner_ruffs(r, others) or top):
        yield "lead-for-ruff"
    if any(r.can_trump(seat, others) for seat in r.takers) and not _is_ruffed(r, suit):
        yield "avoid-ruff"
    long = r.length(card) > 1 and 2 * r.length(card) > len(r.out[TRUMPS])
    if suit == TRUMPS != others and long and not all(r.lacks(s, TRUMPS) for s in r.opponents):
        yield "draw-trumps"
    if _builds(r, card) and not _builds(r, other) and not _stands(r, other):
        yield "build-suit"
    if _makes_a_void(r, card) and r.length(other) > 1:
        yield "make-void"
    tempting = 0 < r.higher_out(other) <= _NEAR_THE_TOP < r.higher_out(card)
    if tempting and _is_worth_keeping(r, other) and _is_hunted(r, other):
        yield "would-be-beaten"


def _suit(r: Reading, card: Card) -> str:
    return r.deck.suit[card]


def _is_dearer(r: Reading, card: Card, other: Card) -> bool:
    """Plainly so: two side suits compare only if one card is both higher and nearer the top."""
    if r.is_trump(card) != r.is_trump(other):
        return r.is_trump(card)
    return r.deck.rank[card] > r.deck.rank[other] and r.higher_out(card) < r.higher_out(other)


def _is_lower_lead(r: Reading, card: Card, other: Card) -> bool:
    lower = r.lower_out(card) < r.lower_out(other) or not r.higher_out(other)
    return lower and r.lower_out(card) < r.higher_out(card)


def _is_worth_keeping(r: Reading, card: Card) -> bool:
    lowest_left = r.higher_out(card) > 0 and not r.lower_out(card)
    return r.is_trump(card) or (r.higher_out(card) <= _NEAR_THE_TOP and not lowest_left)


def _best_after(r: Reading, card: Card) -> Card:
    return card if card in r.over or r.best is None else r.best


def _overshoots(r: Reading, seat: int, card: Card) -> int:
    """How many cards that a later seat may follow with would be winning, once `card` is played."""
    best, led = _best_after(r, card), r.led or _suit(r, card)
    return 0 if r.lacks(seat, led) or _suit(r, best) != led else r.higher_out(best)


def _beaters(r: Reading, card: Card, seats: list[int]) -> int:
    """How many unseen cards these seats could beat it with. A ruff counts once it is in sight."""
    suit, led = _suit(r, card), r.led or _suit(r, card)
    higher = r.higher_out(card) if any(not r.lacks(seat, suit) for seat in seats) else 0
    ruffed = suit != TRUMPS and any(r.can_trump(seat, led) for seat in seats)
    return higher + ruffed * len(r.out[TRUMPS])


def _threats(r: Reading, card: Card) -> int:
    return _beaters(r, card, [seat for seat in r.behind if seat in r.opponents])


def _is_in_danger(r: Reading, card: Card) -> bool:
    """A ruff is so only once a later opponent is, or is nearly bound to be, out of the suit too."""
    if r.led is not None and _suit(r, card) != r.led and len(r.out[r.led]) >= _TO_GO_ROUND:
        later = set(r.behind) & set(r.takers)
        return r.higher_out(card) > 0 and any(r.can_trump(seat, r.led) for seat in later)
    return _is_hunted(r, card)


def _is_hunted(r: Reading, card: Card) -> bool:
    """Whether a later opponent who wants the trick could beat it."""
    return _beaters(r, card, [seat for seat in r.behind if seat in r.takers]) > 0


def _partner_has_it(r: Reading) -> bool:
    return r.taker == r.partner and r.counts(r.partner)


def _is_short(r: Reading, seat: int) -> bool:
    """Whether the seat's side has a contract that is neither made nor out of reach."""
    return 0 < r.short_by(r.deal.rules.sides[seat]) <= len(r.hand)


def _needs_tricks(r: Reading) -> bool:
    return r.counts(r.seat) and _is_short(r, r.seat)


def wants_tricks(r: Reading) -> bool:
    return _needs_tricks(r) or any(_is_short(r, seat) for seat in r.opponents)


def has_enough(r: Reading, spent: Card, *, wins: bool = False) -> bool:
    """Whether a further trick is a bag that counts, given the seat's other top trumps."""
    if not r.bags_can_cost:
        return False
    sure = wins + sum(not r.higher_out(trump) for trump in r.held[TRUMPS] if trump != spent)
    return not r.counts(r.seat) or r.short_by(r.side) <= sure


def _no_more_tricks(r: Reading) -> CardReason:
    if not r.counts(r.seat):
        return "broken-nil"
    return "duck-bags" if r.short_by(r.side) <= 0 else "enough-winners"


def _may_be_trumped(r: Reading, suit: str) -> bool:
    return suit != TRUMPS and not all(r.lacks(seat, TRUMPS) for seat in r.opponents)


def _is_ruffed(r: Reading, suit: str) -> bool:
    return any(r.can_trump(seat, suit) for seat in r.opponents)


def _partner_ruffs(r: Reading, suit: str) -> bool:
    return r.can_trump(r.partner, suit) and r.counts(r.partner) and not _is_ruffed(r, suit)


def _stands(r: Reading, card: Card) -> bool:
    """Whether a lead is the top of its suit, with no ruff in sight."""
    suit = _suit(r, card)
    scarce = _may_be_trumped(r, suit) and len(r.out[suit]) < _TO_GO_ROUND
    return not (r.higher_out(card) or scarce or _is_ruffed(r, suit))


def _builds(r: Reading, card: Card) -> bool:
    """Whether it is one of a run that outnumbers the cards above it."""
    run = sum(are_equals(r, card, each) for each in r.held[_suit(r, card)])
    return 0 < r.higher_out(card) < run and not _is_ruffed(r, _suit(r, card))


def _makes_a_void(r: Reading, card: Card) -> bool:
    alone = r.length(card) == 1 and not r.is_trump(card) and r.higher_out(card) > 0
    return alone and bool(r.held[TRUMPS]) and len(r.out[_suit(r, card)]) > _TO_GO_ROUND + 1
