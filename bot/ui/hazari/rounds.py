"""The reveal: who threw what in each round, who took it, and for how many points."""

from collections.abc import Sequence
from functools import lru_cache

from bot.ui.hazari.groups import group_names
from bot.ui.kit.bidi import from_the_left
from bot.ui.kit.cards import cards_text, winning_text
from bot.ui.kit.components import Component, divider, dotted, small, text
from bot.ui.kit.marks import empty_place
from bot.ui.table.scene import Scene
from engine.cards import Cards
from engine.hazari.deal import Deal, Round
from engine.hazari.groups import strength, tidy

_tidy = lru_cache(maxsize=4096)(tidy)


def reveal(scene: Scene, deal: Deal) -> list[Component]:
    """The latest round in full, or the throws of the one under way, below a line for each other."""
    earlier = list(enumerate(deal.rounds, 1))
    if deal.thrown:
        thrown = {(deal.leader + place) % 4: group for place, group in enumerate(deal.thrown)}
        latest = [_thrown(scene, seat, thrown.get(seat, ())) for seat in scene.seats_in_order]
    else:
        latest = round_lines(scene, *earlier.pop())
    return [text(*(small(_taken(scene, *each)) for each in earlier)), divider(), text(*latest)]


def round_lines(scene: Scene, number: int, played: Round) -> list[str]:
    return [_taken(scene, number, played), *_throws(scene, played), small(_why(scene, played))]


def all_rounds(scene: Scene, deal: Deal) -> list[Component]:
    """A deal's four rounds, in small print so that they fit a phone together."""
    later = scene.words("hazari-thrown-later")
    return [
        text(_taken(scene, number, played), *map(small, _throws(scene, played, later)))
        for number, played in enumerate(deal.rounds, 1)
    ]


def last_deal_lines(scene: Scene, deal: Deal) -> list[str]:
    """What the reader took, and then the rounds that each taker won."""
    won: dict[int, list[str]] = {}
    for played in deal.rounds:
        won.setdefault(played.taker, []).append(str(played.points))
    takers = dotted(f"{scene.seat_name(seat)}\u00a0{'+'.join(each)}" for seat, each in won.items())
    if (reader := scene.view.reader) is None:
        return [small(scene.words("last-deal", points=takers))]
    return [scene.words("hazari-you-took", points=deal.points[reader]), small(takers)]


def race_lines(scene: Scene, deal: Deal, marks: Sequence[str] = ("",) * 4) -> list[str]:
    """The totals with the rounds so far, two seats to a line."""
    points = deal.points
    totals = [
        marks[seat] + scene.side_total(seat, deal.score[seat] + points[seat])
        for seat in scene.seats_in_order
    ]
    return [dotted(totals[:2]), dotted(totals[2:])]


def _taken(scene: Scene, number: int, played: Round) -> str:
    if played.taker == scene.view.reader:
        return scene.words("hazari-round-yours", number=number, points=played.points)
    name = scene.names[played.taker]
    return scene.words("hazari-round", number=number, name=name, points=played.points)


def _throws(scene: Scene, played: Round, if_tied: str = "") -> list[str]:
    """A round's groups, in seat order, which does not show who threw later.

    `if_tied` can, on the taker's line.
    """
    groups, notes = dict(played.by_seat()), {played.taker: if_tied if played.won_on_tie else ""}
    return [
        _thrown(scene, seat, groups[seat], won=seat == played.taker, note=notes.get(seat, ""))
        for seat in scene.seats_in_order
    ]


def _thrown(scene: Scene, seat: int, group: Cards, *, won: bool = False, note: str = "") -> str:
    display, name = scene.display, scene.seat_name(seat)
    cards = (winning_text if won else cards_text)(display, _tidy(group)) if group else ""
    if display.text_only:
        return dotted((name, cards, note))
    cards = cards or empty_place(display, on_turn=seat in scene.view.waiting)
    # The number on the seat's badge in the board's picture.
    badge = f"`{seat + 1}` " if scene.view.pictures and scene.view.reader is None else ""
    return from_the_left(f"{cards} {badge}" + dotted((f"**{name}**" if won else name, note)))


def _why(scene: Scene, played: Round) -> str:
    best = played.groups[played.best]
    second = max((group for group in played.groups if group != best), key=strength)
    winner, loser = group_names(scene.display, (best, second))
    if played.won_on_tie:
        return scene.words("hazari-won-on-tie", group=winner)
    return scene.words("hazari-beats", winner=winner, loser=loser)
