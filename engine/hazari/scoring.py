"""A finished deal's score, and the end of the match."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import SEATS, EndedBy
from engine.hazari.deal import Deal
from engine.hazari.rules import HazariRules
from engine.hazari.splits import Split


class Scoresheet(NamedTuple):
    deal: Deal
    score: tuple[int, ...]
    """Each seat's score after the deal."""
    winner: int | None
    ended_by: EndedBy | None = None

    @property
    def hands(self) -> tuple[Split, ...]:
        """Each seat's cards, as arranged and thrown."""
        rounds = [dict(played.by_seat()) for played in self.deal.rounds]
        return tuple(tuple(card for groups in rounds for card in groups[seat]) for seat in SEATS)


def score_deal(deal: Deal, number: int = 1) -> Scoresheet:
    score = tuple(before + taken for before, taken in zip(deal.score, deal.points, strict=True))
    if (winner := match_winner(deal.rules, score)) is not None:
        return Scoresheet(deal, score, winner, "target")
    last_by = deal.rules.last_by(number, time_up=deal.time_up)
    if last_by and score.count(max(score)) == 1:
        return Scoresheet(deal, score, score.index(max(score)), last_by)
    return Scoresheet(deal, score, None)


def match_winner(rules: HazariRules, score: Sequence[int]) -> int | None:
    top = max(score)
    return score.index(top) if top >= rules.target and score.count(top) == 1 else None
