"""Hazari's rounds and finished hands as pictures."""

from bot.ui.kit.cards import cards_named
from bot.ui.kit.components import Picture
from bot.ui.pictures.rounds import RoundsPicture, Throw
from bot.ui.pictures.rows import Row, RowsPicture
from bot.ui.table.scene import Scene
from engine.game import SEATS
from engine.hazari.deal import Round
from engine.hazari.groups import tidy
from engine.hazari.scoring import Scoresheet
from engine.hazari.splits import groups_of, tidy_split

_GROUP_STARTS = (3, 6, 9)


def round_picture(scene: Scene, played: Round) -> Picture:
    throws = tuple(Throw(seat + 1, seat, tidy(group)) for seat, group in played.by_seat())
    best = cards_named(scene.display, throws[played.best].cards)
    alt = scene.words("alt-round", cards=best, points=played.points)
    drawing = RoundsPicture(throws, played.best, played.points, scene.display.four_colours)
    return Picture(drawing, alt)


def hands_picture(scene: Scene, sheet: Scoresheet) -> Picture:
    """The groups that took their rounds are marked."""
    won = [card for played in sheet.deal.rounds for card in played.groups[played.best]]
    hands = [tidy_split(groups_of(hand)) for hand in sheet.hands]
    rows = tuple(
        Row(hands[s], s + 1, s, tuple(c for c in hands[s] if c in won), _GROUP_STARTS)
        for s in SEATS
    )
    return Picture(RowsPicture(rows, scene.display.four_colours), scene.words("alt-hands"))
