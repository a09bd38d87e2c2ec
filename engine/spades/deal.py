"""The public record of one deal, and the rules of bidding and play."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.errors import IllegalMove
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, TRUMPS, Bid, SpadesRules


class Trick(NamedTuple):
    leader: int
    cards: Cards = ()
    best: int = 0
    """The index of the card that is winning."""

    @property
    def taker(self) -> int:
        """The seat that took the trick, or is taking it so far."""
        return (self.leader + self.best) % 4

    def by_seat(self) -> list[tuple[int, Card]]:
        return [((self.leader + place) % 4, card) for place, card in enumerate(self.cards)]


class Deal(NamedTuple):
    """Everything said and played so far. It holds no card that is still in a hand."""

    rules: SpadesRules
    dealer: int
    score: tuple[int, ...]
    """By side, before this deal; so are `bags`."""
    bags: tuple[int, ...]
    trick: Trick
    bids: tuple[Bid | None, ...] = (None, None, None, None)
    done: tuple[Trick, ...] = ()
    tricks: tuple[int, ...] = (0, 0, 0, 0)
    """By seat."""
    broken: bool = False
    """Whether a spade has been played."""

    @classmethod
    def begin(
        cls, rules: SpadesRules, dealer: int, score: tuple[int, ...], bags: tuple[int, ...]
    ) -> "Deal":
        return cls(rules, dealer, score, bags, Trick(leader=(dealer + 1) % 4))

    @property
    def bidding(self) -> bool:
        return self.bids[self.dealer] is None

    @property
    def turn(self) -> int | None:
        """The seat to act, or None after the last card."""
        if self.bidding:
            return (self.dealer + 5 - self.bids.count(None)) % 4
        if len(self.done) == TRICKS:
            return None
        return (self.trick.leader + len(self.trick.cards)) % 4

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Every card played so far, in order, with its seat."""
        return [play for trick in (*self.done, self.trick) for play in trick.by_seat()]

    def contract(self, side: int) -> tuple[int, int]:
        """A side's contract, and the tricks that count toward it."""
        contract = taken = 0
        for seat in self.rules.seats_of(side):
            if isinstance(bid := self.bids[seat], int):
                contract += bid
                taken += self.tricks[seat]
        return contract, taken

    def legal_bids(self, seat: int, *, looked: bool) -> tuple[Bid, ...]:
        promised, _ = self.contract(self.rules.sides[seat])
        nils: tuple[Bid, ...] = (NIL,) if looked else (NIL, BLIND_NIL)
        return (*nils, *range(1, TRICKS - promised + 1))

    def legal_cards(self, hand: Cards) -> Cards:
        """The cards that the seat on turn may play from `hand`."""
        suit = self.rules.deck.suit
        if self.trick.cards:
            led = suit[self.trick.cards[0]]
            return tuple([card for card in hand if suit[card] == led]) or hand
        if self.broken:
            return hand
        return tuple([card for card in hand if suit[card] != TRUMPS]) or hand

    def with_bid(self, seat: int, bid: Bid, *, looked: bool) -> "Deal":
        if not self.bidding or seat != self.turn:
            raise IllegalMove("not-your-turn", f"It is not seat {seat}'s turn to bid.")
        if bid == BLIND_NIL and looked:
            raise IllegalMove("already-looked", f"Seat {seat} has looked, so cannot bid blind nil.")
        if bid not in self.legal_bids(seat, looked=looked):
            raise IllegalMove(
                "bid-out-of-range",
                f"Seat {seat} cannot bid {bid}: a bid is nil or 1 to 13, "
                "and a team's contract cannot exceed 13.",
            )
        return self._replace(bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def check_card(self, card: Card, hand: Cards) -> None:
        """Raise IllegalMove unless the seat on turn, holding `hand`, may play `card`."""
        if self.bidding:
            code, why = "still-bidding", "the bidding is not over"
        elif card not in hand:
            code, why = "card-not-held", "the seat on turn does not hold it"
        elif card in self.legal_cards(hand):
            return
        elif self.trick.cards:
            code, why = "follow-suit", f"seat {self.turn} must follow the suit led"
        else:
            code, why = "spades-unbroken", "spades are not broken, and the seat has another suit"
        at = 4 * len(self.done) + len(self.trick.cards)
        raise IllegalMove(code, f"{card} cannot be played: {why}.", at)

    def with_card(self, card: Card) -> "Deal":
        """The record after the seat on turn plays a card that `check_card` allows."""
        deck = self.rules.deck
        leader, cards, best = self.trick
        if cards and deck.beats(card, cards[best]):
            best = len(cards)
        trick = Trick(leader, (*cards, card), best)
        broken = self.broken or deck.suit[card] == TRUMPS
        if len(cards) < 3:
            return self._replace(trick=trick, broken=broken)
        tricks = list(self.tricks)
        tricks[trick.taker] += 1
        return self._replace(
            trick=Trick(trick.taker), done=(*self.done, trick), tricks=tuple(tricks), broken=broken
        )
