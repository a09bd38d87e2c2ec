"""What an attentive player can work out from the cards on the table."""

from engine.cards import RANKS, SUITS, Card, Cards
from engine.game import SEATS
from engine.spades.deal import Deal
from engine.spades.deck import CLUBS
from engine.spades.rules import NIL, TRICKS, TRUMPS

BOSTON_IN_SIGHT = 6
"""The tricks left when a side that has taken all the rest stops caring about bags."""


def shown_voids(deal: Deal) -> list[set[str]]:
    """The suits that each seat's plays prove it no longer holds."""
    suit = deal.rules.deck.suit
    voids: list[set[str]] = [set(), set(), set(), set()]
    broken, forced = deal.rules.spades_lead == "any", deal.rules.clubs_forced
    for trick in (*deal.done, deal.trick):
        for seat, card in trick.by_seat():
            led = CLUBS if forced > 0 else suit[trick.cards[0]]
            if suit[card] != led:
                voids[seat].add(led)
            if suit[card] == TRUMPS and (forced > 0 or (led == TRUMPS and not broken)):
                voids[seat].update(SUITS.replace(TRUMPS, ""))
            forced -= 1
            broken = broken or suit[card] == TRUMPS
    return voids


class Reading:
    """The position as the seat on turn sees it. Lists of cards run from low to high."""

    def __init__(self, deal: Deal, seat: int, hand: Cards, *, last_deal: bool = False) -> None:
        deck = deal.rules.deck
        self.last_deal = last_deal
        self.deal = deal
        self.deck = deck
        self.seat = seat
        sides, partner = deal.rules.sides, deal.rules.partner(seat)
        self.partner = seat if partner is None else partner
        """The partner's seat. In Solo its own, which is neither winning nor still to follow."""
        self.side = sides[seat]
        self.opponents = tuple((seat + n) % 4 for n in SEATS if sides[(seat + n) % 4] != self.side)
        self.other_side = max((sides[s] for s in self.opponents), key=deal.score.__getitem__)
        """The opposing side. In Solo, the rival with the best score."""
        self.hand = hand
        self.voids = shown_voids(deal)

        gone = {card for _, card in deal.plays}
        self.held: dict[str, list[Card]] = {suit: [] for suit in SUITS}
        self.out: dict[str, list[Card]] = {suit: [] for suit in SUITS}
        for card in deck.cards:
            if card not in gone:
                (self.held if card in hand else self.out)[deck.suit[card]].append(card)

        trick = deal.trick
        self.led = deal.led
        self.best = trick.cards[trick.best] if trick.cards else None
        self.taker = trick.taker if trick.cards else None
        self.behind = [(seat + later) % 4 for later in range(1, 4 - len(trick.cards))]
        self.legal = sorted(deal.legal_cards(hand), key=deck.rank.__getitem__)
        self.over = [c for c in self.legal if self.best is None or deal.takes_over(c)]
        self.under = [card for card in self.legal if card not in self.over]

    @property
    def extra_trumps(self) -> int:
        """How many more spades the deck has than the usual 13."""
        return self.deck.trumps_in(self.deck.cards) - len(RANKS)

    @property
    def open_numbers(self) -> list[int]:
        """The numbered bids open to the seat, lowest first."""
        bids = self.deal.legal_bids(self.seat, looked=True, hand=self.hand)
        return [bid for bid in bids if isinstance(bid, int)]

    @property
    def may_bid_nil(self) -> bool:
        return NIL in self.deal.legal_bids(self.seat, looked=True, hand=self.hand)

    def is_trump(self, card: Card) -> bool:
        return self.deck.suit[card] == TRUMPS

    def length(self, card: Card) -> int:
        """How many cards of this card's suit the seat holds."""
        return len(self.held[self.deck.suit[card]])

    def higher_out(self, card: Card) -> int:
        """How many unseen cards of the same suit outrank this one."""
        rank = self.deck.rank
        return sum(rank[other] > rank[card] for other in self.out[self.deck.suit[card]])

    def lower_out(self, card: Card) -> int:
        return len(self.out[self.deck.suit[card]]) - self.higher_out(card)

    def lacks(self, seat: int, suit: str) -> bool:
        return suit in self.voids[seat] or not self.out[suit]

    def can_trump(self, seat: int, suit: str) -> bool:
        """Whether another seat is known to be out of a side suit, and may have a trump."""
        if seat == self.seat:
            return False
        return suit != TRUMPS and self.lacks(seat, suit) and not self.lacks(seat, TRUMPS)

    def counts(self, seat: int) -> bool:
        """Whether the seat's tricks count for its side, as a nil bidder's do not."""
        return not isinstance(self.deal.bids[seat], str)

    def clean_nil(self, seat: int) -> bool:
        return isinstance(self.deal.bids[seat], str) and self.deal.tricks[seat] == 0

    @property
    def takers(self) -> list[int]:
        """The opponents who would take a trick by choice, as one with a nil to keep would not."""
        return [seat for seat in self.opponents if not self.clean_nil(seat)]

    @property
    def bags_can_cost(self) -> bool:
        deal, rules = self.deal, self.deal.rules
        if not rules.bag_penalty or deal.bids_itself:
            return False
        tricks = sum(deal.tricks[seat] for seat in rules.seats_of(self.side))
        # A side that is set still has the bags of a broken nil.
        by_nils = not all(map(self.counts, rules.seats_of(self.side)))
        needed = 0 if by_nils else deal.contract(self.side)[0]
        most = deal.bags[self.side] + tricks + TRICKS - len(deal.done) - needed
        return not self.last_deal or most >= rules.bag_limit

    @property
    def boston_looms(self) -> bool:
        """Whether one side has taken every trick, and few enough are left to play for all."""
        sides = self.deal.rules.sides
        takers = {sides[trick.taker] for trick in self.deal.done}
        return self.deal.rules.boston and len(takers) == 1 and len(self.hand) <= BOSTON_IN_SIGHT

    def short_by(self, side: int) -> int:
        """The tricks that a side still needs; negative once it has overtricks."""
        if self.deal.bids_itself:
            return len(self.hand)
        contract, taken = self.deal.contract(side)
        return contract - taken
