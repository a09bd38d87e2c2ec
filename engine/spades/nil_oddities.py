"""Cards that a partner would ask about while a nil is alive, from what the viewer knows."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card
from engine.game import SEATS, Level
from engine.spades import oddities
from engine.spades.deal import Trick
from engine.spades.players.inference import Reading
from engine.spades.reasons import may_cover
from engine.spades.view import View

Kind: TypeAlias = Literal[oddities.Kind, "left-nil-uncovered"]
Why: TypeAlias = Literal[
    oddities.Why,
    "had-no-cover",  # No card that it could play would have taken the trick from the nil.
    "had-cover",  # It saw the nil winning, and held `kept`. Nothing excuses that.
    "led-unseen",  # It led, and is not known to have held a cover in that suit.
    "save-cover",
    "own-nil",
    "break-nil",
    "keep-low-for-nil",
]


class NilOddity(NamedTuple):
    seat: int
    card: Card
    kind: Kind
    why: Why
    kept: Card | None = None
    """The card that it held back, if the reason names one. The viewer has seen it since."""


def nil_oddities(view: View, trick: int, level: Level = "expert") -> Iterator[NilOddity]:
    """The odd-looking cards around a nil in `view.deal.done[trick]`, which `oddities` skips."""
    for r, card, all_known in oddities.decisions(view, trick):
        if r.deal.opening or not any(map(r.clean_nil, SEATS)):
            continue
        finished = view.deal.done[trick]
        if r.partner != r.seat and r.partner == finished.taker and r.clean_nil(r.partner):
            why = _uncovered(r, finished, all_known=all_known)
            if why[0] == "save-cover" and level != "expert":
                why = "no-plan" if level == "easy" else "rule-of-thumb", None
            yield NilOddity(r.seat, card, "left-nil-uncovered", *why)
        elif r.led is not None and (kind := oddities.kind_of(r, card, all_known=all_known)):
            # Of nils, `easy` minds only its own and its partner's, and saves nothing for either.
            if (reason := _for_a_nil(r, card, kind)) and (level != "easy" or r.clean_nil(r.seat)):
                yield NilOddity(r.seat, card, kind, *reason)
            elif oddities.needs_tricks(r):
                yield NilOddity(r.seat, card, kind, *oddities.why(r, card, kind, level))


def _uncovered(r: Reading, finished: Trick, *, all_known: bool) -> tuple[Why, Card | None]:
    if r.clean_nil(r.seat):
        return "own-nil", None
    winner, led = finished.cards[finished.best], r.deck.suit[finished.cards[0]]
    playable = r.over if r.led is not None else r.held[led]
    covers = [card for card in playable if not r.deck.beats(winner, card)]
    if covers:
        return "save-cover" if r.partner in r.behind else "had-cover", covers[0]
    if r.led is None:
        return "led-unseen", None
    return "had-no-cover" if all_known else "maybe-forced", None


def _for_a_nil(r: Reading, card: Card, kind: oddities.Kind) -> tuple[Why, Card | None] | None:
    if r.clean_nil(r.seat):
        return ("own-nil", None) if card in r.under else None
    nils = list(filter(r.clean_nil, r.opponents))
    if kind == "declined-trick":
        if r.taker in nils:
            return "break-nil", None
        saved = r.clean_nil(r.partner) and may_cover(r, r.over[0])
        return ("save-cover", r.over[0]) if saved else None
    suit = r.deck.suit[card]
    lowest = r.held[suit][0]
    low = lowest != card and r.lower_out(lowest) < r.higher_out(lowest)
    if low and any(not r.lacks(nil, suit) for nil in nils):
        return "keep-low-for-nil", lowest
    return None
