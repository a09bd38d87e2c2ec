"""Whether a position that came from outside could arise from some deal."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from engine.cards import Card, Cards
from engine.errors import IllegalMove
from engine.game import SEATS
from engine.spades.deal import Deal
from engine.spades.deck import CLUBS
from engine.spades.players.inference import shown_voids
from engine.spades.rules import TRICKS, TRUMPS
from engine.spades.view import View


def played_out(deal: Deal, plays: Sequence[Card], hands: Sequence[Iterable[Card]]) -> Deal:
    """The record after these plays from these hands. Raises IllegalMove."""
    held = [list(hand) for hand in hands]
    for card in plays:
        hand = [] if deal.turn is None else held[deal.turn]
        deal.check_card(card, tuple(hand))
        hand.remove(card)
        deal = deal.with_card(card)
    return deal


def known_hands(view: View) -> list[set[Card]]:
    """The cards that the view shows each seat to have held after any exchange."""
    assert view.seat is not None
    known: list[set[Card]] = [set(), set(), set(), set()]
    for seat, card in view.deal.plays:
        known[seat].add(card)
    known[view.seat].update(view.hand or ())
    known[(view.seat + 2) % 4].update(view.given)
    return known


def check_possible(view: View) -> None:
    """Raise IllegalMove unless the unseen cards fit the passes, the bids and the plays."""
    if view.seat is None or view.hand is None:
        return
    deal, known = view.deal, known_hands(view)
    if sum(map(len, known)) != len(set().union(*known)):
        raise _no_deal_fits("card-not-held", "passes: a card is not where it was passed")
    dealt = _as_dealt(view, known[view.seat])
    bid = deal.bids[view.seat]
    if bid is not None and bid not in deal.legal_bids(view.seat, looked=False, hand=dealt):
        raise _no_deal_fits("bid-against-rule", "bids: the seat's own does not match its spades")
    if not deal.passing:
        _check_unseen_cards(deal, view.seat, known)


def _as_dealt(view: View, cards: set[Card]) -> Cards:
    """The seat's cards with the exchange undone."""
    for card, giver in reversed(list(zip(view.passed, view.deal.passers, strict=False))):
        if (card in cards) == (giver == view.seat):
            raise _no_deal_fits("card-not-held", "passes: a card is not where it was passed")
        cards = cards ^ {card}
    return tuple(cards)


def _check_unseen_cards(deal: Deal, seat: int, known: list[set[Card]]) -> None:
    """Hall's condition, with a seat's places for spades set apart where its bid counts them."""
    deck, voids = deal.rules.deck, shown_voids(deal)
    unseen = set(deck.cards).difference(*known)
    trumps = {card for card in unseen if deck.suit[card] == TRUMPS}
    places: list[tuple[int, set[Card]]] = []
    for other in (other for other in SEATS if other != seat):
        room = TRICKS - len(known[other])
        cards = {card for card in unseen if deck.suit[card] not in voids[other]}
        cards.difference_update(_clubs_denied(deal, other))
        if (spades := deal.spades_declared(other)) is None:
            places.append((room, cards))
            continue
        spades -= deck.trumps_in(known[other])
        if not 0 <= spades <= room:
            raise _no_deal_fits("bid-against-rule", f"plays: seat {other} miscounted its spades")
        places += [(spades, cards & trumps), (room - spades, cards - trumps)]
    for size in range(1, len(places) + 1):
        for group in combinations(places, size):
            if len(set().union(*(its for _, its in group))) < sum(room for room, _ in group):
                if deal.rules.bids_count_spades:
                    raise _no_deal_fits("bid-against-rule", "bids and plays: recount the spades")
                raise _no_deal_fits(
                    "follow-suit", "plays: a seat failed to follow a suit that it must hold"
                )


def _clubs_denied(deal: Deal, seat: int) -> Cards:
    """The clubs below the one that the seat played as its lowest."""
    deck = deal.rules.deck
    card = dict(deal.plays[: deal.rules.clubs_forced]).get(seat)
    return deck.cards[: deck.cards.index(card)] if card and deck.suit[card] == CLUBS else ()


def _no_deal_fits(code: str, what_and_why: str) -> IllegalMove:
    return IllegalMove(code, f"No deal fits these {what_and_why}.")
