"""The public record of one deal, and the rules of bidding and play."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.errors import IllegalMove
from engine.spades.bids import bid_refusal, open_bids
from engine.spades.rules import (
    BLIND_NIL,
    BLIND_NIL_DEFICIT,
    CARDS_EXCHANGED,
    NIL,
    TRICKS,
    TRUMPS,
    Bid,
    SpadesRules,
)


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
    passes: int = 0
    """How many cards have changed hands in the exchange."""
    time_up: bool = False

    @classmethod
    def begin(
        cls, rules: SpadesRules, dealer: int, score: tuple[int, ...], bags: tuple[int, ...]
    ) -> "Deal":
        return cls(rules, dealer, score, bags, Trick(leader=(dealer + 1) % 4))

    @property
    def bidding(self) -> bool:
        return self.bids[self.dealer] is None

    @property
    def exchange(self) -> tuple[int, int] | None:
        """The blind nil bidder and partner who exchange cards in this deal, if any."""
        if self.rules.blind_nil != "exchange" or BLIND_NIL not in self.bids:
            return None
        bidder = self.bids.index(BLIND_NIL)
        return bidder, (bidder + 2) % 4

    @property
    def passers(self) -> tuple[int, ...]:
        """The seat that gives each card of the exchange, in order."""
        return tuple(seat for seat in self.exchange or () for _ in range(CARDS_EXCHANGED))

    @property
    def passing(self) -> bool:
        return self.exchange is not None and not self.bidding and self.passes < len(self.passers)

    @property
    def turn(self) -> int | None:
        """The seat to act, or None after the last card."""
        if self.bidding:
            return (self.dealer + 5 - self.bids.count(None)) % 4
        if self.passing:
            return self.passers[self.passes]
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
        # With jokers, partners who must bid their spades can hold more than 13.
        return min(contract, TRICKS), taken

    def partner_bid(self, seat: int) -> Bid | None:
        partner = self.rules.partner(seat)
        return None if partner is None else self.bids[partner]

    def spades_declared(self, seat: int) -> int | None:
        """How many spades the seat's bid proves that it had for the first trick, if it does."""
        bid = self.bids[seat]
        if not self.rules.bids_count_spades or (seat in (self.exchange or ()) and self.passes):
            return None
        if isinstance(bid, int):
            return bid
        return 0 if bid == NIL and self.rules.bidding == "mirror" else None

    def legal_bids(self, seat: int, *, looked: bool, hand: Cards | None = None) -> tuple[Bid, ...]:
        """Without `hand`, every bid that some hand would allow."""
        bids = open_bids(self.rules, self.partner_bid(seat), hand)
        if not looked and self.may_bid_blind(seat):
            return (NIL, BLIND_NIL, *bids[1:])
        return bids

    def may_bid_blind(self, seat: int) -> bool:
        """Whether the rules would let the seat bid blind nil, had it not looked."""
        rules, partner_bid = self.rules, self.partner_bid(seat)
        if rules.blind_nil == "off" or rules.bidding == "mirror":
            return False
        if rules.blind_nil == "exchange":
            deficit = max(self.score) - self.score[rules.sides[seat]]
            if deficit < BLIND_NIL_DEFICIT or partner_bid == BLIND_NIL:
                return False
        return NIL in open_bids(rules, partner_bid, None)

    def legal_cards(self, hand: Cards) -> Cards:
        """The cards that the seat on turn may play from `hand`."""
        suit = self.rules.deck.suit
        if self.trick.cards:
            led = suit[self.trick.cards[0]]
            return tuple([card for card in hand if suit[card] == led]) or hand
        if self.broken:
            return hand
        return tuple([card for card in hand if suit[card] != TRUMPS]) or hand

    def with_bid(self, seat: int, bid: Bid, *, looked: bool, hand: Cards | None = None) -> "Deal":
        if not self.bidding or seat != self.turn:
            raise IllegalMove("not-your-turn", f"It is not seat {seat}'s turn to bid.")
        if bid == BLIND_NIL and not self.may_bid_blind(seat):
            raise IllegalMove("blind-nil-closed", f"The house rules deny seat {seat} a blind nil.")
        if bid == BLIND_NIL and looked:
            raise IllegalMove("already-looked", f"Seat {seat} has looked, so cannot bid blind nil.")
        if bid not in self.legal_bids(seat, looked=looked, hand=hand):
            raise bid_refusal(self.rules, seat, bid, self.partner_bid(seat))
        return self._replace(bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def with_pass(self) -> "Deal":
        """The record after the seat on turn passes a card, which stays a secret."""
        return self._replace(passes=self.passes + 1)

    def check_card(self, card: Card, hand: Cards) -> None:
        """Raise IllegalMove unless the seat on turn, holding `hand`, may play `card`."""
        if self.bidding:
            code, why = "still-bidding", "the bidding is not over"
        elif self.passing:
            code, why = "still-passing", "the blind nil's exchange is not over"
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
