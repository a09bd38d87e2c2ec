"""The lines that bring people to a table: a call, an invitation, and the way to its thread."""

from collections.abc import Iterable, Sequence

from bot.ui.kit.components import Component, Message, sentence, small
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import number
from bot.ui.kit.ids import page_id
from bot.ui.kit.names import safe_name, title_of
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene
from bot.values.places import RolePing
from engine.table.state import DECIDED, Seat


def call(
    scene: Scene, members: Sequence[int], role: int | None, role_ping: RolePing = "pings"
) -> Message:
    """A call as it is first posted: it mentions only whom it pings, and says whom it could not."""
    line, notes = call_line(scene), []
    if role_ping != "pings":
        role, notes = None, [f"call-role-{role_ping}"]
    if not members and not role:
        notes.append("call-pinged-nobody")
    said = "\n".join((line.content, *(small(scene.words(note)) for note in notes)))
    return _pinging(members, said, role=role)._replace(components=line.components)


def call_line(scene: Scene) -> Message:
    free = scene.view.open_seats
    stop = button(scene.words("button-stop-calls"), page_id("notify", "stop"))
    if not free:
        return sentence(scene.words("call-no-seat", game=_game(scene)), stop)
    return sentence(scene.words("call-line", game=_game(scene), count=free), _sit(scene), stop)


def invitation(scene: Scene, inviter: str, members: Sequence[int]) -> Message:
    line = scene.words("call-invited", name=safe_name(inviter), game=_game(scene))
    return _pinging(members, line, _sit(scene))


def table_is_full(scene: Scene, members: Sequence[int]) -> Message:
    start = scene.button(scene.words("button-start"), "start", Style.GREEN)
    return _pinging(members, scene.words("call-filled", game=_game(scene)), start)


def thread_line(scene: Scene, thread: int, members: Sequence[int]) -> Message:
    """The way to a table's thread. It pings those who were seated when the table moved there."""
    key = "table-in-thread" if scene.view.match is None else "match-in-thread"
    return _pinging(members, scene.words(key, thread=f"<#{thread}>"))


def thread_title(words: Words, game: str, seats: Iterable[Seat] = ()) -> str:
    names = [seat.member.name for seat in seats if seat.member]
    name = words(f"{game}-name")
    return title_of(name, names) if names else words("lobby-title", game=name)


def thread_result(scene: Scene, thread: int) -> Message:
    view, words, link = scene.view, scene.words, f"<#{thread}>"
    won = sorted({result.side for result in view.results if result.won})
    if view.ending not in DECIDED or not won:
        return sentence(words("thread-closed", thread=link))
    order = [*won, *(side for side in range(len(view.score)) if side not in won)]
    names, score = (
        ", ".join(map(scene.side_name, won)),
        " / ".join(number(view.score[s]) for s in order),
    )
    return sentence(
        words("thread-result", names=names, game=_game(scene), score=score, thread=link)
    )


def _game(scene: Scene) -> str:
    return scene.words(f"{scene.view.game}-name")


def _sit(scene: Scene) -> Component:
    return scene.button(scene.words("button-sit-down"), "join", Style.GREEN)


def _pinging(
    members: Sequence[int], line: str, *buttons: Component, role: int | None = None
) -> Message:
    mentions = " ".join([*([f"<@&{role}>"] if role else []), *(f"<@{each}>" for each in members)])
    return sentence(f"{mentions}\n{line}".strip(), *buttons)._replace(
        pings=tuple(members), role=role
    )
