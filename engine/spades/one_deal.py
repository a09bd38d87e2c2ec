"""A Spades deal that stands alone, from a score of nothing."""

from random import Random

from engine.game import SEATS, Step
from engine.spades.moves import REDEAL
from engine.spades.players import bidding
from engine.spades.players.inference import Reading
from engine.spades.rules import TARGETS, SpadesRules
from engine.spades.scoring import Scoresheet
from engine.spades.view import View

_OF_A_MATCH = (
    *("target", "floor", "deals", "boston", "sets", "sets_running"),
    *("blind_bid", "first_deal"),
)
_POINTS_TO_LOG_ODDS = 400
"""So wide that, over a deal's results, the search's chance of winning is nearly a straight line."""
_FAR = 1e6


def rules_alone(rules: SpadesRules) -> SpadesRules:
    dropped = {*_OF_A_MATCH, *(["blind_nil"] if rules.blind_nil == "exchange" else [])}
    return SpadesRules.model_validate(rules.model_dump(exclude=dropped))


def result(sheet: Scoresheet, seat: int) -> int:
    """The side's points less the other side's; in Solo, less the average of the others'."""
    rules = sheet.deal.rules
    a_bag = rules.bag_penalty // rules.bag_limit
    # A full set of bags has been charged already, and those that were carried in are not ours.
    points = [
        side.points - a_bag * (side.bags - before)
        for side, before in zip(sheet.sides, sheet.deal.bags, strict=True)
    ]
    own = points.pop(rules.sides[seat])
    return own - round(sum(points) / len(points))


def choose(view: View, rng: Random) -> str:
    """The expert's move when `result` is all that counts."""
    from engine.spades.players.search import decide, outlook, settings
    from engine.spades.players.search.tables import SHIPPED

    seat, hand = view.seat or 0, view.hand or ()
    if view.may_redeal and bidding.wants_new_cards(Reading(view.deal, seat, hand)):
        return REDEAL
    # To the search it is a match that never ends, in which every bag will be paid for.
    endless = rules_alone(view.deal.rules).model_copy(update={"target": TARGETS[1], "floor": None})
    odds = SHIPPED.odds(endless).copy()
    odds[[outlook.BAG_PACE, outlook.PERIL, outlook.EDGE]] = 0
    odds[[outlook.LAST_SWING, outlook.PACE]] = _FAR
    odds[[outlook.BAG_COST, outlook.SWING]] = 1, _POINTS_TO_LOG_ODDS / _FAR**0.5
    view = view._replace(deal=view.deal._replace(rules=endless))
    return decide.best_move(view, settings.EXPERT._replace(odds=odds), rng, 1.0)


def story(sheet: Scoresheet, seat: int) -> tuple[Step, ...]:
    deal, seats = sheet.deal, [(seat + place) % len(SEATS) for place in SEATS]
    bids = tuple(str(deal.bids[each] or 0) for each in seats)
    steps = [Step("bids", 0, bids[:1], bids, None)]
    for number, trick in enumerate(deal.done, 1):
        cards = tuple(dict(trick.by_seat())[each] for each in seats)
        steps.append(Step("trick", number, cards[:1], cards, seats.index(trick.taker)))
    return tuple(steps)


def gist(sheet: Scoresheet, seat: int) -> str:
    deal = sheet.deal
    side, bid = sheet.sides[deal.rules.sides[seat]], deal.bids[seat]
    if isinstance(bid, str):
        return f"{bid.replace(' ', '-')}-{'broken' if deal.tricks[seat] else 'kept'}:0"
    bid = side.contract if deal.rules.bidding == "team" else bid
    return f"{'set' if side.taken < side.contract else 'made'}:{bid or 0}"
