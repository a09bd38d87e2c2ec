"""The lobby, and its private page of options."""

from collections.abc import Sequence

from bot.ui.catalogue import SCREENS
from bot.ui.kit.clocks import clock_name, pace_menu
from bot.ui.kit.components import (
    Accent,
    Component,
    Message,
    card,
    divider,
    dotted,
    rows,
    small,
    text,
)
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, menu, picker, toggle
from bot.ui.kit.house_rules import lobby_lines, preset_name
from bot.ui.kit.rule_pages import RulePages
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene, relative_time
from bot.ui.table.status import stop_request
from bot.values.choices import SavedRules
from engine.game import LEVELS
from engine.table.state import Options
from engine.table.terms import terms_of


def lobby(scene: Scene) -> Message:
    view, words = scene.view, scene.words
    title = "### " + words("lobby-title", game=words(f"{view.game}-name"))
    if view.ending is not None or view.closes_at is None:
        return card(Accent.QUIET, text(title, words(f"ending-{view.ending}", game=view.game)))

    seats = [_side_line(scene, side) for side in range(scene.side_count)]
    return card(
        Accent.FELT,
        text(
            title,
            small(_options_line(scene)),
            *map(small, lobby_lines(words, view.game, view.options.rules, view.options.minutes)),
        ),
        text(*seats, small(_invited_line(words, view.options)), small(_held_line(scene))),
        divider(),
        text(_awaited_line(scene), words(f"lobby-how-{view.options.level}"), stop_request(scene)),
        text(small(words("unreached-rule")) if view.in_dm and not view.alone else ""),
        *_buttons(scene),
        text(small(words("lobby-closes", when=relative_time(view.closes_at)))),
    )


def options_page(
    scene: Scene,
    notice: str,
    *,
    slow_ones: bool,
    group: str | None = None,
    saved: Sequence[SavedRules] = (),
) -> Message:
    view, words, options = scene.view, scene.words, scene.view.options
    terms = terms_of(view.game, options)
    pages = RulePages(words, view.game, terms, SCREENS[view.game].targets, scene.id, saved)
    if group is not None:
        return pages.group_page(group, notice, scene.id("options"))
    levels = [
        Option(words(f"choice-{level}"), level, chosen=level == options.level) for level in LEVELS
    ]
    invited = (options.invited or ())[:MOST_OPTIONS]
    return card(
        Accent.FELT,
        text("### " + words("options-title"), notice or small(words("options-how"))),
        *pages.front(),
        pace_menu(words, scene.id("clock"), view.game, options.clock, slow_ones=slow_ones),
        menu(scene.id("level"), words("menu-level"), levels),
        picker("user", scene.id("invite"), words("menu-invite"), invited),
        toggle(words, words("toggle-hints"), scene.id("hints"), on=options.hints),
        text(small(words("save-how", game=view.game)) if not view.in_dm else ""),
        *rows([*_call_buttons(scene), scene.shuffle_button()]),
        text(scene.hash_line()),
    )


def _buttons(scene: Scene) -> list[Component]:
    """Five at most, of which the likeliest is lit. With two teams to join, Call is in Options."""
    view, words = scene.view, scene.words
    free = [seat for seat, each in enumerate(view.seats) if each.member is None]
    seated = {each.member.id for each in view.seats if each.member}
    guests = {*view.awaited, *(view.options.invited or ()), *(view.held or ())[:1]} - seated
    join_style = Style.BLUE if guests and free else Style.GREY
    start = scene.button(
        words("button-start"), "start", Style.GREY if guests and free else Style.BLUE
    )
    if scene.has_teams:
        joins = [
            scene.button(
                words("button-join-team", team=side + 1),
                f"join:{side}",
                join_style,
                enabled=any(view.sides[seat] == side for seat in free),
            )
            for side in range(scene.side_count)
        ]
    else:
        joins = [scene.button(words("button-join"), "join", join_style, enabled=bool(free))]
        joins += _call_buttons(scene)
    return [
        *rows(joins),
        *rows([start, scene.button(words("button-options"), "options")]),
        *rows([scene.button(words("button-leave"), "leave")]),
    ]


def _awaited_line(scene: Scene) -> str:
    members = " ".join(f"<@{member}>" for member in scene.view.awaited)
    return scene.words("lobby-waits-for", members=members) if members else ""


def _call_buttons(scene: Scene) -> list[Component]:
    view = scene.view
    room = view.open_seats
    return [scene.button(scene.words("button-call"), "call")] if room and not view.in_dm else []


def _held_line(scene: Scene) -> str:
    if (held := scene.view.held) is None:
        return ""
    return scene.words("lobby-seat-held", mention=f"<@{held[0]}>", when=relative_time(held[1]))


def _invited_line(words: Words, options: Options) -> str:
    if options.invited is None:
        return ""
    return words("lobby-invited", members=" ".join(f"<@{member}>" for member in options.invited))


def _side_line(scene: Scene, side: int) -> str:
    players = dotted(
        f"**{scene.names[seat]}**" if scene.view.seats[seat].member else scene.words("empty-seat")
        for seat in scene.seats_of(side)
    )
    if scene.has_teams:
        players = scene.words("lobby-team", team=side + 1, players=players)
    return scene.mark(side) + players


def _options_line(scene: Scene) -> str:
    words, options = scene.words, scene.view.options
    return dotted(
        (
            preset_name(words, scene.view.game, options.rules),
            words("to-target", target=str(options.rules["target"])),
            clock_name(words, options.clock),
            words(f"timeout-{options.timeout}"),
            words("timeout-waits") if options.waits and scene.view.alone else "",
            words("hints-on") if options.hints else "",
        )
    )
