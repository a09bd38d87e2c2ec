"""An event's standings and bracket, as lines and as a picture."""

from bot.ui.events.scene import EventScene
from bot.ui.kit.bidi import in_the_order_of, joined
from bot.ui.kit.components import Accent, Message, Picture, card, dotted, rows, small, text
from bot.ui.kit.controls import button
from bot.ui.kit.figures import number, signed
from bot.ui.pictures.bracket import BracketPicture, Heat
from engine.event import bracket
from engine.event.standings import Row, bye_wins, measures, standings

_LINES_ON_A_PAGE = 16
_DRAWN_ROUNDS, _DRAWN_TABLES = 4, 8


def standing_lines(scene: EventScene, shown: list[Row]) -> list[str]:
    return [_line(scene, row) for row in shown]


def _line(scene: EventScene, row: Row) -> str:
    words = scene.words
    if "wins" in measures(scene.event):
        wins, byes = words("event-wins", count=row.wins), bye_wins(scene.event)[row.team]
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
    ] + ([small(scene.words("event-bye-wins"))] if bye_wins(scene.event) else [])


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


def standings_page(scene: EventScene, page: int) -> Message:
    words, notes = scene.words, [small(scene.words("event-seeds"))]
    if scene.plan.format == "knockout":
        lines = [
            line
            for index in range(len(scene.event.rounds))
            for line in (
                f"**{words('event-round', number=index + 1)}**",
                *round_lines(scene, index),
            )
        ]
    else:
        table = standings(scene.event)
        lines = standing_lines(scene, table)
    pages = max(-(-len(lines) // _LINES_ON_A_PAGE), 1)
    page = min(max(page, 1), pages)
    shown = slice((page - 1) * _LINES_ON_A_PAGE, page * _LINES_ON_A_PAGE)
    if scene.plan.format != "knockout":
        notes = tie_lines(scene, table[shown])
    turns = [
        button(words(key), scene.id(f"standings:{to}"), enabled=1 <= to <= pages)
        for key, to in (("button-previous", page - 1), ("button-next", page + 1))
        if pages > 1
    ]
    return card(
        Accent.FELT,
        text(f"### {scene.title}", *lines[shown], *notes),
        text(small(words("page-of", page=page, pages=pages)) if pages > 1 else ""),
        *rows([*turns, scene.button("button-my-table", "table")]),
    )
