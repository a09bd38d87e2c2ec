"""The organiser's private pages: the plan, one person, one table, and ending the event."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.ui.catalogue import SCREENS
from bot.ui.events.layouts import layout_of
from bot.ui.events.public import lives_name
from bot.ui.events.scene import EventScene
from bot.ui.events.scheduling import dates_to_come
from bot.ui.kit.clocks import clock_menu
from bot.ui.kit.components import Accent, Component, Message, card, confirmation, rows, small, text
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, menu, picker
from bot.ui.kit.figures import relative_time, zone_name
from bot.ui.kit.names import title_of
from bot.ui.kit.rule_pages import RulePages
from bot.values.choices import SavedRules
from bot.values.places import NoThread
from engine.event.course import closed, start_at
from engine.event.state import Fixture
from engine.game import LEVELS
from engine.table.state import DAY_SECONDS
from engine.table.terms import terms_of

_CHOICE_NAMES: dict[str, Callable[[EventScene, int], str]] = {
    "lives": lives_name,
    "window": lambda scene, seconds: scene.words("choice-window", count=seconds // DAY_SECONDS),
}
"""The words for a value of each option that a format can have."""


def creation_notice(
    scene: EventScene, zone: str, no_thread: NoThread | None, *, unapproved: bool = False
) -> Message | None:
    """What the creator of an event should check: how its start was read, and its threads."""
    words, lines = scene.words, []
    if (starts := scene.plan.starts) is not None:
        lines.append(words("event-time-read", date=f"<t:{round(starts)}:F>", zone=zone_name(zone)))
    if scene.event.edition:
        lines += [dates_to_come(scene), words("series-count-hint")]
    if no_thread:
        lines.append(words("event-will-share", why=words(f"no-thread-{no_thread}")))
    if unapproved:
        lines.append(words("event-needs-approval"))
    if not lines:
        return None
    buttons = [scene.button("button-move", "when:move"), scene.button("button-end-event", "end")]
    if scene.event.edition:
        series = scene.button("button-series", "series", Style.BLUE)
        buttons = [series, scene.button("button-move-all", "when:move-all")]
    return card(Accent.QUIET, *map(text, lines), *rows(buttons))


def organiser_page(scene: EventScene, notice: str = "", *, may_approve: bool = False) -> Message:
    words = scene.words
    approve = [scene.button("button-approve", "approve", Style.GREEN)] if may_approve else []
    before = [scene.button("button-event-rules", "plan"), scene.button("button-move", "when:move")]
    changes = [*([] if scene.event.begun else before), scene.button("button-rename", "rename")]
    series = [scene.button("button-series", "series")] if scene.event.edition else []
    skips = series and not scene.event.begun
    key, action = ("button-skip", "skip") if skips else ("button-end-event", "end")
    return card(
        Accent.FELT,
        text(f"### {scene.title}", notice or small(words("event-organise-how"))),
        picker("user", scene.id("add"), words("menu-add"), (), 1),
        picker("user", scene.id("person"), words("menu-person"), (), 1),
        *_table_menus(scene),
        text(small(words("event-needs-approval")) if may_approve else ""),
        *rows(changes),
        *rows([*approve, *series, scene.button(key, action, Style.RED)]),
    )


def plan_page(
    scene: EventScene, notice: str = "", group: str | None = None, saved: Sequence[SavedRules] = ()
) -> Message:
    plan, words = scene.plan, scene.words
    terms = terms_of(plan.game, replace(plan, rules=plan.table_rules))
    pages = RulePages(words, plan.game, terms, SCREENS[plan.game].targets, scene.id, saved)
    if group is not None:
        return pages.group_page(group, notice, scene.id("plan"))
    levels = [Option(words(f"choice-{level}"), level, "", level == plan.level) for level in LEVELS]
    menus = [
        *pages.front(),
        clock_menu(words, scene.id("clock"), plan.clock, slow_ones=False),
        *([menu(scene.id("level"), words("menu-level"), levels)] * (len(scene.format.levels) > 1)),
    ]
    for option, values in scene.format.options.items():
        now = getattr(plan, option)
        choices = [Option(_CHOICE_NAMES[option](scene, v), str(v), "", v == now) for v in values]
        menus.append(menu(scene.id(option), _CHOICE_NAMES[option](scene, now), choices))
    return card(Accent.FELT, text(f"### {scene.title}", notice), *menus, *rows([_back(scene)]))


def person_page(scene: EventScene, number: int) -> Message:
    words, name = scene.words, scene.name(number)
    return card(
        Accent.FELT,
        text(words("event-person-in", name=name)),
        picker("user", scene.id(f"replace:{number}"), words("menu-replace"), (), 1),
        *rows([scene.button("button-drop", f"drop:{number}", Style.RED), _back(scene)]),
    )


def table_page(scene: EventScene, number: int) -> Message:
    fixture, words = scene.event.fixtures[number], scene.words
    where = f"{len(scene.event.rounds)}:{number}"
    plays_on = words("event-void-terms" if scene.format.rated else "unrated-void-terms")
    sides = [
        Option(_plain(scene, fixture, team), str(team))
        for team, _ in scene.sides(fixture)
        if team is not None
    ]
    return card(
        Accent.FELT,
        text(f"### {words('event-table', number=number + 1)}", scene.match(fixture)),
        text(small(layout_of(scene).worth_of_deciding()), small(plays_on)),
        menu(
            scene.id(f"decide:{where}"),
            words("menu-decide"),
            sides,
            several=not scene.plan.partners,
        ),
        *rows([scene.button("button-replay", f"replay:{where}", Style.RED), _back(scene)]),
    )


def begin_question(scene: EventScene) -> Message:
    """The answer to Begin, before the time that people were given."""
    event, words = scene.event, scene.words
    lines = [words("event-begin-early", when=relative_time(start_at(event)))]
    if event.check_in_at is None:
        lines.append(words("event-begin-opens-check-in"))
        go = scene.button("button-open-check-in", "begin:check-in", Style.RED)
    else:
        missing = scene.names(p for p in event.entrants if p not in event.checked_in)
        lines.append(words("event-begin-leaves-out", names=missing) if missing else "")
        go = scene.button("button-begin", "begin:confirm", Style.RED)
    return confirmation(text(*lines), go, _back(scene))


def end_question(scene: EventScene, member: int) -> Message:
    end = scene.button("button-end-event", "end:confirm", Style.RED)
    event, words = scene.event, scene.words
    names = scene.names(closed(event, "ended", event.number_of(member)).apply(event).champions)
    key = "event-end-crowns" if event.approved else "event-end-crowns-no-role"
    crown = words(key, names=names) if names else words("event-end-no-crown")
    lines = (
        [words("event-end-question"), crown] if event.begun else [words("event-cancel-question")]
    )
    return confirmation(text(*lines), end, _back(scene))


def _table_menus(scene: EventScene) -> list[Component]:
    event, words = scene.event, scene.words
    options = [
        Option(
            words("event-table", number=number + 1),
            f"{len(event.rounds)}:{number}",
            title_of("", [event.people[p].name for t in fixture.rivals for p in event.teams[t]]),
        )
        for number, fixture in enumerate(event.fixtures)
    ]
    return [
        menu(
            scene.id(f"fixture:{first}"), words("menu-table"), options[first : first + MOST_OPTIONS]
        )
        for first in range(0, len(options), MOST_OPTIONS)
    ]


def _plain(scene: EventScene, fixture: Fixture, team: int) -> str:
    """A side's people, for a menu, which takes no markup."""
    event = scene.event
    side = fixture.teams[fixture.teams.index(team) % 2 :: 2] if scene.plan.partners else (team,)
    people = (p for each in dict.fromkeys(side) if each is not None for p in event.teams[each])
    return title_of("", [event.people[person].name for person in people]) or "?"


def _back(scene: EventScene) -> Component:
    return scene.button("button-previous", "organise")
