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

_TABLE_SIZES = (16, 9, 9, 9, 14, 8, 8, 8, 8, 17, 18, 9, 8, 8, 12, 15, 11, 7, 25, 64, 16, 7, 16)
_SUIT_SIZES = (22, 8, 64, 17, 8, 30)
_CARD_SIZES = (28, 14, 16, 20, 16)
OUTPUT_ROW = 0
_STARTS = tuple(accumulate((1, *_TABLE_SIZES, *_SUIT_SIZES, *_CARD_SIZES)))
_TABLE, _SUIT = _STARTS, _STARTS[len(_TABLE_SIZES) :]
_CARD = _SUIT[len(_SUIT_SIZES) :]
BANK_ROWS = _STARTS[-1]
BANKS = 12
_SIDE_LANE_STARTS = 0x0001_0001_0001
_SIDE_LANE_ENDS = 0x8000_8000_8000
_SMALL_SIDE_CARDS = 0x7F00_7F00_7F00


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
def _without_tops(side_cards: int) -> int:
    """Less the highest of each side suit."""
    return side_cards & ((side_cards | _SIDE_LANE_ENDS) - _SIDE_LANE_STARTS)


@inlined
def _suits_in(side_cards: int) -> int:
    return count(((side_cards | _SIDE_LANE_ENDS) - _SIDE_LANE_STARTS) & _SIDE_LANE_ENDS)


@inlined
def _masters(side_cards: int, rivals: int) -> int:
    # In each side suit's lane, subtracting one from the rivals marks every rank above them.
    return count(side_cards & ((rivals | _SIDE_LANE_ENDS) - _SIDE_LANE_STARTS) & ~rivals)


@inlined
def _tenaces(held: int, out: int) -> int:
    """One of 64 shapes: the unseen cards above each of a suit's three best."""
    second = held & (held - 1)
    third = second & (second - 1)
    over_first = count(out & ((held & -held) - 1))
    over_second = count(out & ((second & -second) - 1))
    over_third = count(out & ((third & -third) - 1))
    shape = 16 * min(over_first, 3) + 4 * (min(over_second - over_first, 2) if second else 3)
    return shape + (min(over_third - over_second, 2) if third else 3)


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
    side, rivals = hand >> LANE, out >> LANE
    masters, seconds = _masters(side, rivals), _masters(side, _without_tops(rivals))
    thirds = _masters(side, _without_tops(_without_tops(rivals)))
    side_suits, of_two = _suits_in(side), _suits_in(_without_tops(side))
    of_three = _suits_in(_without_tops(_without_tops(side)))
    to_follow = min(count(out & suit_cards(position.led)), 8)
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
        _TABLE[16] + (2 + to_follow if placed else position.broken),
        _TABLE[17] + in_trick * min(count(out & below(position.best)), 6),
        _TABLE[18]
        + 5 * min(position.contracts[us] >> 1, 4)
        + min(position.contracts[them] >> 1, 4),
        _TABLE[19] + _tenaces(trumps, trumps_out),
        _TABLE[20] + 4 * min(seconds - masters, 3) + min(thirds - seconds, 3),
        _TABLE[21] + min(count(side & _SMALL_SIDE_CARDS), 6),
        _TABLE[22] + 4 * (side_suits - of_two) + of_two - of_three,
    )


@inlined
def suit_rows(position: Position, hand: int, card: int) -> tuple[int, ...]:
    seat, suit = position.turn & 3, suit_cards(card)
    out, held = position.unplayed & ~hand & suit, hand & suit
    latest = position.rounds >> (card >> 4 << 3) & 255
    leader, taker = ((latest >> 2) - seat) & 3, (latest - seat) & 3
    but_lowest = held ^ (1 << lowest(held))
    under_next = min(count(out >> lowest(but_lowest)), 4) if but_lowest else 0
    return (
        _SUIT[0] + 11 * (card < LANE) + min(count(out), 10),
        _SUIT[1] + _others(void_seats(position, card), seat),
        _SUIT[2] + _tenaces(held, out),
        _SUIT[3] + (1 + 4 * leader + taker if latest else 0),
        _SUIT[4] + _others(position.shed >> (card >> 4 << 2) & 15, seat),
        _SUIT[5] + 5 * min(count(but_lowest), 5) + under_next,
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
        _CARD[3] + 5 * over_top + over_next,
        _CARD[4] + 4 * under_bottom + 2 * wins + natural,
    )
