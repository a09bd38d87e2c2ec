"""What a person at the table expects. The search departs from it only for a clear gain."""

from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.masks import (
    LANE,
    TRUMP_CARDS,
    above,
    below,
    highest,
    lowest,
    run_from,
    suit_cards,
)
from engine.spades.players.search.position import (
    every_trick_is_welcome,
    is_nil,
    legal_cards,
    partner_of,
    rivals_of,
    void_seats,
    winning_cards,
)
from engine.spades.players.search.records import BLIND_BID, Position
from engine.spades.players.search.rule_policy import seats_behind

FROWN = 0.05
"""The chance of winning the match that an unexpected move must gain."""
_FROWN_OF_A_NIL = 0.1
"""The same, for leaving a partner's nil uncovered in a trick."""
_FROWN_AMID_NILS = 0.03
"""The same while a nil is alive, when the usual card is more often the wrong one."""
_COVERED_BELOW = 3
"""A card with this many still to come above it is too low to leave to a nil partner."""


@compiled
def expected_cards(position: Position, hand: int) -> int:
    legal = legal_cards(position, hand)
    over = legal & winning_cards(position)
    under = legal & ~over
    seat, side = position.turn, position.side_of[position.turn]
    partner = partner_of(position, seat)
    out = position.unplayed & ~hand
    nil_winning = position.placed and position.nils >> position.taker & 1
    expected, greedy = legal, every_trick_is_welcome(position)
    if position.nils >> seat & 1:
        expected = under & ~_safe_later(under, out) or under
    elif nil_winning:
        expected = over if position.taker == partner else under
    elif (position.nils & seats_behind(position)) >> partner & 1:
        expected = _shelters(position, legal, out, partner)
    elif position.placed and position.taker == partner and (greedy or position.short[side] > 0):
        if not is_nil(position.bids[partner]) and _should_stand(position, out):
            expected = under
    elif position.placed == 3 and (greedy or position.short[side] == position.tricks_left):
        expected = legal if is_nil(position.bids[seat]) else over
    elif (
        position.placed
        and not greedy
        and position.bag_room[side] == 1
        and position.short[side] <= 0
    ):
        expected = under
    expected = expected if expected else legal
    thrifty = expected & ~_wasteful(position, legal, out)
    return thrifty if thrifty else expected


@compiled
def _wasteful(position: Position, legal: int, out: int) -> int:
    """The cards that give up a trick, or pay too much for one, while the side needs tricks."""
    seat, partner = position.turn, partner_of(position, position.turn)
    needed = position.short[position.side_of[seat]] > 0 or every_trick_is_welcome(position)
    if not position.placed or not needed or is_nil(position.bids[seat]):
        return 0
    over = legal & winning_cards(position)
    under = legal & ~over
    thrown = _masters_with_a_lower_card(under, out)
    if position.nils:
        # Against a nil, high cards are shed so as to get under it later.
        return thrown if position.nils >> partner & 1 else thrown & TRUMP_CARDS
    dear = over & ~(1 << lowest(over)) if over and position.placed == 3 else 0
    if position.taker != partner:
        return thrown | dear | (under if over and position.placed == 3 else 0)
    stands = position.placed == 3 or not out & above(position.best)
    return thrown | dear | (over if under and stands and not is_nil(position.bids[partner]) else 0)


@compiled
def _masters_with_a_lower_card(cards: int, out: int) -> int:
    masters = 0
    while cards:
        card = highest(cards)
        cards &= cards - 1
        masters |= (out & above(card) == 0 and cards & below(card) != 0) << card
    return masters


@compiled
def price_of_a_frown(position: Position) -> float:
    nil_behind = (position.nils & seats_behind(position)) >> partner_of(position, position.turn) & 1
    if position.placed and nil_behind:
        return _FROWN_OF_A_NIL
    return _FROWN_AMID_NILS if position.nils else FROWN


@compiled
def plainest_of_run(position: Position, run: int) -> int:
    """Of equal cards the lowest, unless a higher one tells the partner something."""
    seat = position.turn
    wins = run & winning_cards(position)
    ruffs = position.placed and not run & suit_cards(position.led)
    watching = seats_behind(position) >> partner_of(position, seat) & 1
    if position.nils >> seat & 1:
        return lowest(run) if wins else highest(run)
    return highest(run) if wins and watching and not ruffs else lowest(run)


@compiled
def _should_stand(position: Position, out: int) -> bool:
    """Whether nothing that a person can see threatens the card that is winning."""
    if position.placed == 3:
        return True
    if void_seats(position, position.led) & seats_behind(position):
        return False
    return not out & suit_cards(position.led) & winning_cards(position)


@compiled
def _safe_later(cards: int, out: int) -> int:
    """Those that are below most unseen cards of their suit."""
    safe = 0
    while cards:
        card = highest(cards)
        cards &= cards - 1
        safe |= (count(out & below(card)) <= count(out & above(card))) << card
    return safe


@compiled
def _honours_to_cover_with(position: Position, legal: int, out: int) -> int:
    """Over a jack or less, the cards that let a nil partner shed something more; else any."""
    threats = out & above(position.best)
    if not threats or count(position.unplayed & above(position.best)) < _COVERED_BELOW:
        return legal
    honours = legal & above(lowest(threats))
    return honours if honours else legal


@compiled
def _shelters(position: Position, legal: int, out: int, partner: int) -> int:
    """The cards that leave a nil partner, yet to play, something to duck under."""
    if position.placed:
        exposed = (position.best ^ position.led) < LANE
        exposed &= not void_seats(position, position.led) >> partner & 1
        # A blind nil did not choose its cards, so it needs cover under all but the highest.
        harmless = 1 if position.bids[partner] == BLIND_BID else count(out & below(position.best))
        if not exposed or count(out & above(position.best)) <= harmless:
            return _honours_to_cover_with(position, legal, out) if exposed else legal
    shelters, best_on_offer, cards = 0, 0, legal & winning_cards(position)
    while cards:
        top = highest(cards)
        ruffs = position.placed and (top ^ position.led) >= LANE
        if ruffs or void_seats(position, top) >> partner & 1 or not out & suit_cards(top):
            shelters |= cards & suit_cards(top)
        else:
            best_on_offer |= run_from(top, cards, rivals_of(position, cards))
            shelters |= cards & suit_cards(top) & ~_safe_later(cards, out)
        cards &= ~suit_cards(top)
    return shelters if shelters else best_on_offer
