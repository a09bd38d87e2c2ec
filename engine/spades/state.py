"""A whole Spades match, hidden cards included, and how a move changes it."""

from collections.abc import Iterable
from sys import intern
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.errors import AlreadyDone, IllegalMove
from engine.game import AFRESH, SEATS, TIME_UP, Automatic, Progress
from engine.shuffle import Shuffle
from engine.spades.deal import Deal
from engine.spades.moves import BID_OF_MOVE, BLIND, LOOK, NEXT_DEAL, REDEAL, play_move
from engine.spades.rules import TRICKS, SpadesRules
from engine.spades.scoring import Scoresheet, score_deal

_STEPS_A_DEAL = 100
_BEATS_TO_READ_THE_SCORE = 2


class State(NamedTuple):
    shuffle: Shuffle
    number: int
    deal: Deal
    hands: tuple[Cards, ...]
    looked: frozenset[int]
    """The seats whose cards are face up."""
    sheets: tuple[Scoresheet, ...]
    """One for each finished deal."""
    passed: Cards = ()
    """The cards passed in this deal's exchange, in order."""

    @property
    def scored(self) -> bool:
        return len(self.sheets) == self.number

    def __repr__(self) -> str:
        return f"<Spades match, deal {self.number}>"


def start(rules: SpadesRules, shuffle: Shuffle) -> State:
    zeros = (0,) * len(set(rules.sides))
    deal = Deal.begin(rules, shuffle.first_dealer(), zeros, zeros)
    return _dealt(shuffle, deal._replace(bids_itself=rules.bids_itself(1)), ())


def apply(state: State, seat: int | None, move: str) -> State:
    if seat is None:
        if move == NEXT_DEAL and state.scored and state.sheets[-1].winner is None:
            return _next_deal(state)
        if move == AFRESH and state.scored:
            zeros, dealer = (0,) * len(state.deal.score), (state.deal.dealer + 1) % 4
            deal = Deal.begin(state.deal.rules, dealer, zeros, zeros)
            return _dealt(state.shuffle, deal, state.sheets)
        if move == TIME_UP and not state.deal.time_up and progress(state).winner is None:
            deal = state.deal._replace(time_up=True)
            return state._replace(deal=deal)
    elif move.startswith("play:"):
        return _play(state, seat, intern(move.removeprefix("play:")))
    elif move.startswith("pass:") and state.deal.passing:
        return _pass(state, seat, intern(move.removeprefix("pass:")))
    elif move in BID_OF_MOVE:
        return _bid(state, seat, move)
    elif move == LOOK:
        return _look(state, seat)
    elif move == REDEAL and seat in state.looked and state.deal.may_redeal(seat, state.hands[seat]):
        return _dealt(state.shuffle, state.deal.afresh()._replace(redealt_by=seat), state.sheets)
    raise IllegalMove("no-such-move", "That move is not open now.")


def progress(state: State) -> Progress:
    deal, turn = state.deal, state.deal.turn
    sheet = state.sheets[-1] if state.scored else None
    winner, automatic = sheet.winner if sheet else None, None
    if turn is None and winner is None:
        automatic = Automatic(None, NEXT_DEAL, _BEATS_TO_READ_THE_SCORE)
    elif turn is not None and len(state.hands[turn]) == 1:
        automatic = Automatic(turn, play_move(state.hands[turn][0]), 1)
    return Progress(
        deal=state.number,
        deals_scored=len(state.sheets),
        underway=bool(state.sheets or deal.done or deal.trick.cards),
        waiting=() if turn is None or automatic else (turn,),
        steps=tuple([_step(state, seat) for seat in SEATS]),
        automatic=automatic,
        sweeps=bool(deal.done) and not deal.trick.cards,
        score=sheet.score if sheet else deal.score,
        winner=winner,
        ended_by=sheet.ended_by if sheet else None,
        last_deal=deal.rules.last_by(state.number, time_up=deal.time_up) is not None,
        time_up=deal.time_up,
        last_call=deal.rules.misdeal and _may_cut_off_a_misdeal(deal),
    )


def _may_cut_off_a_misdeal(deal: Deal) -> bool:
    """Whether the next move could end a chance to call a misdeal.

    It uses public facts alone, so that a pause gives no hand away.
    """
    unasked = not all(map(deal.has_bid, SEATS)) and deal.redealt_by is None
    return unasked and not deal.bidding and not deal.cards_played


