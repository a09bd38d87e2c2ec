"""The public record of one deal, and the rules of bidding and play."""

from typing import Any, NamedTuple

from engine.cards import Card, Cards
from engine.errors import IllegalMove
from engine.spades.bids import bid_refusal, open_bids
from engine.spades.deck import CLUBS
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

_TEN = 10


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
    """Each side's score before this deal; so are `bags`."""
    bags: tuple[int, ...]
    trick: Trick
    bids: tuple[Bid | None, ...] = (None, None, None, None)
    done: tuple[Trick, ...] = ()
    tricks: tuple[int, ...] = (0, 0, 0, 0)
    """The tricks that each seat has taken."""
    broken: bool = False
    """Whether a spade has been played."""
    passes: int = 0
    """How many cards have changed hands in the exchange."""
    time_up: bool = False
    sets: tuple[int, ...] = (0, 0, 0, 0)
    """The contracts that each side missed before this deal."""
    running: tuple[int, ...] = (0, 0, 0, 0)
    """The contracts that each side had missed in a row, before this deal."""
    bids_itself: bool = False
    blind_bidder: int | None = None
    """The seat that bid its side's contract blind. Its partner's share is 0."""
    redealt_by: int | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Tricks pickle far faster as plain tuples, and every computer's move sends them all."""
        return _unpickled, (tuple(self._replace(done=())), tuple(map(tuple, self.done)))

    @classmethod
    def begin(
        cls, rules: SpadesRules, dealer: int, score: tuple[int, ...], bags: tuple[int, ...]
    ) -> "Deal":
        zeros = (0,) * len(score)
        return cls(rules, dealer, score, bags, Trick((dealer + 1) % 4), sets=zeros, running=zeros)

    def afresh(self) -> "Deal":
        """The same point in the match, with nothing bid or played."""
        return Deal.begin(self.rules, self.dealer, self.score, self.bags)._replace(
            time_up=self.time_up,
            sets=self.sets,
            running=self.running,
            bids_itself=self.bids_itself,
            redealt_by=self.redealt_by,
        )

    @property
    def bidding(self) -> bool:
        return self.bids[self.dealer] is None and not self.bids_itself

    @property
    def cards_played(self) -> int:
        return 4 * len(self.done) + len(self.trick.cards)

    @property
    def opening(self) -> bool:
        """Whether the next card must be its player's lowest club."""
        return not self.done and len(self.trick.cards) < self.rules.clubs_forced

    @property
    def led(self) -> str | None:
        """The suit to follow. An opening of low clubs is in clubs, whatever its first card."""
        if not self.trick.cards:
            return None
        return CLUBS if self.opening else self.rules.deck.suit[self.trick.cards[0]]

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
        if self.done or self.exchange is None:
            return False
        return not self.bidding and self.passes < len(self.passers)

    @property
    def turn(self) -> int | None:
        """The seat to act, or None after the last card."""
        if not self.done:
            if self.bidding:
                return self.rules.bidding_order(self.dealer)[4 - self.bids.count(None)]
            if self.passing:
                return self.passers[self.passes]
        elif len(self.done) == TRICKS:
            return None
        return (self.trick.leader + len(self.trick.cards)) % 4

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Every card played so far, in order, with its seat."""
        return [play for trick in (*self.done, self.trick) for play in trick.by_seat()]

    def played_by(self, seat: int) -> list[Card]:
        return [
            cards[place]
            for leader, cards, _ in (*self.done, self.trick)
            if (place := (seat - leader) % 4) < len(cards)
        ]

    def contract(self, side: int) -> tuple[int, int]:
        """A side's contract, and the tricks that count toward it."""
        contract = taken = 0
        for seat in self.rules.seats_of(side):
            if not isinstance(bid := self.bids[seat], str):
                contract += bid or 0
                taken += self.tricks[seat]
        # With jokers, partners who must bid their spades can hold more than 13.
        return min(contract, TRICKS), taken

    def is_blind(self, side: int) -> bool:
        """Whether the side's contract was bid blind."""
        return self.blind_bidder in self.rules.seats_of(side)

    def contract_points(self, contract: int, taken: int, *, blind: bool = False) -> int:
        """What a contract scores in this deal, without its overtricks."""
        if self.bids_itself:
            return 10 * taken
        if taken < contract:
            return -10 * contract
        return self.rules.contract_value(contract) * (2 if blind else 1)

    def sets_left(self, side: int) -> int | None:
        """How many misses in a row, from this deal on, would lose the side the match."""
        limits = ((self.rules.sets, self.sets), (self.rules.sets_running, self.running))
        return min((most - so_far[side] for most, so_far in limits if most), default=None)

    def closes(self, seat: int) -> bool:
        """Whether the seat's bid is the last of its side."""
        return self.rules.solo or (seat - self.dealer - 1) % 4 >= 2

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
        """The bids open to a seat. Without `hand`, every bid that some hand would allow."""
        bids = open_bids(self.rules, self.partner_bid(seat), hand)
        if not looked and self.rules.has_nils and self.may_bid_blind(seat):
            return (NIL, BLIND_NIL, *bids[1:])
        return bids

    def may_bid_blind(self, seat: int) -> bool:
        """Whether the rules would let the seat bid blind, nil or a contract, had it not looked."""
        rules, partner_bid = self.rules, self.partner_bid(seat)
        behind = max(self.score) - self.score[rules.sides[seat]] >= BLIND_NIL_DEFICIT
        if self.bids_itself:
            return False
        if rules.blind_bid:
            return behind and not self.closes(seat)
        if rules.blind_nil == "off" or rules.bidding == "mirror":
            return False
        if rules.blind_nil == "exchange" and (not behind or partner_bid == BLIND_NIL):
            return False
        return NIL in open_bids(rules, partner_bid, None)

    def partner_looks_first(self, seat: int) -> bool:
        """Whether the seat's cards stay face down until its partner looks or bids."""
        partner = (seat + 2) % 4
        undecided = self.bids[partner] is None
        return bool(self.rules.blind_bid) and undecided and self.may_bid_blind(partner)

    def has_bid(self, seat: int) -> bool:
        """A blind bidder's partner has a share of 0, but has not."""
        return self.bids[seat] is not None and self.blind_bidder != (seat + 2) % 4

    def may_redeal(self, seat: int, hand: Cards) -> bool:
        if not self.rules.misdeal or self.redealt_by is not None:
            return False
        if self.has_bid(seat) or self.cards_played:
            return False
        deck = self.rules.deck
        return not deck.trumps_in(hand) or all(deck.rank[card] <= _TEN for card in hand)

    def legal_cards(self, hand: Cards) -> Cards:
        """The cards that the seat on turn may play from `hand`."""
        deck = self.rules.deck
        suit = deck.suit
        if self.opening:
            if self.rules.opening == "low-club":
                return (deck.lowest_club,) if deck.lowest_club in hand else ()
            if clubs := [card for card in hand if suit[card] == CLUBS]:
                return (min(clubs, key=deck.rank.__getitem__),)
        elif self.trick.cards:
            led = suit[self.trick.cards[0]]
            return tuple([card for card in hand if suit[card] == led]) or hand
        elif self.broken or self.rules.spades_lead == "any":
            return hand
        return tuple([card for card in hand if suit[card] != TRUMPS]) or hand

    def with_bid(self, seat: int, bid: Bid, *, looked: bool, hand: Cards | None = None) -> "Deal":
        self._check_bidder(seat)
        if bid == BLIND_NIL and not (self.rules.has_nils and self.may_bid_blind(seat)):
            raise IllegalMove("blind-nil-closed", f"The house rules deny seat {seat} a blind nil.")
        if bid == BLIND_NIL and looked:
            raise IllegalMove("already-looked", f"Seat {seat} has looked, so cannot bid blind nil.")
        if bid not in self.legal_bids(seat, looked=looked, hand=hand):
            raise bid_refusal(self.rules, seat, bid, self.partner_bid(seat))
        return self._replace(bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def with_blind_bid(self, seat: int, *, looked: bool) -> "Deal":
        """The record after a side's first bidder bids its whole contract unseen."""
        self._check_bidder(seat)
        if looked or not self.rules.blind_bid or not self.may_bid_blind(seat):
            raise IllegalMove(
                "bid-against-rule",
                f"Seat {seat} cannot bid blind: that needs its house rule, and is for the first "
                "bidder of a side 100 or more behind, before looking.",
            )
        bids = list(self.bids)
        bids[seat], bids[(seat + 2) % 4] = self.rules.blind_bid, 0
        return self._replace(bids=tuple(bids), blind_bidder=seat)

    def _check_bidder(self, seat: int) -> None:
        if self.bids_itself:
            raise IllegalMove("no-such-move", "This deal bids itself, so it has no bids.")
        if not self.bidding or seat != self.turn:
            raise IllegalMove("not-your-turn", f"It is not seat {seat}'s turn to bid.")

    def with_leader(self, hands: tuple[Cards, ...]) -> "Deal":
        """The deal, naming whoever must lead the lowest club, which is secret until play starts."""
        if self.rules.opening != "low-club" or not self.opening or self.bidding or self.passing:
            return self
        holders = (seat for seat, hand in enumerate(hands) if self.rules.deck.lowest_club in hand)
        return self._replace(trick=Trick(next(holders)))

    def with_pass(self) -> "Deal":
        """The record after the seat on turn passes a card, which stays a secret."""
        return self._replace(passes=self.passes + 1)

    def check_card(self, card: Card, hand: Cards) -> None:
        """Raise IllegalMove unless the seat on turn, holding `hand`, may play `card`."""
        # Most cards follow suit, and a restart checks every card of every open match.
        suit, trick = self.rules.deck.suit, self.trick.cards
        if self.done and trick and card in hand and suit[card] == suit[trick[0]]:
            return
        if self.bidding:
            code, why = "still-bidding", "the bidding is not over"
        elif self.passing:
            code, why = "still-passing", "the blind nil's exchange is not over"
        elif card not in hand:
            code, why = "card-not-held", "the seat on turn does not hold it"
        elif card in self.legal_cards(hand):
            return
        elif self.opening:
            code = "opening-card"
            why = "the first trick takes the lowest club, and a spade only from a hand of spades"
        elif self.trick.cards:
            code, why = "follow-suit", f"seat {self.turn} must follow the suit led"
        else:
            code, why = "spades-unbroken", "spades are not broken, and the seat has another suit"
        raise IllegalMove(code, f"{card} cannot be played: {why}.", self.cards_played)

    def takes_over(self, card: Card) -> bool:
        """Whether the card would be winning the trick, which must have begun."""
        deck, best = self.rules.deck, self.trick.cards[self.trick.best]
        if self.opening and deck.suit[best] not in (CLUBS, TRUMPS):
            return deck.suit[card] in (CLUBS, TRUMPS)
        return deck.beats(card, best)

    def with_card(self, card: Card) -> "Deal":
        """The record after the seat on turn plays a card that `check_card` allows."""
        deck = self.rules.deck
        leader, cards, best = self.trick
        if cards and self.takes_over(card):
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


def _unpickled(fields: tuple[Any, ...], done: tuple[tuple[Any, ...], ...]) -> Deal:
    return Deal(*fields)._replace(done=tuple(map(Trick._make, done)))
