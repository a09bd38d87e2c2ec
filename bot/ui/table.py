"""The board, the panel and the ping: one frame for every game."""

from bot.ui import status
from bot.ui.components import (
    Accent,
    Component,
    Message,
    Style,
    card,
    divider,
    dotted,
    rows,
    sentence,
    text,
)
from bot.ui.games import SCREENS
from bot.ui.lobby import lobby
from bot.ui.look import Look
from bot.ui.scene import Scene
from engine.table.view import TableView


def board(view: TableView, look: Look) -> Message:
    scene, words = Scene(view, look), look.words
    if view.match is None:
        return lobby(scene)
    if view.ending is not None:
        return _ended(scene)
    if view.deals_scored == view.deal and view.closes_at is None:
        return recap(view, look, view.deal)
    return card(
        Accent.FELT if view.closes_at is None else Accent.QUIET,
        *_heading_and_deal(scene),
        *_status(scene),
        *rows([_my_hand(scene), scene.button(words("button-leave"), "leave")]),
    )


def recap(view: TableView, look: Look, deal: int) -> Message:
    """What a deal's board becomes once the deal is scored. It stays in the channel."""
    scene = Scene(view, look)
    sheet = SCREENS[view.game].score_sheet(scene, deal)
    return card(Accent.QUIET, _heading(scene, deal), *sheet, *rows([_my_hand(scene)]))


def panel(view: TableView, look: Look) -> Message:
    scene, words = Scene(view, look), look.words
    if view.ending is not None:
        return _ended(scene)
    if view.reader is None or not view.seats[view.reader].held:
        return card(Accent.QUIET, text(words("refused-seat-given-up")))
    if view.seats[view.reader].present:
        controls = SCREENS[view.game].controls(scene) if view.deals_scored < view.deal else []
        accent = Accent.YOUR_TURN if view.reader in view.waiting else Accent.FELT
    else:
        controls = rows([scene.button(words("button-back"), "hand", Style.GREEN)])
        accent = Accent.QUIET
    return card(accent, *_heading_and_deal(scene), *_status(scene), *controls)


def ping(view: TableView, look: Look, seat: int) -> Message:
    scene, member = Scene(view, look), view.seats[seat].member
    if member is None:
        raise ValueError("a computer cannot be pinged")
    line = look.words("ping", mention=f"<@{member.id}>", when=scene.countdown(seat))
    return sentence(line, _my_hand(scene), ping=member.id)


def leave_question(view: TableView, look: Look) -> Message:
    scene, words = Scene(view, look), look.words
    leave = scene.button(words("button-leave-match"), "leave:confirm", Style.RED)
    stay = scene.button(words("button-stay"), "hand", Style.GREEN)
    return card(Accent.QUIET, text(words("leave-question")), *rows([leave, stay]))


def _ended(scene: Scene) -> Message:
    rematch = scene.button(scene.words("button-rematch"), "rematch", Style.GREEN)
    body = _heading_and_deal(scene)
    if scene.view.deals_scored < scene.view.deal:
        body = body[:1]
    return card(Accent.QUIET, *body, divider(), text(*status.result(scene)), *rows([rematch]))


def _heading_and_deal(scene: Scene) -> list[Component]:
    view, screens = scene.view, SCREENS[scene.view.game]
    scored = view.deals_scored == view.deal
    deal = screens.score_sheet(scene, view.deal) if scored else screens.position(scene)
    return [_heading(scene, view.deal), *deal]


def _heading(scene: Scene, deal: int) -> Component:
    words, view = scene.words, scene.view
    target = words("to-target", target=str(view.options.rules["target"]))
    return text(dotted((f"**{words(f'{view.game}-name')}**", words("deal", number=deal), target)))


def _status(scene: Scene) -> list[Component]:
    view = scene.view
    if view.closes_at is not None:
        prompt = ""
    elif view.deals_scored == view.deal:
        prompt = scene.words("next-deal-coming")
    else:
        prompt = SCREENS[view.game].prompt(scene)
    return [divider(), text(*status.notices(scene), prompt)]


def _my_hand(scene: Scene) -> Component:
    return scene.button(scene.words("button-hand"), "hand", Style.BLUE)
