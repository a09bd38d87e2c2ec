"""Positions in which some moves would make a partner groan, found in seeded deals.

Each kind is judged from the plain engine, without the search's own idea of good manners.
"""

from itertools import count
from random import Random

from engine.spades.moves import LOOK, bid_move, play_move
from engine.spades.players.bidding import expected_tricks, nil_chance
from engine.spades.players.inference import Reading
from engine.spades.rules import NIL, TRUMPS
from engine.spades.view import actions
from tests.engine.spades.search.tables import CLASSIC, dealt, on_turn, person, states_of


def only_nil(r, seat):
    return [other for other in range(4) if r.clean_nil(other)] == [seat]


def no_nil(r):
    return not any(isinstance(bid, str) for bid in r.deal.bids)


def contract_open(r):
    return 0 < r.short_by(r.side) <= len(r.hand)


def overtake_partners_nil(r):
    if only_nil(r, r.partner) and r.taker == r.partner:
        return r.over


def lead_high_for_partners_nil(r):
    if only_nil(r, r.partner) and r.led is None and any(not r.higher_out(c) for c in r.legal):
        return [
            card
            for card in r.legal
            if r.lower_out(card) > 1 or r.higher_out(card) < 3 or r.lacks(r.partner, card[1])
        ]


def play_high_ahead_of_partners_nil(r):
    if only_nil(r, r.partner) and r.led and r.partner in r.behind:
        low = r.lower_out(r.best) <= 1 and r.higher_out(r.best) >= 3
        follows = r.held[r.led] and not r.lacks(r.partner, r.led)
        if low and follows and any(r.higher_out(card) <= 1 for card in r.over):
            return [card for card in r.over if r.lower_out(card) > 1]


def leave_a_nil_the_trick(r):
    if r.taker in r.opponents and only_nil(r, r.taker) and set(r.behind) <= {r.partner}:
        return r.under


def duck_on_nil(r):
    if only_nil(r, r.seat) and r.led:
        return r.under


def shed_the_danger_on_nil(r):
    if only_nil(r, r.seat) and r.led and not r.held[r.led]:
        bare = [c for c in r.under if r.length(c) == 1 and r.lower_out(c) > r.higher_out(c) + 2]
        return bare and [card for card in r.under if r.lower_out(card) > 1]


def leave_partner_the_trick(r):
    if no_nil(r) and r.taker == r.partner and not r.behind and contract_open(r):
        return r.under


def spare_partners_top_card(r):
    if no_nil(r) and r.taker == r.partner and r.behind and contract_open(r):
        safe = not r.higher_out(r.best) and len(r.out[r.led]) >= 5
        return safe and not r.lacks(r.behind[0], r.led) and r.under


def duck_the_tenth_bag(r):
    ours, theirs = r.short_by(r.side), r.short_by(r.other_side)
    on_the_brink = ours <= 0 and r.deal.bags[r.side] - ours == 9
    if no_nil(r) and on_the_brink and theirs <= 0 and r.taker in r.opponents and not r.behind:
        return len(r.hand) <= 4 and r.under


def take_the_trick_that_the_contract_needs(r):
    if no_nil(r) and r.short_by(r.side) == len(r.hand) and r.taker in r.opponents:
        return not r.behind and r.over


def no_hopeless_nil(r):
    trumps = r.held[TRUMPS]
    long_and_high = len(trumps) >= 4 and r.higher_out(trumps[-2]) <= 2
    if "AS" in trumps or long_and_high or expected_tricks(r) > 4.5:
        return r.open_numbers


def no_wild_bid(r):
    if max(r.deal.score) < 350:
        return [NIL] + [bid for bid in r.open_numbers if abs(bid - expected_tricks(r)) < 3]


def last_to_bid(r):
    """What each side would have with every contract so far made, or None if that is unclear."""
    if r.seat == r.deal.dealer and no_nil(r) and max(r.deal.bags) <= 4:
        return [r.deal.score[s] + 10 * r.deal.contract(s)[0] for s in (r.side, r.other_side)]


def no_nil_when_a_number_wins(r):
    if (made := last_to_bid(r)) and made[0] + 10 >= max(500, made[1] + 20):
        return nil_chance(r) < 0.5 and expected_tricks(r) >= 1.5 and r.open_numbers


def bid_enough_in_the_last_deal(r):
    if (made := last_to_bid(r)) and made[1] >= 500 and r.deal.contract(r.other_side)[0] <= 4:
        needed = (made[1] - made[0]) // 10 + 1
        if 0 < needed - expected_tricks(r) <= 1.5:
            return [NIL] + [bid for bid in r.open_numbers if bid >= needed - 1]


IN_PLAY = (
    overtake_partners_nil,
    lead_high_for_partners_nil,
    play_high_ahead_of_partners_nil,
    leave_a_nil_the_trick,
    duck_on_nil,
    shed_the_danger_on_nil,
    leave_partner_the_trick,
    spare_partners_top_card,
    duck_the_tenth_bag,
    take_the_trick_that_the_contract_needs,
)
IN_BIDDING = (no_hopeless_nil, no_wild_bid, no_nil_when_a_number_wins, bid_enough_in_the_last_deal)
KINDS = IN_PLAY + IN_BIDDING


def positions(kinds, each, seed, score=None):
    """By kind, `each` views with their good moves. Every view also offers a bad one."""
    found = {kind: [] for kind in kinds}
    for number in count():
        wanted = [kind for kind in kinds if len(found[kind]) < each]
        if not wanted:
            return found
        rng = Random(f"{seed}:{number}")
        bids_only = set(wanted) <= set(IN_BIDDING)
        late = bids_only and (rng.randrange(400, 500), rng.randrange(400, 500))
        for state in states_of(dealt(CLASSIC, rng, score or late), person, rng):
            if state.deal.turn is None or (bids_only and not state.deal.bidding):
                break
            view = on_turn(state)
            if LOOK in (moves := actions(view)) or len(moves) == 1:
                continue
            reading = Reading(view.deal, view.seat, view.hand)
            group, spell = (IN_BIDDING, bid_move) if view.deal.bidding else (IN_PLAY, play_move)
            for kind in [kind for kind in wanted if kind in group]:
                if 0 < len(good := set(map(spell, kind(reading) or ()))) < len(moves):
                    found[kind].append((view, good))
                    wanted.remove(kind)
