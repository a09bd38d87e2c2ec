"""An event's standings and bracket, as lines."""

from itertools import pairwise

from bot.ui.events.scene import EventScene
from bot.ui.kit.bidi import in_the_order_of, joined
from bot.ui.kit.components import dotted, small
from bot.ui.kit.figures import number, signed
from engine.event import bracket
from engine.event.standings import Row


def standing_lines(scene: EventScene, shown: list[Row]) -> list[str]:
    return [_line(scene, row) for row in shown]


def _line(scene: EventScene, row: Row) -> str:
    words = scene.words
    if "wins" in scene.format.measures():
        wins, byes = words("event-wins", count=row.wins), scene.format.bye_wins()[row.team]
        wins = words("event-wins-with-byes", wins=wins, count=byes) if byes else wins
        figures = [wins, signed(row.margin)]
    elif "share" in scene.format.measures():
        figures = [f"**{float(row.share):.1%}**", signed(row.points)]
    else:
        figures = [f"**{number(row.points)}**"]
    team = in_the_order_of(figures[0], scene.team(row.team))
    return dotted((joined((f"`{row.place}`", team), " "), *figures))


def tie_lines(scene: EventScene, shown: list[Row], *, most: int | None = None) -> list[str]:
    """What parted each run of tied places, down to the place `most`."""
    table, runs = scene.format.standings(), list[tuple[str, list[int]]]()
    for row, below in pairwise(table):
        if row.tie_break and row in shown and (most is None or row.place <= most):
            if runs and runs[-1][0] == row.tie_break and runs[-1][1][-1] == row.place:
                runs[-1][1].append(below.place)
            else:
                runs.append((row.tie_break, [row.place, below.place]))
    return [
        small(scene.words(f"event-tie-{measure}", places=", ".join(map(str, places))))
        for measure, places in runs
    ] + ([small(scene.words("event-bye-wins"))] if scene.format.bye_wins() else [])


def round_lines(scene: EventScene, index: int) -> list[str]:
    """One round of a knockout, with each team's seed."""
    event, played = scene.event, scene.event.rounds[index]
    seeds, lines = list(event.teams), []
    for fixture in played.fixtures:
        places = bracket.places_on(event, played)
        through = bracket.going_on(event, fixture, places) if fixture.how else []
        by_place = fixture.how and not scene.plan.partners
        names = [
            f"**{scene.team(t)}**\u00a0[{seeds.index(t) + 1}]\u00a0✓"
            if t in through
            else f"{scene.team(t)}\u00a0[{seeds.index(t) + 1}]"
            for t in (
                bracket.going_on(event, fixture, len(fixture.rivals))
                if by_place
                else fixture.rivals
            )
        ]
        if scene.plan.partners:
            lines.append(scene.words("event-versus", first=names[0], second=names[1]))
        else:
            lines.append(", ".join(names))
        if favoured := bracket.seeds_decided(event, played, fixture)[0]:
            lines.append(seed_line(scene, "event-tie-seed", favoured))
    return [*lines, bye_line(scene, played.byes)] if played.byes else lines


def bye_line(scene: EventScene, byes: tuple[int, ...]) -> str:
    names = [scene.team(team) for team in byes]
    listed = ", ".join(names[:8]) + (f", +{len(names) - 8}" if len(names) > 8 else "")
    return small(scene.words("event-byes", names=listed)) if byes else ""


def seed_line(scene: EventScene, key: str, favoured: list[int]) -> str:
    return small(scene.words(key, names=", ".join(map(scene.team, favoured))))
