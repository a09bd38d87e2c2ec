"""The reveal: each round's four groups, who took it, and the deal's points."""

from bot.ui.hazari.groups import group_name
from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import dotted, small
from bot.ui.table.scene import Scene, signed
from engine.cards import Cards
from engine.game import SEATS
from engine.hazari.deal import Deal, Round
from engine.hazari.groups import tidy
from engine.hazari.scoring import Scoresheet

_BAR_LENGTH = 6


def round_lines(scene: Scene, number: int, played: Round) -> list[str]:
    """All four groups, in throwing order."""
    thrown = [
        thrown_line(scene, seat, group) + (scene.winning_mark if seat == played.taker else "")
        for seat, group in played.by_seat()
    ]
    return round_summary(scene, number, played) + thrown


def thrown_line(scene: Scene, seat: int, group: Cards) -> str:
    cards, name = cards_text(scene.display, tidy(group)), scene.names[seat]
    return f"{name}: {cards}" if scene.display.text_only else f"{scene.mark(seat)}{cards} {name}"


def round_summary(scene: Scene, number: int, played: Round) -> list[str]:
    words, name = scene.words, scene.names[played.taker]
    group = group_name(scene.display, played.groups[played.best])
    return [
        words("hazari-round", number=number, name=name, points=played.points),
        small(words("hazari-won-on-tie", group=group) if played.won_on_tie else group),
    ]


def last_deal_line(scene: Scene, deal: Deal) -> str:
    takers = (f"{scene.names[seat]} {signed(won)}" for seat, won in enumerate(deal.points) if won)
    return small(scene.words("last-deal", points=dotted(takers)))


def race_lines(scene: Scene, sheet: Scoresheet) -> list[str]:
    """The deal's points and the totals, the leader first."""
    target, lines = sheet.deal.rules.target, []
    for seat in sorted(SEATS, key=lambda seat: -sheet.score[seat]):
        filled = min(_BAR_LENGTH * sheet.score[seat] // target, _BAR_LENGTH)
        bar = "" if scene.display.text_only else f"`{'█' * filled:░<{_BAR_LENGTH}}` "
        total = f"{bar}**{sheet.score[seat]}** ({signed(sheet.deal.points[seat])})"
        lines.append(f"{scene.mark(seat)}{total} {scene.names[seat]}")
    return lines
