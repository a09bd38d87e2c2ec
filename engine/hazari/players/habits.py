"""Who just presses Up, as told by the hands that earlier deals revealed."""

from functools import lru_cache

from engine.game import SEATS
from engine.hazari.groups import strength
from engine.hazari.menu import strongest_first
from engine.hazari.splits import Split, groups_of
from engine.hazari.view import View

DEALS_RECALLED = 6


def rivals_who_just_press_up(view: View) -> int:
    """Somebody who thinks keeps the opening split under half the time, so is soon found out."""
    shown = [sheet.hands for sheet in view.sheets[-DEALS_RECALLED:]]
    rivals = (seat for seat in SEATS if seat != view.seat and shown)
    return sum(all(_is_as_dealt(hands[seat]) for hands in shown) for seat in rivals)


@lru_cache(maxsize=1024)
def _is_as_dealt(split: Split) -> bool:
    pairs = zip(groups_of(split), groups_of(strongest_first(split)), strict=True)
    return all(strength(thrown) == strength(dealt) for thrown, dealt in pairs)
