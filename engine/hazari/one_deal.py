"""A Hazari deal that stands alone: whether it is worth playing, and how it went."""

from engine.game import SEATS, Step
from engine.hazari.groups import tidy
from engine.hazari.menu import strongest_first, unbeaten_splits
from engine.hazari.players import expert
from engine.hazari.rules import ROUNDS
from engine.hazari.scoring import Scoresheet
from engine.hazari.splits import Split
from engine.hazari.state import State


def points_by_split(state: State, seat: int) -> dict[Split, int]:
    """What each split on the seat's menu takes from three experts. The opening split is first."""
    cards = state.hands[seat].cards
    splits = [expert.arrange(hand.cards) for hand in state.hands]

    def points(own: Split) -> int:
        deal, splits[seat] = state.deal, own
        for _ in range(ROUNDS):
            deal = deal.with_round(splits)
        return deal.points[seat]

    return {split: points(split) for split in (strongest_first(cards), *unbeaten_splits(cards))}


def is_worth_playing(state: State, seat: int, plain: bool) -> bool:
    # Cards that somebody may throw in are not the ones that get played.
    if any(state.deal.may_redeal(hand.cards) for hand in state.hands):
        return False
    opening, *others = points_by_split(state, seat).values()
    return len({opening, *others}) > 1 and (opening >= max(others)) == plain


def story(sheet: Scoresheet, seat: int) -> tuple[Step, ...]:
    steps = []
    for number, played in enumerate(sheet.deal.rounds, 1):
        group, taker = tuple(tidy(dict(played.by_seat())[seat])), (played.taker - seat) % len(SEATS)
        steps.append(Step("round", number, group, group, taker, played.points))
    return tuple(steps)
