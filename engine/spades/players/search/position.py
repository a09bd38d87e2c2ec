"""The rules of play, compiled."""

from engine.spades.players.inference import BOSTON_IN_SIGHT
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.masks import (
    CLUB_CARDS,
    LANE,
    TRUMP_CARDS,
    UNDER_EVERY_CLUB,
    beating,
    lowest,
    suit_cards,
)
from engine.spades.players.search.records import (
    BLIND_BID,
    NIL_BID,
    NO_BAG_LIMIT,
    NO_BID,
    Position,
    Problem,
    Records,
)

NOBODY = 4


@compiled
def begin(position: Position, problem: Problem) -> None:
    """Set up the first trick with the bids made so far. The hands are left as they are."""
    position.unplayed = problem.deck
    position.turn = problem.leader
    position.tricks_left = 13
    position.placed = position.voids = position.nils = position.shed = position.rounds = 0
    position.broken = problem.spades_lead
    position.clubs_forced = problem.clubs_forced
    position.sweeping = 15 * problem.boston
    position.blind_sides = problem.blind_sides
    for index in range(4):
        position.tricks[index] = position.short[index] = position.contracts[index] = 0
        position.side_of[index] = problem.side_of[index]
        position.bag_room[index] = problem.bag_limit - problem.bags[index]
    for seat in range(4):
        place_bid(position, seat, problem.bids[seat])


@inlined
def is_nil(bid: int) -> bool:
    return (bid == NIL_BID) | (bid == BLIND_BID)


@inlined
def place_bid(position: Position, seat: int, bid: int) -> None:
    position.bids[seat] = bid
    if is_nil(bid):
        position.nils |= 1 << seat
    elif bid != NO_BID:
        side = position.side_of[seat]
        position.contracts[side] = position.short[side] = min(position.short[side] + bid, 13)


@compiled
def make_bid(position: Position, problem: Problem, seat: int, bid: int) -> None:
    if bid == BLIND_BID and problem.blind_contract:
        place_bid(position, seat, problem.blind_contract)
        place_bid(position, seat ^ 2, 0)
        position.blind_sides |= 1 << position.side_of[seat]
    else:
        place_bid(position, seat, bid)


@inlined
def boston_looms(position: Position) -> bool:
    return (position.sweeping != 0) & (position.tricks_left <= BOSTON_IN_SIGHT)


@inlined
def every_trick_is_welcome(position: Position) -> bool:
    return (position.bag_room[0] > NO_BAG_LIMIT // 2) | boston_looms(position)


@inlined
def partner_of(position: Position, seat: int) -> int:
    return seat ^ 2 if position.side_of[seat & 3] == position.side_of[(seat ^ 2) & 3] else NOBODY


@inlined
def void_seats(position: Position, card: int) -> int:
    """The seats known to lack this card's suit, as bits."""
    return (position.voids >> (card >> 4 << 2)) & 15


@inlined
def legal_cards(position: Position, hand: int) -> int:
    if position.clubs_forced:
        allowed = 1 << lowest(hand & CLUB_CARDS) if hand & CLUB_CARDS else hand & ~TRUMP_CARDS
    elif position.placed:
        allowed = hand & suit_cards(position.led)
    else:
        allowed = hand if position.broken else hand & ~TRUMP_CARDS
    return allowed if allowed else hand


@inlined
def winning_cards(position: Position) -> int:
    """The cards that would take over the trick."""
    return beating(position.best) if position.placed else -1


@inlined
def rivals_of(position: Position, cards: int) -> int:
    """The other cards whose rank still matters."""
    return (position.unplayed & ~cards) | ((1 << position.best) if position.placed else 0)


@compiled
def _open_in_clubs(position: Position, card: int) -> None:
    """The trick is in clubs whatever was led, and a trump shows a hand of nothing else."""
    position.clubs_forced -= 1
    position.led = UNDER_EVERY_CLUB
    position.best = min(position.best, UNDER_EVERY_CLUB)
    if card < LANE:
        position.voids |= 0x1110 << position.turn


@inlined
def play(position: Position, card: int) -> None:
    seat = position.turn & 3
    leading = position.placed == 0
    takes = (winning_cards(position) >> card) & 1
    position.led = card if leading else position.led
    position.best = card if takes else position.best
    position.taker = seat if takes else position.taker
    if position.clubs_forced:
        _open_in_clubs(position, card)
    shows_out = (card ^ position.led) >= LANE
    position.voids |= shows_out << ((position.led >> 4 << 2) + seat)
    position.shed |= shows_out << ((card >> 4 << 2) + seat)
    if leading & (card < LANE) & (position.broken == 0):
        position.voids |= 0x1110 << seat
    position.broken |= card < LANE
    position.hands[seat] &= ~(1 << card)
    position.unplayed &= ~(1 << card)
    position.placed = (position.placed + 1) & 3
    position.turn = (seat + 1) & 3
    if position.placed == 0:
        taker = position.taker & 3
        side = position.side_of[taker] & 3
        on_nil = is_nil(position.bids[taker])
        position.bag_room[side] -= on_nil | (position.short[side] <= 0)
        position.short[side] -= not on_nil
        position.tricks[taker] += 1
        position.nils &= ~(1 << taker)
        position.sweeping &= 1 << side
        byte = position.led >> 4 << 3
        position.rounds &= ~(255 << byte)
        position.rounds |= (16 + 4 * position.turn + taker) << byte
        position.turn = taker
        position.tricks_left -= 1


@compiled
def replay(history: Records, problem: Problem) -> None:
    """Fill in the position before each play, and the one after the last."""
    begin(history[0], problem)
    for index in range(problem.played):
        history[index + 1] = history[index]
        play(history[index + 1], problem.plays[index])
