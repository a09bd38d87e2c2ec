"""The lobby."""

from bot.ui.components import Accent, Message, Style, card, divider, dotted, rows, small, text
from bot.ui.scene import Scene, relative_time
from bot.ui.status import stop_request
from bot.ui.words import Words
from engine.table.state import Options


def lobby(scene: Scene) -> Message:
    view, words = scene.view, scene.words
    title = "### " + words("lobby-title", game=words(f"{view.game}-name"))
    if view.ending is not None or view.closes_at is None:
        return card(Accent.QUIET, text(title, words(f"ending-{view.ending}", game=view.game)))

    seats = [_side_line(scene, side) for side in range(scene.side_count)]
    if scene.has_teams:
        joins = [
            scene.button(
                words("button-join-team", side=side),
                f"join:{side}",
                Style.BLUE,
                enabled=any(view.seats[seat].member is None for seat in scene.seats_of(side)),
            )
            for side in range(scene.side_count)
        ]
    else:
        room = any(seat.member is None for seat in view.seats)
        joins = [scene.button(words("button-join"), "join", Style.BLUE, enabled=room)]
    start = scene.button(words("button-start"), "start", Style.GREEN)
    leave = scene.button(words("button-leave"), "leave")
    return card(
        Accent.FELT,
        text(title, small(_options_line(words, view.options))),
        text(*seats),
        divider(),
        text(
            words("lobby-how", level=words(f"level-{view.options.level}")),
            stop_request(scene),
            small(words("lobby-closes", when=relative_time(view.closes_at))),
        ),
        *(rows(joins) + rows([start, leave]) if scene.has_teams else rows([*joins, start, leave])),
    )


def _side_line(scene: Scene, side: int) -> str:
    players = dotted(
        f"**{scene.names[seat]}**" if scene.view.seats[seat].member else scene.words("empty-seat")
        for seat in scene.seats_of(side)
    )
    return scene.mark(side) + players


def _options_line(words: Words, options: Options) -> str:
    return dotted(
        (
            words("to-target", target=str(options.rules["target"])),
            words("clock-per-move", time=_duration(words, options.clock)),
            words(f"timeout-{options.timeout}"),
        )
    )


def _duration(words: Words, seconds: int) -> str:
    if seconds % 3600 == 0:
        return words("hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return words("minutes", count=seconds // 60)
    return words("seconds", count=seconds)
