"""Past matches: the list, one match, one step of a deal, and the record."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.ui.catalogue import RETROSPECTS, SCREENS
from bot.ui.kit.components import (
    Accent,
    Attachment,
    Component,
    Message,
    Part,
    card,
    divider,
    dotted,
    rows,
    small,
    text,
)
from bot.ui.kit.controls import MOST_OPTIONS, Option, Style, button, menu
from bot.ui.kit.figures import number
from bot.ui.kit.ids import page_id
from bot.ui.kit.names import joint_name, names_at_table, safe_name
from bot.ui.kit.words import Words
from bot.ui.table import status
from bot.ui.table.scene import Scene
from bot.values.history import HistoryPage, PastMatch, PastSeat
from engine.errors import Refused
from engine.game import SEATS
from engine.table.state import DECIDED, Member

EVERYBODY = "all"
_DEALS_IN_A_MENU = MOST_OPTIONS - 2


def match_list(
    page: HistoryPage, member: int | None, name: str, reader: int, words: Words
) -> Message:
    """One member's matches, or with None the server's."""
    whose, name = member or EVERYBODY, safe_name(name)
    title = words("history-title-member", name=name) if member else words("history-title-server")
    turns = [
        button(words(key), page_id("matches", whose, to), enabled=possible)
        for key, to, possible in (
            ("button-newer", page.number - 1, page.number > 1),
            ("button-older", page.number + 1, page.more),
        )
        if page.more or page.number > 1
    ]
    if member:
        other = button(words("button-server-matches"), page_id("matches", EVERYBODY, 1))
    else:
        other = button(words("button-my-matches"), page_id("matches", reader, 1))
    if not page.matches:
        key = "history-empty-member" if member else "history-empty-server"
        empty = words("history-empty-page" if page.number > 1 else key, name=name)
        return card(Accent.QUIET, text(f"### {title}", empty), *rows([*turns, other]))
    options = [
        Option(
            f"{place}. {words(f'{match.game}-name')}",
            f"{match.table}:1:{whose}:{page.number}",
            dotted(number(side[0].score) for side in _sides(match) if match.ending in DECIDED),
        )
        for place, match in enumerate(page.matches, 1)
    ]
    return card(
        Accent.FELT,
        text(f"### {title}"),
        *(text(*_summary(n, match, member, words)) for n, match in enumerate(page.matches, 1)),
        menu(page_id("match", "open"), words("history-open"), options),
        *rows([*turns, other]),
    )


def _sides(match: PastMatch) -> list[list[PastSeat]]:
    return [list(seats) for _, seats in groupby(match.seats, lambda seat: seat.side)]


def _summary(place: int, match: PastMatch, member: int | None, words: Words) -> Iterator[str]:
    sitters = {s.seat: None if s.member is None else Member(s.member, s.name) for s in match.seats}
    seat_names = dict(zip(sitters, names_at_table(words, sitters), strict=True))

    def name(seat: PastSeat) -> str:
        return seat_names[seat.seat]

    own = next((seat for seat in match.seats if member and seat.member == member), None)
    outcome = "" if own is None else words("history-won" if own.won else "history-lost")
    if own and len(_sides(match)) == len(SEATS) and match.ending in DECIDED and own.place > 1:
        outcome = words("place-of-four", place=own.place)
    title = f"**{place}. {words(f'{match.game}-name')}**"
    yield dotted((title, outcome, f"<t:{int(match.finished_at)}:d>"))
    if match.ending not in DECIDED:
        yield small(words("history-undecided", names=", ".join(map(name, match.seats))))
        return
    for side in _sides(match):
        names = _crowned(words, [(name(seat), seat.won) for seat in side])
        yield small(f"**{number(side[0].score)}** {names}")
    if match.ending != "won":
        yield small(words(f"ending-{match.ending}"))
    for seat in match.seats:
        if seat.lapse:
            yield small(words(f"lapse-{seat.lapse}", name=name(seat)))


def _crowned(words: Words, side: list[tuple[str, bool]]) -> str:
    """A side's names. The trophy is its own, or its winner's if a partner lapsed."""
    if all(won for _, won in side):
        return joint_name(words, *(name for name, _ in side)) + " 🏆"
    return joint_name(words, *(f"🏆 {name}" if won else name for name, won in side))


def match_page(scene: Scene, first_deal: int, back: str) -> Message:
    """Lists the deals from `first_deal`. `back` is the list's page, as `WHOSE:PAGE`."""
    view, words = scene.view, scene.words
    first = min(max(first_deal, 1), max(view.deals_scored, 1))
    deals = range(first, min(first + _DEALS_IN_A_MENU, view.deals_scored + 1))
    target = words("to-target", target=str(view.options.rules["target"]))
    if view.deals_alone:
        title = words("event-title-duplicate", game=words(f"{view.game}-name"))
        standing = [scene.mark(side) + scene.side_name(side) for side in range(scene.side_count)]
    else:
        title, standing = dotted((words(f"{view.game}-name"), target)), list(_standing(scene))
    parts: list[Part] = [
        text(f"### {title}", *standing),
        divider(),
    ]
    if deals:
        totals = [dotted((words("deal", number=n), *_totals(scene, n))) for n in deals]
        parts += [
            text(
                words("duplicate-scores" if view.deals_alone else "history-scores"),
                *map(small, totals),
            ),
            _deals(scene, deals, back),
        ]
    else:
        parts.append(text(words("history-no-deals")))
    buttons = [button(words("button-history"), page_id("matches", back))]
    if view.seed is not None:
        shuffle = [words("shuffle-seed", seed=view.seed)]
        if view.rematch and view.next_commitment is not None:
            shuffle.append(words("shuffle-next-hash", hash=view.next_commitment))
        parts.append(text(*map(small, shuffle)))
        buttons.append(button(words("button-download"), page_id("record", view.id), Style.BLUE))
    return card(Accent.FELT, *parts, *rows(buttons))


