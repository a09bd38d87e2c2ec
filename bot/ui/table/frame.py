"""The board, the panel and the ping: one frame for every game."""

from bot.ui.catalogue import SCREENS
from bot.ui.kit.components import (
    Accent,
    Component,
    Message,
    Part,
    card,
    divider,
    dotted,
    rows,
    sentence,
    small,
    text,
)
from bot.ui.kit.controls import Style
from bot.ui.kit.display import Display
from bot.ui.kit.house_rules import house_rule_names
from bot.ui.table import ending, status, takeover
from bot.ui.table.lobby import lobby
from bot.ui.table.paging import Page, paged
from bot.ui.table.scene import Scene
from bot.ui.table.sealed import sealed_board
from bot.ui.table.sheet import sheet_lines
from engine.table.view import TableView

_DEALS_IN_A_RESULT = 40


def board(view: TableView, display: Display) -> Message:
    scene, screens = Scene(view, display), SCREENS[view.game]
    if view.match is None:
        return lobby(scene)
    if view.sealed:
        return sealed_board(scene)
    if view.ending is not None:
        return _result(scene)
    scored = view.deals_scored == view.deal
    leave = scene.button(display.words("button-leave"), "leave")
    return card(
        Accent.FELT if view.closes_at is None else Accent.QUIET,
        _heading(scene, view.deal, house_rule_names(display.words, view.game, view.options.rules)),
        *_picture(scene, view.deal),
        *(screens.score_sheet(scene, view.deal) if scored else screens.position(scene)),
        divider(),
        text(*status.notices(scene), _prompt(scene)),
        *rows([_my_hand(scene)]),
        *rows([*takeover.sit_buttons(scene), leave]),
        *takeover.claim(scene),
    )


def parting(view: TableView, display: Display) -> Message:
    """The board's last form where it can be neither changed nor removed later. It stays true."""
    scene, words = Scene(view, display), display.words
    names = ", ".join(scene.names[seat] for seat in view.waiting if view.seats[seat].present)
    lines = words("board-parting", names=names), small(words("unreached-rule"))
    return card(Accent.QUIET, _heading(scene, view.deal), text(*lines), *rows([_my_hand(scene)]))


def panel(
    view: TableView, display: Display, page: Page | None = None, refusal: str = ""
) -> Message:
    scene, screens = Scene(view, display), SCREENS[view.game]
    if page is not None:
        return paged(scene, page, refusal)
    if view.ending is not None:
        return _last_panel(scene, refusal)
    if view.reader is None or not (seat := view.seats[view.reader]).held:
        return card(Accent.QUIET, text(*status.seat_given_up(scene)))
    lines = [refusal, *status.notices(scene), _prompt(scene) if seat.present else ""]
    accent = Accent.YOUR_TURN if view.reader in view.waiting else Accent.FELT
    controls, last_row = [], [scene.button(display.words("button-more"), "more")]
    under: list[Component] = []
    offers = ending.claim_buttons(scene)
    if not seat.present:
        accent = Accent.QUIET
        offers = offers or [scene.button(display.words("button-back"), "hand", Style.GREEN)]
    elif view.deals_scored < view.deal:
        controls = screens.controls(scene)
        last_row += (scene.hint_buttons() if seat.hinted else []) + screens.beside_more(scene)
        under = screens.under_more(scene)
        # Above the buttons: a chat grows upward, so what is added below would move them.
        newcomer = seat.member is not None and seat.member.newcomer and not scene.crowded
        lines.append(_advice(scene) or (small(screens.guidance(scene)) if newcomer else ""))
    head = [*screens.panel_head(scene), divider()]
    if scene.crowded or refusal:
        head = [part for part in head if part != divider()]
    return card(
        accent,
        *takeover.claim(scene),
        *head,
        text(*lines),
        *controls,
        *rows(last_row + offers),
        *rows(under),
    )


def review(view: TableView, display: Display, deal: int, findings: object) -> Message:
    scene, buttons = Scene(view, display), []
    if findings is not None and view.reader is not None and view.seats[view.reader].held:
        hands = scene.button(display.words("button-all-hands"), f"review:{deal}:hands")
        buttons = [scene.hand_button(), hands]
        if deal == view.deals_scored and SCREENS[view.game].may_ask_why(scene):
            buttons.append(scene.button(display.words("button-why"), "why"))
    title = text(f"**{display.words('review-title', number=deal)}**")
    return card(
        Accent.QUIET, title, *SCREENS[view.game].review(scene, deal, findings), *rows(buttons)
    )


def ping(view: TableView, display: Display, seat: int) -> Message:
    scene, member = Scene(view, display), view.seats[seat].member
    if member is None:
        raise ValueError("a computer cannot be pinged")
    line = display.words("ping", mention=f"<@{member.id}>", when=scene.countdown(seat))
    return sentence(line, _my_hand(scene), ping=member.id)


def leave_question(view: TableView, display: Display) -> Message:
    return ending.question(Scene(view, display), "leave")


def _result(scene: Scene) -> Message:
    """The one message that a match leaves behind."""
    view = scene.view
    totals = sheet_lines(scene, _DEALS_IN_A_RESULT)
    return card(
        Accent.QUIET,
        _heading(scene, view.deal),
        text(*status.result(scene)),
        *([divider(), text(*totals)] if totals else []),
        *_in_pairs(scene.kind.afterwards(scene)),
    )


def _last_panel(scene: Scene, refusal: str) -> Message:
    view = scene.view
    scored = view.deals_scored == view.deal
    buttons = scene.kind.afterwards(scene)
    if buttons and view.deals_scored and view.reader is not None:
        buttons.append(scene.button(scene.words("button-sheet"), "sheet"))
    return card(
        Accent.QUIET,
        *(SCREENS[view.game].panel_head(scene) if scored else [_heading(scene, view.deal)]),
        divider(),
        text(refusal, *status.result(scene), _grade_line(scene)),
        *_in_pairs(buttons),
    )


def _grade_line(scene: Scene) -> str:
    if (grade := scene.view.grade) is None:
        return ""
    key = "grade-of-deal" if scene.view.deals_scored == 1 else "grade-of-match"
    return dotted((scene.words(key, count=grade.points), scene.words(f"luck-{grade.luck}")))


def _in_pairs(buttons: list[Component]) -> list[Component]:
    """Four with words on them would wrap unevenly."""
    return rows(buttons[:2]) + rows(buttons[2:])


def _heading(scene: Scene, deal: int, house_rules: str = "") -> Component:
    game = scene.words(f"{scene.view.game}-name")
    return text(dotted((f"**{game}**", *scene.kind.whereabouts(scene, deal))), small(house_rules))


def _picture(scene: Scene, deal: int) -> list[Part]:
    wanted = scene.view.pictures and not scene.display.text_only
    picture = SCREENS[scene.view.game].picture(scene, deal) if wanted else None
    return [picture] if picture else []


def _prompt(scene: Scene) -> str:
    view = scene.view
    if view.closes_at is not None:
        return ""
    if view.deals_scored == view.deal:
        return scene.words("next-deal-coming")
    return SCREENS[view.game].prompt(scene)


def _advice(scene: Scene) -> str:
    if (advice := scene.view.advice) is None or advice.hint is None:
        return ""
    return SCREENS[scene.view.game].advice(scene, advice.hint)


def _my_hand(scene: Scene) -> Component:
    return scene.button(scene.words("button-hand"), "hand", Style.BLUE)
