"""A server's settings."""

from collections.abc import Sequence

from bot.ui.catalogue import SCREENS
from bot.ui.kit.clocks import clock_menu
from bot.ui.kit.components import Accent, Component, Message, card, rows, small, text
from bot.ui.kit.controls import Option, button, link_button, menu, picker, toggle
from bot.ui.kit.figures import zone_name
from bot.ui.kit.house_rules import house_rule_lines
from bot.ui.kit.ids import page_id
from bot.ui.kit.names import menu_text, safe_text
from bot.ui.kit.rule_pages import RulePages
from bot.ui.kit.words import Words
from bot.ui.pages.preferences import language_menu
from bot.values.choices import UNTIMED, GameDefaults, SavedRules, ServerSettings
from bot.values.places import RolePing
from engine.event.state import Crowning
from engine.games import GAMES
from engine.table.state import TIMEOUTS
from engine.table.terms import Terms, terms_of

_OBSTACLES = {"forbidden": "settings-need-manage-roles", "unfit": "settings-role-unfit"}


def settings_page(settings: ServerSettings, words: Words) -> Message:
    games = [button(words(f"{game}-defaults"), page_id("settings", game)) for game in GAMES]
    return card(
        Accent.FELT,
        text("### " + words("settings-title"), small(words("settings-how"))),
        text(words("settings-language")),
        language_menu(words, page_id("set-language"), settings.language),
        text(words("settings-channels")),
        picker("channel", page_id("set-channels"), words("menu-channels"), settings.channels),
        toggle(words, words("toggle-threads"), page_id("set-threads"), on=settings.threads),
        *rows(games),
        *rows([button(words("settings-events-title"), page_id("settings-club"))]),
    )


def defaults_page(
    game: str,
    defaults: GameDefaults,
    words: Words,
    notice: str,
    group: str | None = None,
    saved: Sequence[SavedRules] = (),
) -> Message:
    def id_of(field: str) -> str:
        return page_id(f"set-{game}-{field}")

    pages = RulePages(words, game, terms_of(game, defaults), SCREENS[game].targets, id_of, saved)
    if group is not None:
        return pages.group_page(group, notice, page_id("settings", game))
    names = [Option(menu_text(each.name), each.key) for each in saved]
    policy = defaults.timeout if defaults.is_timed else UNTIMED
    policies = [Option(words(f"choice-{p}"), p, chosen=p == policy) for p in (UNTIMED, *TIMEOUTS)]
    return card(
        Accent.FELT,
        text("### " + words(f"{game}-defaults"), notice or small(words("defaults-how", game=game))),
        *pages.front(),
        clock_menu(
            words,
            id_of("clock"),
            defaults.clock or GAMES[game].clock,
            slow_ones=True,
        ),
        menu(id_of("timeout"), words("menu-timeout"), policies),
        text(small(words("save-how", game=game))),
        *([menu(id_of("forget"), words("menu-forget"), names)] if names else []),
        *rows([button(words("button-previous"), page_id("settings"))]),
    )


def saved_page(
    game: str, name: str, terms: Terms, words: Words, *, replaced: bool, usual: bool = False
) -> Message:
    """The answer to `save`. `usual` means that, with no table, the defaults were saved."""
    source = words("saved-the-defaults", game=game) if usual else ""
    done = words("saved-again" if replaced else "saved-now", name=safe_text(name) or "?")
    lines = house_rule_lines(words, game, terms.rules, terms.minutes)
    target = words("rule-target", target=str(terms.rules["target"]))
    return card(
        Accent.FELT,
        text(done, source, words("saved-use", game=game), *map(small, (target, *lines))),
    )


def club_page(
    settings: ServerSettings,
    words: Words,
    roles_link: str | None,
    crowning: Crowning = "none",
    call_ping: RolePing = "pings",
    listing_link: str | None = None,
) -> Message:
    """The settings of calls and events. Each link asks for a permission that is lacking."""

    def roles(setting: str, role: int | None) -> Component:
        return picker(
            "role", page_id(f"set-{setting}"), words("menu-no-role"), [role] if role else [], 1
        )

    obstacle = _OBSTACLES.get(crowning)
    return card(
        Accent.FELT,
        text("### " + words("settings-events-title"), words("settings-call-role")),
        roles("call-role", None if call_ping == "gone" else settings.call_role),
        text("" if call_ping == "pings" else words(f"settings-call-role-{call_ping}")),
        text(words("settings-champion-role")),
        roles("champion-role", settings.champion_role),
        text(words(obstacle) if obstacle else ""),
        *rows([link_button(words("button-allow-roles"), roles_link)] if roles_link else []),
        text(words("settings-listing") if listing_link else ""),
        *rows([link_button(words("button-allow-listing"), listing_link)] if listing_link else []),
        text(words("settings-time-zone", zone=zone_name(settings.time_zone))),
        toggle(
            words,
            words("toggle-managers-organise"),
            page_id("set-managers-organise"),
            on=settings.managers_organise,
        ),
        *rows([button(words("button-previous"), page_id("settings"))]),
    )