def _standing(scene: Scene) -> Iterator[str]:
    view, words = scene.view, scene.words
    yield from (status.score_line(scene, side) for side in range(scene.side_count))
    if view.ending in DECIDED:
        yield status.winners(scene)
    yield small(status.reason(scene) if view.ending else words("history-in-progress"))
    yield from status.lapses(scene)


def _totals(scene: Scene, deal: int) -> list[str]:
    return [number(total) for total in RETROSPECTS[scene.view.game].totals(scene, deal)]


def _deals(scene: Scene, deals: range, back: str) -> Component:
    """Step `list` of a deal is the match's page, listing the deals from that one."""
    table, words = scene.view.id, scene.words
    options = [
        Option(words("deal", number=deal), f"{table}:{deal}:0:{back}", dotted(_totals(scene, deal)))
        for deal in deals
    ]
    if deals.start > 1:
        earlier = max(deals.start - _DEALS_IN_A_MENU, 1)
        options.insert(0, Option(words("history-earlier-deals"), f"{table}:{earlier}:list:{back}"))
    if deals.stop <= scene.view.deals_scored:
        options.append(Option(words("history-later-deals"), f"{table}:{deals.stop}:list:{back}"))
    return menu(page_id("deal", "open"), words("history-choose-deal"), options)


def deal_page(scene: Scene, deal: int, step: int, back: str) -> Message:
    view, words = scene.view, scene.words
    retrospect = RETROSPECTS[view.game]
    titles = [*retrospect.steps(scene), words("history-score")]
    last = len(titles) - 1
    if not (1 <= deal <= view.deals_scored and step <= last):
        raise Refused("deal-not-finished")

    def turn(key: str, deal: int, step: int, style: Style = Style.GREY) -> Component:
        to = page_id("deal", view.id, deal, step, back)
        return button(words(key), to, style, enabled=1 <= deal <= view.deals_scored)

    if step < last:
        body: Sequence[Part] = retrospect.step(scene, deal, step)
        onward = turn("button-next", deal, step + 1, Style.BLUE)
    else:
        review = scene.button(words("button-review"), f"review:{deal}:apart")
        body = [*SCREENS[view.game].score_sheet(scene, deal), *rows([review])]
        onward = turn("button-next-deal", deal + 1, 0, Style.BLUE)
    previous = turn("button-previous", *((deal, step - 1) if step else (deal - 1, last)))
    listed_from = deal - (deal - 1) % _DEALS_IN_A_MENU
    whole = button(words("button-whole-match"), page_id("match", view.id, listed_from, back))
    options = [
        Option(title, f"{view.id}:{deal}:{n}:{back}", "", n == step)
        for n, title in enumerate(titles)
    ]
    # The controls come last: Discord keeps the foot of a message still as its height changes.
    return card(
        Accent.FELT,
        text("### " + dotted((words("deal", number=deal), titles[step]))),
        *body,
        # A client keeps showing the reader's last choice in a menu whose id stays the same.
        menu(page_id("deal", "from", deal, step), words("history-step-menu"), options),
        *rows([previous, onward, whole]),
    )


def record_page(file: Attachment, commitment: str, words: Words) -> Message:
    return card(Accent.FELT, text(words("history-record", file=file.name, hash=commitment)), file)
