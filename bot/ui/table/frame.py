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
from engine.table.view import TableView


def board(view: TableView, display: Display) -> Message:
    scene = Scene(view, display)
    if view.match is None:
        return lobby(scene)
    if view.ending is not None:
        return _ended(scene, _picture(scene, view.deal), status.revealed_seed(scene))
    if view.deals_scored == view.deal and view.closes_at is None:
        return recap(view, display, view.deal)
    leave = scene.button(display.words("button-leave"), "leave")
    return card(
        Accent.FELT if view.closes_at is None else Accent.QUIET,
        _heading(scene, view.deal, house_rule_names(display.words, view.game, view.options.rules)),
        *_picture(scene, view.deal),
        *_deal(scene),
        divider(),
        text(*status.notices(scene), _prompt(scene)),
        *rows([_my_hand(scene), leave, *takeover.sit_buttons(scene)]),
        *takeover.claim(scene),
        text(status.commitment(scene)),
    )


def recap(view: TableView, display: Display, deal: int) -> Message:
    """What a deal's board becomes once the deal is scored. It stays in the channel."""
    scene = Scene(view, display)
    return card(
        Accent.QUIET,
        _heading(scene, deal),
        *_picture(scene, deal),
        *SCREENS[view.game].score_sheet(scene, deal),
        *rows([_my_hand(scene), scene.review_button(deal)]),
    )


def panel(
    view: TableView, display: Display, page: Page | None = None, refusal: str = ""
) -> Message:
    scene, screens = Scene(view, display), SCREENS[view.game]
    if page is not None:
        return paged(scene, page, refusal)
    if view.ending is not None:
        return _ended(scene, [], [refusal])
    if view.reader is None or not (seat := view.seats[view.reader]).held:
        return card(Accent.QUIET, text(display.words("refused-seat-given-up")))
    lines = [refusal, *status.notices(scene), _prompt(scene)]
    accent = Accent.YOUR_TURN if view.reader in view.waiting else Accent.FELT
    if not seat.present:
        accent = Accent.QUIET
        controls = rows([scene.button(display.words("button-back"), "hand", Style.GREEN)])
    elif view.deals_scored == view.deal:
        controls = rows([scene.review_button(view.deal)])
    else:
        controls = screens.controls(scene)
        # Above the buttons: a chat grows upward, so what is added below would move them.
        newcomer = seat.member is not None and seat.member.newcomer
        lines.append(_advice(scene) or (small(screens.guidance(scene)) if newcomer else ""))
    return card(
        accent,
        _heading(scene, view.deal, house_rule_names(display.words, view.game, view.options.rules)),
        *takeover.claim(scene),
        *_deal(scene),
        divider(),
        text(*lines),
        *controls,
    )


def review(view: TableView, display: Display, deal: int, findings: object) -> Message:
    title = text("### " + display.words("review-title", number=deal))
    return card(
        Accent.QUIET, title, *SCREENS[view.game].review(Scene(view, display), deal, findings)
    )


def ping(view: TableView, display: Display, seat: int) -> Message:
    scene, member = Scene(view, display), view.seats[seat].member
    if member is None:
        raise ValueError("a computer cannot be pinged")
    line = display.words("ping", mention=f"<@{member.id}>", when=scene.countdown(seat))
    return sentence(line, _my_hand(scene), ping=member.id)


def leave_question(view: TableView, display: Display) -> Message:
    return ending.question(Scene(view, display), "leave")


def _ended(scene: Scene, picture: list[Part], footnotes: list[str]) -> Message:
    view = scene.view
    return card(
        Accent.QUIET,
        _heading(scene, view.deal),
        *([*picture, *_deal(scene)] if view.deals_scored == view.deal else []),
        divider(),
        text(*status.result(scene)),
        *rows(scene.kind.afterwards(scene)),
        text(*footnotes),
    )


def _heading(scene: Scene, deal: int, house_rules: str = "") -> Component:
    game = scene.words(f"{scene.view.game}-name")
    return text(dotted((f"**{game}**", *scene.kind.whereabouts(scene, deal))), small(house_rules))


def _picture(scene: Scene, deal: int) -> list[Part]:
    picture = SCREENS[scene.view.game].picture(scene, deal) if scene.view.pictures else None
    return [picture] if picture else []


def _deal(scene: Scene) -> list[Component]:
    view, screens = scene.view, SCREENS[scene.view.game]
    scored = view.deals_scored == view.deal
    return screens.score_sheet(scene, view.deal) if scored else screens.position(scene)


def _prompt(scene: Scene) -> str:
    view = scene.view
    if view.closes_at is not None:
        return ""
    if view.deals_scored == view.deal:
        return scene.words("next-deal-coming")
    return SCREENS[view.game].prompt(scene)


def _advice(scene: Scene) -> str:
    if (advice := scene.view.advice) is None:
        return ""
    if advice.hint is None:
        return scene.words("hint-warning")
    return SCREENS[scene.view.game].advice(scene, advice.hint)


def _my_hand(scene: Scene) -> Component:
    return scene.button(scene.words("button-hand"), "hand", Style.BLUE)
