"""Positions in which some moves would make a partner groan, found in seeded deals.

Each kind is judged from the plain engine, without the search's own idea of good manners.
"""

from itertools import takewhile
from random import Random

from engine.spades import players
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
    return None


def lead_high_for_partners_nil(r):
    if only_nil(r, r.partner) and r.led is None and any(not r.higher_out(c) for c in r.legal):
        return [
            card
            for card in r.legal
            if r.lower_out(card) > 1 or r.higher_out(card) < 3 or r.lacks(r.partner, card[1])
        ]
    return None


def play_high_ahead_of_partners_nil(r):
    if only_nil(r, r.partner) and r.led and r.partner in r.behind:
        low = r.lower_out(r.best) <= 1 and r.higher_out(r.best) >= 3
        follows = r.held[r.led] and not r.lacks(r.partner, r.led)
        if low and follows and any(r.higher_out(card) <= 1 for card in r.over):
            return [card for card in r.over if r.lower_out(card) > 1]
    return None


def leave_a_nil_the_trick(r):
    if r.taker in r.opponents and only_nil(r, r.taker) and set(r.behind) <= {r.partner}:
        return r.under
    return None


def duck_on_nil(r):
    if only_nil(r, r.seat) and r.led:
        return r.under
    return None


def shed_the_danger_on_nil(r):
    if only_nil(r, r.seat) and r.led and not r.held[r.led]:
        bare = [c for c in r.under if r.length(c) == 1 and r.lower_out(c) > r.higher_out(c) + 2]
        return bare and [card for card in r.under if r.lower_out(card) > 1]
    return None


def leave_partner_the_trick(r):
    if no_nil(r) and r.taker == r.partner and not r.behind and contract_open(r):
        return r.under
    return None


def spare_partners_top_card(r):
    if no_nil(r) and r.taker == r.partner and r.behind and contract_open(r):
        safe = not r.higher_out(r.best) and len(r.out[r.led]) >= 5
        return safe and not r.lacks(r.behind[0], r.led) and r.under
    return None


def duck_the_tenth_bag(r):
    ours, theirs = r.short_by(r.side), r.short_by(r.other_side)
    on_the_brink = ours <= 0 and r.deal.bags[r.side] - ours == 9
    if no_nil(r) and on_the_brink and r.taker in r.opponents and not r.behind:
        return len(r.hand) <= 5 and theirs <= max(len(r.hand) - 3, 0) and r.under
    return None


def take_the_trick_that_the_contract_needs(r):
    if no_nil(r) and r.short_by(r.side) == len(r.hand) and r.taker in r.opponents:
        return not r.behind and r.over
    return None


def no_hopeless_nil(r):
    trumps = r.held[TRUMPS]
    long_and_high = len(trumps) >= 4 and r.higher_out(trumps[-2]) <= 2
    if "AS" in trumps or long_and_high or expected_tricks(r) > 4.5:
        return r.open_numbers
    return None


def no_wild_bid(r):
    if max(r.deal.score) < 350:
        return [NIL] + [bid for bid in r.open_numbers if abs(bid - expected_tricks(r)) < 3]
    return None


def last_to_bid(r):
    """What each side would have with every contract so far made, or None if that is unclear."""
    if r.seat == r.deal.dealer and no_nil(r) and max(r.deal.bags) <= 4:
        return [r.deal.score[s] + 10 * r.deal.contract(s)[0] for s in (r.side, r.other_side)]
    return None


def no_nil_when_a_number_wins(r):
    if (made := last_to_bid(r)) and made[0] + 10 >= max(500, made[1] + 20):
        return nil_chance(r) < 0.5 and expected_tricks(r) >= 1.5 and r.open_numbers
    return None


def bid_enough_in_the_last_deal(r):
    if (made := last_to_bid(r)) and made[1] >= 500 and r.deal.contract(r.other_side)[0] <= 4:
        needed = (made[1] - made[0]) // 10 + 1
        if 0 < needed - expected_tricks(r) <= 1.5:
            return [NIL] + [bid for bid in r.open_numbers if bid >= needed - 1]
    return None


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


def positions(deals, each, seed):
    """By kind, up to `each` views with their good moves. Every view also offers a bad one."""
    found = {kind: [] for kind in KINDS}
    for view in views(deals, Random(seed)):
        if LOOK in (moves := actions(view)) or len(moves) == 1:
            continue
        reading = Reading(view.deal, view.seat, view.hand)
        kinds, spell = (IN_BIDDING, bid_move) if view.deal.bidding else (IN_PLAY, play_move)
        for kind in (kind for kind in kinds if len(found[kind]) < each):
            if 0 < len(good := set(map(spell, kind(reading) or ()))) < len(moves):
                found[kind].append((view, good))
    return found


def views(deals, rng):
    """Whole deals with nils aplenty, and the bidding of deals late in a match."""
    for _ in range(deals):
        for view in map(on_turn, list(states_of(dealt(CLASSIC, rng), keen, rng))[:-1]):
            yield view
            if len(view.deal.trick.cards) == 3 and len(view.hand) <= 5:
                yield from on_the_edge(view)
        late = dealt(CLASSIC, rng, bags=(1, 2))
        *_, last = takewhile(lambda state: state.deal.bidding, states_of(late, person, rng))
        view = on_turn(last)
        for _ in range(6):
            score = (rng.randrange(410, 500), rng.randrange(410, 500))
            yield view._replace(deal=view.deal._replace(score=score))


def on_the_edge(view):
    """As if the partner had bid so that the side needs every trick left, or is at nine bags."""
    deal, partner, side = view.deal, view.seat ^ 2, view.seat % 2
    contract, taken = deal.contract(side)
    if NIL in deal.bids:
        return
    for short in (len(view.hand), 0):
        if (bid := deal.bids[partner] + taken + short - contract) >= 1:
            bids = (*deal.bids[:partner], bid, *deal.bids[partner + 1 :])
            bags = deal.bags if short else (9, 0) if side == 0 else (0, 9)
            yield view._replace(deal=deal._replace(bids=bids, bags=bags))


def keen(view, rng):
    first_nil = view.hand and view.deal.bidding and NIL not in view.deal.bids
    if first_nil and nil_chance(Reading(view.deal, view.seat, view.hand)) > 0.25:
        return bid_move(NIL)
    return person(view, rng)


def slips(positions, effort):
    return [
        (view.hand, view.deal.trick, move)
        for seed, (view, good) in enumerate(positions)
        if (move := players.choose(view, "expert", Random(seed), effort)) not in good
    ]
