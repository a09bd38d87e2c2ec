"""Cards that look foolish from across the table, and why each was played.

Only what the viewer knows is used: its own hand, and the cards played so far. So an answer gives no
hidden card away, and more can be said of a trick once the deal is over.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card, Cards
from engine.game import SEATS, Level
from engine.spades.deal import Deal, Trick
from engine.spades.players.inference import Reading
from engine.spades.rules import TRICKS, TRUMPS
from engine.spades.view import View

Kind: TypeAlias = Literal["threw-top-card", "declined-trick", "won-dearly", "took-partners-trick"]
Why: TypeAlias = Literal[
    "maybe-forced",  # For all the viewer knows, it had no other card to play.
    "avoid-bags",  # Its sure trumps cover the contract, so a further trick is a bag.
    "would-be-trumped",  # An opponent is out of the thrown card's suit, and may have a trump.
    "keep-trumps",  # Only a trump would have won, and that may take a trick later.
    "keep-high-card",  # The winner may take a later trick, and an opponent must lead.
    "made-contract",  # That trick made the contract, so the high card could only bring a bag.
    "out-of-reach",  # The contract could no longer be made.
    "shut-out-last-seat",  # The last seat is out of the suit, and could have trumped cheaply.
    "no-rule",  # The search chose it, and none of these says why.
    "rule-of-thumb",  # `normal` does not look ahead, so it had no better reason than habit.
    "wasted",  # `easy` wins with its highest card, though `kept` would do.
    "no-plan",  # Any other of `easy`'s.
]


class Oddity(NamedTuple):
    seat: int
    card: Card
    kind: Kind
    why: Why
    kept: Card | None = None


def oddities(view: View, trick: int = -1, level: Level = "expert") -> tuple[Oddity, ...]:
    """The odd cards of `view.deal.done[trick]` in the order played, as by computers of a level.

    A card is odd only if its side still needed tricks and no nil was alive.
    """
    if not view.deal.done:
        return ()
    return tuple(_oddities(view, range(len(view.deal.done))[trick], level))


def _oddities(view: View, trick: int, level: Level) -> Iterator[Oddity]:
    for r, card, all_known in decisions(view, trick):
        free = r.led is not None and not r.deal.opening and not any(map(r.clean_nil, SEATS))
        if free and needs_tricks(r) and (kind := kind_of(r, card, all_known=all_known)):
            yield Oddity(r.seat, card, kind, *why(r, card, kind, level))


def decisions(view: View, trick: int) -> Iterator[tuple[Reading, Card, bool]]:
    """Each card of a finished trick: its player's known hand, and whether that is all of it."""
    plays = view.deal.plays
    deal = _before(view.deal, trick)
    for index in range(4 * trick, 4 * trick + 4):
        seat, card = plays[index]
        known: Cards = tuple(later for by, later in plays[index:] if by == seat)
        if seat == view.seat:
            known += view.hand or ()
        yield (
            Reading(deal, seat, known, last_deal=view.last_deal),
            card,
            len(known) == TRICKS - trick,
        )
        deal = deal.with_card(card)


def _before(finished: Deal, trick: int) -> Deal:
    deal = finished._replace(
        trick=Trick(finished.done[0].leader), done=(), tricks=(0, 0, 0, 0), broken=False
    )
    for _, card in finished.plays[: 4 * trick]:
        deal = deal.with_card(card)
    return deal


def needs_tricks(r: Reading) -> bool:
    return r.counts(r.seat) and r.short_by(r.side) > 0


def _lower(r: Reading, card: Card) -> list[Card]:
    held = r.held[r.deck.suit[card]]
    return held[: held.index(card)]


def kind_of(r: Reading, card: Card, *, all_known: bool) -> Kind | None:
    if card in r.under:
        top = not r.higher_out(card) and card == r.held[r.deck.suit[card]][-1]
        if top and r.lower_out(card) and (_lower(r, card) or not all_known):
            return "threw-top-card"
        theirs = r.taker in r.opponents
        return "declined-trick" if theirs and r.over and not r.behind else None
    if r.taker == r.partner and r.counts(r.partner) and r.best is not None:
        stood = not r.behind or not r.higher_out(r.best)
        if stood and (r.under or not all_known):
            return "took-partners-trick"
    cheapest = r.over[0]
    return "won-dearly" if not r.behind and r.lower_out(card) > r.lower_out(cheapest) else None


def why(r: Reading, card: Card, kind: Kind, level: Level) -> tuple[Why, Card | None]:
    """The real reason, if a player of this level has one, with any card that it names."""
    if kind == "took-partners-trick" and not r.under:
        return "maybe-forced", None
    if kind == "threw-top-card" and not _lower(r, card):
        return "maybe-forced", None
    cheaper = r.over[0] if kind == "won-dearly" else None
    if level == "easy":
        return ("wasted", cheaper) if cheaper else ("no-plan", None)
    if r.short_by(r.side) > TRICKS - len(r.deal.done):
        return "out-of-reach", None
    threat = r.led and any(r.can_trump(seat, r.led) for seat in r.behind if seat in r.takers)
    if kind == "took-partners-trick" and threat and r.is_trump(card):
        return "shut-out-last-seat", None
    if level == "normal":
        return "rule-of-thumb", None
    return _for_the_expert(r, card, kind) or "no-rule", None


def _for_the_expert(r: Reading, card: Card, kind: Kind) -> Why | None:
    short = r.short_by(r.side) - (kind == "won-dearly")
    sure = sum(not r.higher_out(trump) for trump in r.held[TRUMPS] if trump != card)
    if kind == "took-partners-trick":
        return None
    if r.bags_can_cost and sure >= short:
        return "avoid-bags" if short else "made-contract"
    if kind == "declined-trick":
        if r.is_trump(r.over[0]):
            return "keep-trumps"
        return None if r.higher_out(r.over[-1]) else "keep-high-card"
    ruffed = any(r.can_trump(seat, r.deck.suit[card]) for seat in r.takers)
    return "would-be-trumped" if kind == "threw-top-card" and ruffed else None
