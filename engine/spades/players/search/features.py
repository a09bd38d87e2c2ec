"""What the learnt policy sees: the public position and one hand, as rows of its weights.

Ranks appear only as counts of the unseen cards above and below, so any deck reads alike.
"""

from itertools import accumulate

from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import inlined
from engine.spades.players.search.masks import (
    LANE,
    TRUMP_CARDS,
    above,
    below,
    highest,
    lowest,
    suit_cards,
)
from engine.spades.players.search.position import is_nil, partner_of, void_seats, winning_cards
from engine.spades.players.search.records import NO_BAG_LIMIT, Position

_TABLE_SIZES = (16, 9, 9, 9, 14, 8, 8, 8, 8, 17, 18, 9, 8, 8, 12, 15)
_CARD_SIZES = (28, 14, 16, 22, 8, 20, 16)
OUTPUT_ROW = 0
_STARTS = tuple(accumulate((1, *_TABLE_SIZES, *_CARD_SIZES)))
_TABLE, _CARD = _STARTS[: len(_TABLE_SIZES)], _STARTS[len(_TABLE_SIZES) : -1]
BANK_ROWS = _STARTS[-1]
BANKS = 12
_SIDE_LANE_STARTS = 0x0001_0001_0001
_SIDE_LANE_ENDS = 0x8000_8000_8000


@inlined
def bank_start(position: Position, hand: int) -> int:
    """Leading, following and showing out each have their own weights, by whose nil is at stake."""
    role = 1 + (hand & suit_cards(position.led) == 0) if position.placed else 0
    stake = 1 if position.nils else 0
    stake = 2 if position.nils >> partner_of(position, position.turn) & 1 else stake
    stake = 3 if position.nils >> position.turn & 1 else stake
    return (4 * role + stake) * BANK_ROWS


@inlined
def _others(seats: int, seat: int) -> int:
    """Three bits, for the next seat round to the previous one."""
    return ((seats | seats << 4) >> (seat + 1)) & 7


@inlined
def _progress(position: Position, seat: int) -> int:
    bid, tricks = position.bids[seat & 3], position.tricks[seat & 3]
    return 6 + (tricks > 0) if is_nil(bid) else min(max(bid - tricks + 1, 0), 5)


@inlined
def table_rows(position: Position, hand: int) -> tuple[int, ...]:
    seat, left, placed = position.turn & 3, position.tricks_left, position.placed
    us, them = position.side_of[seat] & 3, position.side_of[(seat + 1) & 3] & 3
    ours, theirs = max(position.short[us], 0), max(position.short[them], 0)
    out = position.unplayed & ~hand
    trumps, trumps_out = hand & TRUMP_CARDS, out & TRUMP_CARDS
    top_trumps = count(trumps & ((trumps_out & -trumps_out) - 1))
    spare_tricks = left
    for side in range(4):
        spare_tricks -= position.short[side] if 0 < position.short[side] <= left else 0
    bag_danger = min(max(position.bag_room[us], 0), 6) + 1 >> 1
    their_danger = min(max(position.bag_room[them], 0), 6) + 1 >> 1
    bags = 4 * bag_danger + their_danger if position.bag_room[us] < NO_BAG_LIMIT // 2 else 16
    # In each side suit's lane, subtracting one from the unseen cards marks every rank above them.
    rivals = out >> LANE | _SIDE_LANE_ENDS
    masters = count(hand >> LANE & (rivals - _SIDE_LANE_STARTS) & ~rivals)
    side_suits = count(((hand >> LANE | _SIDE_LANE_ENDS) - _SIDE_LANE_STARTS) & _SIDE_LANE_ENDS)
    ruffed = (position.best ^ position.led) >= LANE
    in_trick = int(placed > 0)
    return (
        _TABLE[0] + in_trick * (4 * placed + ((position.taker - seat) & 3)),
        _TABLE[1] + (8 if ours > left else min(ours, 7)),
        _TABLE[2] + (8 if theirs > left else min(theirs, 7)),
        _TABLE[3] + min(max(spare_tricks + 2, 0), 8),
        _TABLE[4] + left,
        _TABLE[5] + _progress(position, seat),
        _TABLE[6] + _progress(position, seat + 1),
        _TABLE[7] + _progress(position, seat + 2),
        _TABLE[8] + _progress(position, seat + 3),
        _TABLE[9] + bags,
        _TABLE[10] + 3 * min(count(trumps), 5) + min(top_trumps, 2),
        _TABLE[11] + min(count(trumps_out), 8),
        _TABLE[12] + _others(position.voids & 15, seat),
        _TABLE[13] + in_trick * _others(void_seats(position, position.led), seat),
        _TABLE[14] + in_trick * (6 * ruffed + min(count(out & above(position.best)), 5)),
        _TABLE[15] + 3 * min(masters, 4) + min(3 - side_suits, 2),
    )


@inlined
def card_rows(position: Position, hand: int, card: int) -> tuple[int, ...]:
    suit = suit_cards(card)
    out, held = position.unplayed & ~hand & suit, hand & suit
    trump = int(card < LANE)
    winners = held & winning_cards(position)
    wins = (winners >> card) & 1
    lower = held & below(card)
    over_next = min(count(out & ((lower & -lower) - 1)), 3) if lower else 4
    over_top = min(count(out & ((1 << highest(held)) - 1)), 3)
    under_bottom = min(count(out >> lowest(held)), 3)
    # The cheapest winner and the highest loser are the two natural cards.
    rivals_below = out & below(card)
    cheaper = winners & -(rivals_below & -rivals_below)
    natural = (cheaper == 0) if wins else (held & ~winners & above(card) == 0)
    return (
        _CARD[0] + 14 * trump + 7 * wins + min(count(out & above(card)), 6),
        _CARD[1] + 7 * trump + min(count(rivals_below), 6),
        _CARD[2] + 4 * min(count(held & above(card)), 3) + min(count(lower), 3),
        _CARD[3] + 11 * trump + min(count(out), 10),
        _CARD[4] + _others(void_seats(position, card), position.turn),
        _CARD[5] + 5 * over_top + over_next,
        _CARD[6] + 4 * under_bottom + 2 * wins + natural,
    )
