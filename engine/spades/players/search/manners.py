"""What a person at the table expects. The search departs from it only for a clear gain."""

from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.masks import (
    LANE,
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
    return expected if expected else legal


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
def _shelters(position: Position, legal: int, out: int, partner: int) -> int:
    """The cards that leave a nil partner, yet to play, something to duck under."""
    if position.placed:
        exposed = (position.best ^ position.led) < LANE
        exposed &= not void_seats(position, position.led) >> partner & 1
        # A blind nil did not choose its cards, so it needs cover under all but the highest.
        harmless = 1 if position.bids[partner] == BLIND_BID else count(out & below(position.best))
        if not exposed or count(out & above(position.best)) <= harmless:
            return legal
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
