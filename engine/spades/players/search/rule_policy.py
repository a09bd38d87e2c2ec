"""Card play by rule of thumb: nils first, then the contract, then a set, and then duck bags."""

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
    run_tops,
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
from engine.spades.players.search.records import Position

# What a card is picked for, when several suits offer one.
_SPARE, _SHED, _EXIT, _TRAP, _SHELTER, _CASH = range(6)
_OTHER_HABITS = 0.25
"""How often somebody who plays by rule has a different rule from these."""
_ANY_OF_EQUALS = 0.4
"""How often such a player's choice among equal cards is not these rules' own."""


@compiled
def rule_card(position: Position, hand: int) -> int:
    legal = legal_cards(position, hand)
    if legal & (legal - 1) == 0:
        return highest(legal)
    seat = position.turn
    partner = partner_of(position, seat)
    on_nil = position.nils >> seat & 1
    covering = position.nils >> partner & 1
    greedy = _wants_tricks(position)
    if position.placed == 0:
        if on_nil:
            aim = _EXIT
        elif covering:
            aim = _SHELTER
        elif position.nils:
            aim = _TRAP
        else:
            aim = _CASH if greedy else _EXIT
        return _pick(position, hand, legal, aim)

    over = legal & winning_cards(position)
    under = legal & ~over
    out = position.unplayed & ~hand
    behind = seats_behind(position)
    following = legal & suit_cards(position.led)
    exposed = behind & position.nils & ~void_seats(position, position.led)
    if (position.best ^ position.led) >= LANE:
        exposed = 0
    higher = count(out & above(position.best))
    if covering and over and not on_nil:
        if position.taker == partner:
            return lowest(over)
        if exposed >> partner & 1 and higher > 1:
            return highest(over) if following else lowest(over)
    trapping = position.nils >> position.taker & 1 or (
        exposed and higher > count(out & below(position.best))
    )
    if greedy and over and (covering or not trapping):
        card = _contest(position, out, over)
        if card >= 0:
            return card
    if not under:
        return lowest(over) if behind or greedy else highest(over)
    return _pick(position, hand, under, _SPARE if greedy or (covering and not on_nil) else _SHED)


@compiled
def rule_fit(position: Position, hand: int, played: int) -> float:
    """The chance that somebody with this hand, and rules much like these, plays this card."""
    legal = legal_cards(position, hand)
    rivals = rivals_of(position, legal)
    top = lowest(run_tops(legal, rivals) & (above(played) | 1 << played))
    equals = run_from(top, legal, rivals)
    card = rule_card(position, hand)
    by_rule = (1 - _ANY_OF_EQUALS) * (card == played)
    by_rule += _ANY_OF_EQUALS * (equals >> card & 1) / count(equals)
    return (1 - _OTHER_HABITS) * by_rule + _OTHER_HABITS / count(legal)


@compiled
def seats_behind(position: Position) -> int:
    """The seats that play to this trick after the one on turn, as bits."""
    seats = (7 >> position.placed) << (position.turn + 1)
    return (seats | seats >> 4) & 15


@compiled
def _wants_tricks(position: Position) -> bool:
    seat, left = position.turn, position.tricks_left
    side = position.side_of[seat]
    ours, theirs = position.short[side], position.short[position.side_of[(seat + 1) & 3]]
    if is_nil(position.bids[seat]):
        return False
    if 0 < ours <= left or every_trick_is_welcome(position):
        return True
    for_a_set = left - theirs + 1
    return 0 < theirs <= left and (ours > left or for_a_set <= min(3, position.bag_room[side] - 1))


@compiled
def _contest(position: Position, out: int, over: int) -> int:
    """The card with which to go for the trick, or -1 to let it pass."""
    partner = partner_of(position, position.turn)
    rivals = seats_behind(position) & ~(1 << partner)
    following = rivals & ~void_seats(position, position.led)
    threats = out & suit_cards(position.led) if following else 0
    ours = position.taker == partner and not is_nil(position.bids[partner])
    if ours and not threats & winning_cards(position):
        return -1
    if not threats or not over & suit_cards(position.led):
        return lowest(over)
    masters = over & above(highest(threats))
    if masters:
        return lowest(masters)
    return highest(over) if position.placed == 2 and not ours else -1


@compiled
def _pick(position: Position, hand: int, cards: int, aim: int) -> int:
    """The best of each suit's highest or lowest card for the aim."""
    out = position.unplayed & ~hand
    partner = 1 << partner_of(position, position.turn)
    rivals = 15 & ~partner & ~(1 << position.turn)
    with_trumps = ~position.voids if out & TRUMP_CARDS else 0
    choice, best = 0, -1000
    while cards:
        top = highest(cards)
        suit = suit_cards(top)
        card = lowest(cards & suit)
        cards &= ~suit
        trump, length = int(top < LANE), count(hand & suit)
        voids = void_seats(position, top) if out & suit else 15
        ruffers = 0 if trump else voids & with_trumps
        over_top, under_low = count(out & above(top)), count(out & below(card))
        over_low = count(out & above(card))
        if aim == _SPARE:
            merit = 4 * min(over_low, 3) - 40 * trump - length - 3 * (over_top == 1 and length == 2)
        elif aim == _SHED:
            card = top
            merit = 2 * (count(out & below(top)) - over_top + under_low - length) + 12 * trump
        elif aim == _EXIT:
            merit = min(over_low, 4) - 3 * under_low - 30 * (over_low == 0 and ruffers == 0)
        elif aim == _TRAP:
            merit = min(over_low, 4) - 3 * under_low - 20 * (voids & position.nils != 0)
        elif aim == _SHELTER:
            card = card if voids & partner else top
            merit = (4 if voids & partner else -4 * over_top) - trump
        elif over_top == 0 and not ruffers & rivals:
            card = top
            merit = 50 - length - 10 * trump
        else:
            merit = 12 * (ruffers & partner != 0) - 20 * (ruffers & rivals != 0)
            merit -= length + 6 * trump + 4 * (over_top == 1)
        if merit > best:
            choice, best = card, merit
    return choice
