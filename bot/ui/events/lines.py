"""An event's standings and bracket, as lines and as a picture."""

from bot.ui.events.scene import EventScene
from bot.ui.kit.bidi import in_the_order_of, joined
from bot.ui.kit.components import Picture, dotted, small
from bot.ui.kit.figures import number, signed
from bot.ui.pictures.bracket import BracketPicture, Heat
from engine.event import bracket
from engine.event.standings import Row

_DRAWN_ROUNDS, _DRAWN_TABLES = 4, 8


def standing_lines(scene: EventScene, shown: list[Row]) -> list[str]:
    return [_line(scene, row) for row in shown]


def _line(scene: EventScene, row: Row) -> str:
    words = scene.words
    if "wins" in scene.format.measures():
        wins, byes = words("event-wins", count=row.wins), scene.format.bye_wins()[row.team]
        wins = words("event-wins-with-byes", wins=wins, count=byes) if byes else wins
        figures = [wins, signed(row.margin)]
    else:
        figures = [f"**{number(row.points)}**"]
    team = in_the_order_of(figures[0], scene.team(row.team))
    return dotted((joined((f"`{row.place}`", team), " "), *figures))


def tie_lines(scene: EventScene, shown: list[Row]) -> list[str]:
    places: dict[str, list[str]] = {}
    for row in shown:
        if row.tie_break:
            places.setdefault(row.tie_break, []).append(str(row.place))
    return [
        small(scene.words(f"event-tie-{measure}", places=", ".join(dict.fromkeys(tied))))
        for measure, tied in places.items()
    ] + ([small(scene.words("event-bye-wins"))] if scene.format.bye_wins() else [])


def round_lines(scene: EventScene, index: int) -> list[str]:
    """One round of a knockout, with the seeds that the picture goes by."""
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


def bracket_picture(scene: EventScene) -> list[Picture]:
    """The latest rounds that are small enough to read."""
    event, seeds = scene.event, list(scene.event.teams)
    columns: list[tuple[Heat, ...]] = []
    for played in event.rounds[-_DRAWN_ROUNDS:]:
        places = bracket.places_on(event, played)
        heats = tuple(
            Heat(
                tuple(seeds.index(team) + 1 for team in fixture.rivals),
                tuple(seeds.index(t) + 1 for t in bracket.going_on(event, fixture, places))
                if fixture.how
                else (),
            )
            for fixture in played.fixtures
        )
        columns = [*columns, heats] if len(heats) <= _DRAWN_TABLES else []
    if not columns or scene.display.text_only or not event.home.pictures:
        return []
    return [Picture(BracketPicture(tuple(columns)), scene.words("alt-bracket"))]