def _step(state: State, seat: int) -> int:
    deal = state.deal
    played = len(deal.done) + ((seat - deal.trick.leader) % 4 < len(deal.trick.cards))
    passed = deal.passers[: deal.passes].count(seat) if deal.passes else 0
    redealt = _STEPS_A_DEAL // 2 * (deal.redealt_by is not None)
    return _STEPS_A_DEAL * state.number + redealt + deal.has_bid(seat) + passed + played


def _with_no_blind_bid(deal: Deal, seats: Iterable[int] = SEATS) -> frozenset[int]:
    """The seats, of these, that have no reason to keep their cards face down."""
    return frozenset(
        seat for seat in seats if not (deal.may_bid_blind(seat) or deal.partner_looks_first(seat))
    )


def _dealt(shuffle: Shuffle, deal: Deal, sheets: tuple[Scoresheet, ...]) -> State:
    number = len(sheets) + 1
    # Deal N's second cards are those of "deal -N", so no later deal depends on a redeal.
    hands = shuffle.hands(number if deal.redealt_by is None else -number, deal.rules.deck.cards)
    return State(shuffle, number, deal.with_leader(hands), hands, _with_no_blind_bid(deal), sheets)


def _next_deal(state: State) -> State:
    last = state.sheets[-1]
    deal = Deal.begin(state.deal.rules, (state.deal.dealer + 1) % 4, last.score, last.bags)
    deal = deal._replace(time_up=state.deal.time_up, sets=last.sets, running=last.running)
    return _dealt(state.shuffle, deal, state.sheets)


def _bid(state: State, seat: int, move: str) -> State:
    deal, looked = state.deal, seat in state.looked
    if move == BLIND and deal.rules.blind_bid:
        deal = deal.with_blind_bid(seat, looked=looked)
    else:
        deal = deal.with_bid(seat, BID_OF_MOVE[move], looked=looked, hand=state.hands[seat])
    face_up = state.looked | {seat}
    face_up |= _with_no_blind_bid(deal, set(SEATS) - face_up)
    return state._replace(deal=deal.with_leader(state.hands), looked=face_up)


def _look(state: State, seat: int) -> State:
    if seat in state.looked:
        raise AlreadyDone
    if state.deal.partner_looks_first(seat):
        raise IllegalMove("partner-looks-first", f"Seat {seat}'s partner may still bid blind.")
    waiting = {partner for partner in [(seat + 2) % 4] if state.deal.partner_looks_first(partner)}
    return state._replace(looked=state.looked | {seat} | waiting)


def _check_turn(deal: Deal, seat: int) -> None:
    if seat != deal.turn:
        raise IllegalMove("not-your-turn", f"It is not seat {seat}'s turn.")


def _pass(state: State, seat: int, card: Card) -> State:
    _check_turn(state.deal, seat)
    hands = after_pass(state.deal, state.hands, card)
    deal = state.deal.with_pass().with_leader(hands)
    return state._replace(deal=deal, hands=hands, passed=(*state.passed, card))


def after_pass(deal: Deal, hands: tuple[Cards, ...], card: Card) -> tuple[Cards, ...]:
    """The four hands once the seat on turn in the exchange has given this card to its partner."""
    giver = deal.passers[deal.passes]
    if card not in hands[giver]:
        raise IllegalMove("card-not-held", f"Seat {giver} cannot pass {card}: it does not hold it.")
    after, taker = list(hands), (giver + 2) % 4
    after[giver] = tuple(held for held in hands[giver] if held != card)
    after[taker] = deal.rules.deck.in_order((*hands[taker], card))
    return tuple(after)


def _play(state: State, seat: int, card: Card) -> State:
    _check_turn(state.deal, seat)
    hand = state.hands[seat]
    state.deal.check_card(card, hand)
    deal = state.deal.with_card(card)
    place = hand.index(card)
    hands = (*state.hands[:seat], hand[:place] + hand[place + 1 :], *state.hands[seat + 1 :])
    sheets = state.sheets
    if len(deal.done) == TRICKS:
        sheets += (score_deal(deal, state.number),)
    return State(state.shuffle, state.number, deal, hands, state.looked, sheets, state.passed)
