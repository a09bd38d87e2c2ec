"""How `normal` plays a card: nils first, then the contract, then a set, and then it ducks bags."""

from engine.cards import Card
from engine.spades.players.inference import Reading
from engine.spades.rules import TRUMPS


def card(r: Reading) -> Card:
    if len(r.legal) == 1:
        return r.legal[0]
    if r.deal.opening:
        return max(r.legal, key=lambda c: _danger(r, c)) if r.clean_nil(r.seat) else _give_up(r)
    if r.clean_nil(r.seat):
        return _lose(r)
    if r.clean_nil(r.partner):
        return _cover_nil(r)
    for opponent in filter(r.clean_nil, r.opponents):
        if (trap := _trap_nil(r, opponent)) is not None:
            return trap
    return _win(r) if _wants_tricks(r) else _lose(r)


def _wants_tricks(r: Reading) -> bool:
    if isinstance(r.deal.bids[r.seat], str):
        return False
    if not r.deal.rules.bag_penalty or r.boston_looms:
        return True
    left, ours, theirs = len(r.hand), r.short_by(r.side), r.short_by(r.other_side)
    if 0 < ours <= left:
        return True
    if not 0 < theirs <= left:
        return False
    tricks_for_a_set = left - theirs + 1
    room_for_bags = r.deal.rules.bag_limit - 1 - r.deal.bags[r.side] + min(ours, 0)
    worth_any_bags = r.deal.sets_left(r.other_side) == 1
    return ours > left or worth_any_bags or tricks_for_a_set <= min(3, room_for_bags)


def _spare(r: Reading, cards: list[Card]) -> Card:
    """The card least likely to take a trick later."""
    return min(cards, key=lambda c: (r.is_trump(c), -min(r.higher_out(c), 3), r.deck.rank[c]))


def _give_up(r: Reading) -> Card:
    return _spare(r, r.under or r.legal)


def _holds_up(r: Reading, card: Card) -> bool:
    """Whether `card`, once winning, should survive the opponents who have yet to play."""
    suit = r.deck.suit[card]
    for seat in set(r.behind) & set(r.opponents):
        if r.led and suit != r.led:
            if r.can_trump(seat, r.led) and r.higher_out(card):
                return False
        elif r.can_trump(seat, suit) or (r.higher_out(card) and not r.lacks(seat, suit)):
            return False
    return True


def _win(r: Reading) -> Card:
    if r.best is None:
        return _lead_to_win(r)
    partner_counts = r.taker == r.partner and r.counts(r.partner)
    if not r.over or (partner_counts and (_holds_up(r, r.best) or r.higher_out(r.best) == 0)):
        return _give_up(r)
    if safe := [card for card in r.over if _holds_up(r, card)]:
        return safe[0]
    if r.deck.suit[r.over[0]] != r.led:
        return r.over[0]
    if r.partner not in r.behind and not partner_counts:
        # Third hand high, with the lowest card that does the same work.
        return min(r.over, key=r.higher_out)
    return _spare(r, r.legal)


def _lead_to_win(r: Reading) -> Card:
    if masters := [card for card in r.legal if _holds_up(r, card)]:
        return min(masters, key=lambda c: (r.is_trump(c), r.length(c), -r.deck.rank[c]))

    def cost(card: Card) -> tuple[bool, bool, bool, bool, int, int]:
        suit = r.deck.suit[card]
        return (
            any(r.can_trump(opponent, suit) for opponent in r.opponents),
            not (r.can_trump(r.partner, suit) and r.counts(r.partner)),
            suit == TRUMPS,
            r.higher_out(r.held[suit][-1]) == 1,
            r.length(card),
            r.deck.rank[card],
        )

    return min(r.legal, key=cost)


def _lose(r: Reading) -> Card:
    """Stay out of the trick, shedding the card most likely to win one later."""
    if r.best is None:
        return min(r.legal, key=lambda c: (not r.higher_out(c), r.lower_out(c), r.length(c)))
    if r.under:
        return max(r.under, key=lambda card: _danger(r, card))
    return r.over[0] if r.behind else r.over[-1]


def _danger(r: Reading, card: Card) -> tuple[float, int]:
    suit = r.deck.suit[card]
    exposure = r.lower_out(card) / max(len(r.out[suit]), 1)
    guards = sum(r.lower_out(low) <= 1 for low in r.held[suit] if low != card)
    return exposure / (1 + guards) + (suit == TRUMPS), r.deck.rank[card]


def _cover_nil(r: Reading) -> Card:
    if r.best is None or r.led is None:
        return min(r.legal, key=lambda card: _risk_to_partner(r, card))
    if r.taker == r.partner and r.over:
        return r.over[0]
    if r.partner in r.behind and r.over:
        sheltered = r.deck.suit[r.best] != r.led or r.lacks(r.partner, r.led)
        if not sheltered and r.higher_out(r.best) > 1:
            following = r.deck.suit[r.over[0]] == r.led
            return min(r.over, key=r.higher_out) if following else r.over[0]
    # High cards are kept for covering unless the contract needs them.
    return _win(r) if r.short_by(r.side) > 0 else _give_up(r)


def _risk_to_partner(r: Reading, lead: Card) -> tuple[int, bool, int]:
    threats = 0 if r.lacks(r.partner, r.deck.suit[lead]) else 1 + r.higher_out(lead)
    return threats, r.is_trump(lead), r.higher_out(lead)


def _trap_nil(r: Reading, target: int) -> Card | None:
    """A card that leaves an opponent's nil in danger, if this trick offers one."""
    if r.best is None or r.led is None:
        leads = [c for c in r.legal if not r.lacks(target, r.deck.suit[c]) and r.lower_out(c) <= 2]
        return min(leads, key=r.lower_out, default=None)
    low_trick = r.deck.suit[r.best] == r.led and r.higher_out(r.best) > r.lower_out(r.best)
    if r.taker == target or (target in r.behind and low_trick and not r.lacks(target, r.led)):
        if not r.under:
            return r.over[0]
        return _give_up(r) if r.short_by(r.side) > 0 else _lose(r)
    return None
