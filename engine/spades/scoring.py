"""A finished deal's score, item by item, and the end of the match."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards
from engine.game import SEATS, EndedBy
from engine.spades.deal import Deal
from engine.spades.rules import BLIND_NIL, TRICKS, SpadesRules


class NilScore(NamedTuple):
    seat: int
    blind: bool
    tricks: int
    """The tricks that the nil took. Each also counts as an overtrick does."""
    points: int


class SideScore(NamedTuple):
    contract: int
    taken: int
    """The tricks that count toward the contract."""
    contract_points: int
    overtricks: int
    nils: tuple[NilScore, ...]
    penalty: int
    """The penalty for bags: zero or negative."""
    points: int
    total: int
    bags: int
    """Carried into the next deal."""
    sets: int = 0
    """The contracts missed in the match, this one included."""
    running: int = 0
    """The contracts missed in a row, up to this one."""


class Scoresheet(NamedTuple):
    deal: Deal
    sides: tuple[SideScore, ...]
    winner: int | None
    ended_by: EndedBy | None = None
    number: int = 1

    @property
    def score(self) -> tuple[int, ...]:
        return tuple(side.total for side in self.sides)

    @property
    def bags(self) -> tuple[int, ...]:
        return tuple(side.bags for side in self.sides)

    @property
    def sets(self) -> tuple[int, ...]:
        return tuple(side.sets for side in self.sides)

    @property
    def running(self) -> tuple[int, ...]:
        return tuple(side.running for side in self.sides)

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards as played: after any exchange, and in the deck's order."""
        plays, deck = self.deal.plays, self.deal.rules.deck
        return tuple(deck.in_order(card for by, card in plays if by == seat) for seat in SEATS)


def score_deal(deal: Deal, number: int = 1) -> Scoresheet:
    sides = tuple(_score_side(deal, side) for side in range(len(deal.score)))
    return Scoresheet(deal, sides, *_ending(deal, sides, number), number)


def match_winner(rules: SpadesRules, score: Sequence[int], deals: int = 1) -> int | None:
    return _on_points(rules, score, deals, time_up=False)[0]


def _ending(
    deal: Deal, sides: Sequence[SideScore], number: int
) -> tuple[int | None, EndedBy | None]:
    rules, score = deal.rules, [side.total for side in sides]
    if rules.boston:
        for side in range(len(sides)):
            if sum(deal.tricks[seat] for seat in rules.seats_of(side)) == TRICKS:
                return side, "boston"
    standing = [side for side, its in enumerate(sides) if not _is_set_out(rules, its)]
    if len(standing) == len(sides):
        return _on_points(rules, score, number, time_up=deal.time_up)
    standing = standing or list(range(len(sides)))
    top = max(score[side] for side in standing)
    leaders = [side for side in standing if score[side] == top]
    return (leaders[0], "sets") if len(leaders) == 1 else (None, None)


def _is_set_out(rules: SpadesRules, side: SideScore) -> bool:
    limits = ((rules.sets, side.sets), (rules.sets_running, side.running))
    return any(most is not None and missed >= most for most, missed in limits)


def _on_points(
    rules: SpadesRules, score: Sequence[int], number: int, *, time_up: bool
) -> tuple[int | None, EndedBy | None]:
    top, limit = max(score), rules.last_by(number, time_up=time_up)
    if top >= rules.target:
        limit = "target"
    elif rules.floor is not None and min(score) <= rules.floor:
        limit = "floor"
    return (score.index(top), limit) if limit and score.count(top) == 1 else (None, None)


def _score_side(deal: Deal, side: int) -> SideScore:
    rules = deal.rules
    contract, taken = deal.contract(side)
    contract_points = deal.contract_points(contract, taken, blind=deal.is_blind(side))
    overtricks = 0 if deal.bids_itself else max(taken - contract, 0)
    nils = []
    for seat in rules.seats_of(side):
        if isinstance(bid := deal.bids[seat], str):
            tricks, stake = deal.tricks[seat], rules.nil_value(bid)
            nils.append(NilScore(seat, bid == BLIND_NIL, tricks, -stake if tricks else stake))
    new_bags = overtricks + sum(nil.tricks for nil in nils)
    penalties, bags = divmod(deal.bags[side] + new_bags, rules.bag_limit)
    if not rules.bag_penalty:
        bags = 0
    penalty = -penalties * rules.bag_penalty
    points = (
        contract_points + rules.overtricks * new_bags + sum(nil.points for nil in nils) + penalty
    )
    total = deal.score[side] + points
    items = (contract, taken, contract_points, overtricks, tuple(nils), penalty)
    missed = taken < contract
    running = deal.running[side] + 1 if missed else 0
    return SideScore(*items, points, total, bags, deal.sets[side] + missed, running)
