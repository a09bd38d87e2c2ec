"""Break, Claim, and the one question before a match is ended early, with what each choice costs."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.ui.kit.components import Accent, Component, Message, card, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.table import status
from bot.ui.table.scene import Scene, relative_time
from engine.table.outages import may_end_at
from engine.table.play import CLAIM
from engine.table.quitting import Way


class _Choice(NamedTuple):
    lines: list[str]
    button: Component


def more_buttons(scene: Scene) -> list[Component]:
    """Break, Concede and Leave. The last two only ask."""
    view, words = scene.view, scene.words
    if view.reader is None or view.ending is not None or scene.kind.one_deal:
        return []
    may_rest = not view.seats[view.reader].took_break and not (view.rest or view.closes_at)
    return [
        *([] if view.waits else [scene.button(words("button-break"), "break", enabled=may_rest)]),
        *([scene.button(words("button-concede"), "concede")] if view.may_concede else []),
        scene.button(words("button-leave"), "leave"),
    ]


def claim_buttons(scene: Scene) -> list[Component]:
    """What the panel offers beside the cards for a moment: Claim, or a way back into play."""
    view, words = scene.view, scene.words
    if view.closes_at is not None:
        return [scene.button(words("button-resume"), "hand", Style.GREEN)]
    buttons = [scene.button(words("button-claim"), CLAIM, Style.GREEN)] if view.may_claim else []
    if view.rest is not None and view.reader is not None and view.rest.seat == view.reader:
        buttons.append(scene.button(words("button-back"), "break:end", Style.GREEN))
    if view.reader is not None and view.seats[view.reader].wants_stop:
        buttons.append(_keep_playing(scene, view.reader))
    elif any(view.seats[seat].concedes for seat in status.partners(scene)):
        buttons.append(scene.button(words("button-concede"), "concede"))
    elif any(seat.wants_stop and not seat.concedes for seat in view.seats):
        # Under a user install, only whoever installed the bot has its commands.
        buttons.append(scene.button(words("button-stop"), "stop:ask"))
    return buttons


def question(scene: Scene, asked: Way, *, moderator: bool = False) -> Message:
    """The choice that was `asked` for comes first, then any that would turn out differently."""
    view, words = scene.view, scene.words
    if (reader := view.reader) is None or not view.seats[reader].held:
        return card(Accent.QUIET, text(*status.seat_given_up(scene)))
    ways: list[Way] = ["leave"]
    if view.may_concede:
        ways.insert(0, "concede")
    if not view.stop_is_concede:
        ways.insert(0, "stop")
    first = asked if asked in ways else "concede" if "concede" in ways else "leave"
    if sum(seat.held for seat in view.seats) == 1:
        ways = ["stop"] if "stop" in ways and not view.at_stake else []
    choices = [
        _choice(scene, reader, way, moderator, "stop" if way == first and asked == "stop" else way)
        for way in dict.fromkeys([first, *ways])
    ]
    choices += _end_of_waiting(scene)
    title = words("leave-title" if first == "leave" and len(choices) == 1 else "end-title")
    return card(
        Accent.QUIET,
        text(f"### {title}", *(line for each in choices for line in each.lines)),
        *rows([each.button for each in choices]),
        *rows([_keep_playing(scene, reader)]),
    )


def left_page(scene: Scene) -> Message:
    return card(Accent.QUIET, text(scene.kind.cost(scene, "left-match")))


def resume_offer(scene: Scene, start_anew: str) -> Message:
    """The answer to `start` while their match is paused. `start_anew` is an action."""
    view, words = scene.view, scene.words
    scores = [status.score_line(scene, side) for side in range(scene.side_count)]
    cost = words("aside-new-loss" if view.at_stake else "aside-new-free")
    style = Style.RED if view.at_stake else Style.GREY
    return card(
        Accent.FELT,
        text("### " + words("aside-title"), small(words("deal", number=view.deal)), *scores, cost),
        *rows(
            [
                scene.button(words("button-resume"), "resume", Style.GREEN),
                scene.button(words("button-new-match"), start_anew, style),
            ]
        ),
    )


def _keep_playing(scene: Scene, reader: int) -> Component:
    """The button that takes back a wish to end the match, which could still become a loss."""
    action = "stop:cancel" if scene.view.seats[reader].wants_stop else "hand"
    return scene.button(scene.words("button-stay"), action, Style.GREEN)


def _choice(scene: Scene, reader: int, way: Way, moderator: bool, confirm: Way) -> _Choice:
    """One way to quit, with its cost. Where Stop is its other name, Stop's id will `confirm` it."""
    view, words = scene.view, scene.words
    if way == "stop":
        return _stop(scene, reader, moderator)
    if way == "leave":
        label = scene.kind.cost(scene, "button-leave-match")
        leave = scene.button(label, f"{confirm}:confirm", Style.RED)
        return _Choice([scene.kind.cost(scene, "cost-leave")], leave)
    team = (s for s in scene.seats_of(view.sides[reader]) if not view.seats[s].concedes)
    concede = scene.button(words("button-concede"), f"{confirm}:confirm", Style.RED)
    return _Choice([words("cost-concede"), _needs(scene, team)], concede)


def _stop(scene: Scene, reader: int, moderator: bool) -> _Choice:
    view, words, seats = scene.view, scene.words, scene.view.seats
    present = [number for number, seat in enumerate(seats) if seat.present]
    undecided = [] if moderator else [s for s in present if s != reader and not seats[s].wants_stop]
    agreed = [s for s in present if s == reader or seats[s].wants_stop]

    def opposed(among: list[int]) -> bool:
        return len({view.sides[s] for s in among if not seats[s].taken_over}) > 1

    if not view.at_stake or (opposed(agreed) and not undecided):
        # Unconfirmed, so that it asks if it has stopped being free by the time of the press.
        cost, button = "cost-stop-free", scene.button(words("button-stop"), "stop")
    else:
        cost = "cost-stop-open" if opposed([*agreed, *undecided]) else "cost-stop-loss"
        button = scene.button(words("button-stop"), "stop:confirm", Style.RED)
    return _Choice([words(cost), _needs(scene, undecided)], button)


def _needs(scene: Scene, seats: Iterable[int]) -> str:
    view = scene.view
    names = [scene.names[s] for s in seats if s != view.reader and view.seats[s].present]
    return small(scene.words("cost-needs", names=", ".join(names))) if names else ""


def _end_of_waiting(scene: Scene) -> list[_Choice]:
    view, words = scene.view, scene.words
    if (when := may_end_at(view.seats)) is None:
        return []
    names = [name for name, s in zip(scene.names, view.seats, strict=True) if may_end_at((s,))]
    cost = words("cost-end-wait", names=", ".join(names), when=relative_time(when))
    own = status.partner_unreached(scene) or (
        "" if scene.has_teams else words("cost-end-wait-places")
    )
    style = Style.RED if own else Style.GREY
    return [_Choice([cost, own], scene.button(words("button-end-wait"), "end-wait", style))]
