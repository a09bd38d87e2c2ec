"""The screens of a table, at the moments that look different."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages import daily, history
from bot.ui.spades.bidding import blind_question, high_bids_page
from bot.ui.table import ending, frame, lobby, looking_back, more, sheet, summary, takeover
from bot.ui.table.paging import Page
from bot.ui.table.scene import Scene
from engine.game import Hint, Slip
from engine.hazari.players import best_split
from engine.lesson import cards
from engine.spades.review import Mistake
from engine.table import lone_pause, outages, play
from engine.table.kinds import DAY_SECONDS, ChallengeDeal, Daily, Duplicate, Practice
from engine.table.state import Advice, Claim, Match, Member, Table
from engine.table.view import TableView, table_view

Samples: TypeAlias = Iterator[tuple[str, Message]]
Matches: TypeAlias = Callable[..., tuple[Table, ...]]
Moment: TypeAlias = Callable[[TableView[Any]], object]

_BID = cards("3C 7C AC 4D 8D KD 5H 9H QH 4S 8S QS AS")
_MISTAKES = (
    Mistake(None, (), "bid:6", "bid:4", 0.08, "bid-tricks", 44, _BID),
    Mistake(3, ((1, "9H"), (2, "KH"), (3, "4H")), "play:AH", "play:2H", 0, "partner-has-it", 35),
    Mistake(7, (), "play:3C", "play:AS", 0, "sure-trick", 31),
)


def table_samples(display: Display, match: Matches) -> Samples:
    yield from _spades(display, match)
    yield from _club(display, match)
    yield from _hazari(display, match)
    for game, course in (
        ("spades", match("spades", 200)),
        ("hazari", match("hazari", 360)),
    ):
        yield from ((f"{game}-{name}", each) for name, each in _any_game(display, course))


def _spades(display: Display, match: Matches) -> Samples:
    def bidding(view: TableView[Any]) -> bool:
        return view.deal == 2 and "bid:1" in view.actions

    def third_trick(view: TableView[Any]) -> bool:
        deal = view.match.deal if view.match else None
        return bool(deal and view.deal == 2 and len(deal.done) > 3 and len(deal.trick.cards) > 1)

    def playing(view: TableView[Any]) -> bool:
        return third_trick(view) and 0 in view.waiting

    def next_deal(view: TableView[Any]) -> bool:
        return view.deal == 2 and 0 in view.waiting

    course, show = match("spades", 200), partial(_panel, display)
    yield "spades-face-down-panel", show(course[1])
    yield "spades-result-panel", show(_first(course, next_deal))
    yield "spades-blind-panel", show(_first(course, next_deal), blind_question)
    yield "spades-bidding-panel", show(_first(course, bidding))
    yield "spades-hinted-bid-panel", show(_hinted(_first(course, bidding), "bid:4"))
    yield "spades-high-bids-panel", show(_first(course, bidding), high_bids_page)
    first_card = _first(course, lambda view: any(a.startswith("play:") for a in view.actions))
    yield "spades-first-card-panel", show(first_card)
    yield "spades-playing-panel", show(table := _first(course, playing))
    yield "spades-playing-board", frame.board(table_view(table, None), display)
    offered = table.with_seat(2, wants_stop=True, stop_terms="concede")
    yield "spades-concede-offer-panel", show(offered)
    yield "spades-hinted-panel", show(_hinted(table, table_view(table, 0).actions[0]))
    yield "spades-review-panel", show(table, lambda s: frame.review(s.view, display, 1, _MISTAKES))
    slips = [Slip(2, each.trick or 0, each.weight, each) for each in _MISTAKES]
    yield "spades-match-review-panel", show(course[-1], looking_back.review_page(slips))
    yield "spades-why-panel", show(_played_thoughtlessly(table), looking_back.why_page)
    mirror, solo = (match("spades", 200, rule) for rule in ("mirror", "solo"))
    yield "spades-mirror-panel", show(_first(mirror, next_deal))
    yield "spades-solo-result-panel", show(_first(solo, next_deal))
    yield "spades-solo-playing-panel", show(_first(solo, playing))


def _club(display: Display, match: Matches) -> Samples:
    course, show = match("spades", 500, "club"), partial(_panel, display)
    scene = Scene(table_view(course[0], None), display)
    yield "club-lobby", frame.board(scene.view, display)
    for group in course[0].engine.rule_book:
        yield f"club-options-{group}", lobby.options_page(scene, "", slow_ones=False, group=group)
    closing = _first(course, lambda view: view.match and view.match.totals and view.actions)
    yield "club-closing-panel", show(closing)
    yield "club-rules-panel", show(closing, partial(more.rules_page, number=1))
    state: Any = closing.live_match().state
    deal = state.deal.afresh()._replace(dealer=3, score=(-60, 140), sets=(1, 1))
    state = state._replace(deal=deal, looked=frozenset({1, 3}), sheets=())
    behind = replace(closing, match=Match(state, closing.engine.progress(state)))
    yield "club-blind-panel", show(behind, blind_question)
    yield "club-last-set-panel", show(behind)
    yield "club-last-set-board", frame.board(table_view(behind, None), display)
    yield "club-scored-panel", show(_first(course, lambda view: view.deals_scored))


def _hazari(display: Display, match: Matches) -> Samples:
    course, show = match("hazari", 360), partial(_panel, display)
    yield "hazari-arranging-panel", show(course[1])
    table = _first(course, lambda view: view.deal == 2)
    yield "hazari-next-deal-panel", show(table)
    troubled = table.with_seat(0, misses=1, covered=1).with_seat(1, presence="left")
    yield "hazari-troubled-panel", show(troubled)
    view = table.engine.view(table.live_match().state, 0)
    picked = play.press(
        table, 1, table_view(table, 0).step, f"pick:{view.split[0]}", table.moved_at
    )
    yield "hazari-picked-panel", show(picked)
    backward = "split:" + "".join(reversed(view.split))
    yield (
        "hazari-out-of-order-panel",
        show(play.make_move(table, 0, backward, "person", table.moved_at)),
    )
    yield "hazari-hinted-panel", show(_hinted(table, backward))
    yield (
        "hazari-up-panel",
        show(play.press(table, 1, table_view(table, 0).step, "up", table.moved_at)),
    )
    reveal = _first(course, lambda view: view.match and len(view.match.deal.rounds) == 2)
    yield "hazari-round-panel", show(reveal)
    yield "hazari-round-board", frame.board(table_view(reveal, None), display)
    split = best_split(view)[0]
    yield "hazari-review-panel", show(table, lambda s: frame.review(s.view, display, 1, split))
    deals = range(1, table_view(course[-1], 0).deals_scored + 1)[:3]
    slips = [Slip(deal, 0, 24 / deal, split) for deal in deals]
    yield "hazari-match-review-panel", show(course[-1], looking_back.review_page(slips))
    by_hand = match("hazari", 360, "throw-by-hand")
    yield "hazari-throw-panel", show(_first(by_hand, lambda view: "throw" in view.actions))


def _any_game(display: Display, course: tuple[Table, ...]) -> Samples:
    def public(table: Table) -> Scene:
        return Scene(table_view(table, None), display)

    show = partial(_panel, display)
    scored = _first(course, lambda view: view.deals_scored)
    table = _first(course, lambda view: view.deal == 2 and 0 in view.waiting)
    yield "lobby", frame.board(public(course[0]).view, display)
    yield "options", lobby.options_page(public(course[0]), "", slow_ones=True)
    yield "board", frame.board(public(table).view, display)
    yield "board-alone", summary.summary(public(table).view, display)
    yield "scored-board", frame.board(public(scored).view, display)
    yield "scored-panel", show(scored)
    yield "more-panel", show(table, more.more_page)
    yield "hint-question-panel", show(table, more.hint_question)
    yield "rules-panel", show(table, partial(more.rules_page, number=2))
    yield "sheet-panel", show(table, sheet.sheet_page)
    yield "last-deal-panel", show(table, partial(sheet.deal_page, deal=1))
    yield "all-hands-panel", show(table, lambda s: frame.review(s.view, display, 1, None))
    yield "end-question-panel", show(table, lambda scene: ending.question(scene, "leave"))
    yield "stop-asked-panel", show(table.with_seat(0, wants_stop=True, stop_terms="loss"))
    yield "stop-wanted-panel", show(table.with_seat(1, wants_stop=True, stop_terms="loss"))
    unreached = outages.out_of_reach(table, 1, table.moved_at)
    yield "unreached-panel", show(unreached)
    yield "end-wait-panel", show(unreached, lambda scene: ending.question(scene, "stop"))
    yield "parting-board", frame.parting(public(table).view, display)
    yield "aside-panel", show(lone_pause.pause(table, table.moved_at))
    yield "resume-offer", ending.resume_offer(Scene(table_view(table, 0), display), "anew")
    yield "missed-panel", show(table.with_seat(0, misses=1, covered=2))
    yield "away-panel", show(table.with_seat(0, presence="away"))
    yield "ping", frame.ping(public(table).view, display, 0)
    yield "seat-choice", takeover.seat_choice(public(table))
    free = next(place for place, seat in enumerate(table.seats) if seat.member is None)
    yield "seat-request-panel", show(table.with_seat(free, claim=Claim(Member(9, "Noor"))))
    yield "result", frame.board(public(course[-1]).view, display)
    yield "last-panel", show(course[-1])
    yield from _one_deal(display, scored, table)
    yield from _duplicate(display, scored, table)
    yield "shuffle", more.shuffle_page(public(course[-1]))
    yield "history-match", history.match_page(public(course[-1]), 1, "0:1")
    for step in (0, 1):
        yield f"history-step-{step}", history.deal_page(public(course[-1]), 1, step, "0:1")


def _one_deal(display: Display, scored: Table, playing: Table) -> Samples:
    day = int(scored.moved_at // DAY_SECONDS)
    played = replace(
        scored, ending="played", daily=Daily(day, "", par=72, streak=4, by_points=False)
    )
    yield "daily-played-panel", _panel(display, played)
    yield "daily-shared", daily.shared(display.words, table_view(played, 0), "Alex")
    go = ChallengeDeal("sample", "sample", 2, 4, "", par=72)
    yield "challenge-panel", _panel(display, replace(playing, challenge=go))
    yield "challenge-played-panel", _panel(display, replace(scored, ending="played", challenge=go))
    practice = Practice("sample", 0, 0, par=-40)
    yield "practice-panel", _panel(display, replace(playing, practice=practice))
    yield "practised-panel", _panel(display, replace(scored, ending="played", practice=practice))


def _duplicate(display: Display, scored: Table, playing: Table) -> Samples:
    kind = Duplicate("sample", round=1, deals=4, computers="")
    playing = replace(playing, event=kind).with_seat(0, misses=1)
    yield "duplicate-board", frame.board(table_view(playing, None), display)
    yield "duplicate-panel", _panel(display, playing)
    results = ((72,) * 4, (None,) * 4, (0,) * 4, (130,) * 4)
    played = replace(scored, ending="played", event=kind, deal_results=results)
    yield "duplicate-played-board", frame.board(table_view(played, None), display)
    yield "duplicate-played-panel", _panel(display, played)


def _played_thoughtlessly(table: Table) -> Table:
    """A deal played badly to its last trick, so that there is something to ask a partner."""
    game = table.engine
    while waiting := table.live_match().progress.waiting:
        move = game.actions(game.view(table.live_match().state, waiting[0]))[-1]
        table = play.make_move(table, waiting[0], move, "computer", table.moved_at)
    return table


def _first(course: tuple[Table, ...], moment: Moment) -> Table:
    return next(table for table in course if moment(table_view(table, 0)))


def _panel(display: Display, table: Table, page: Page | None = None) -> Message:
    return frame.panel(table_view(table, 0), display, page)


def _hinted(table: Table, action: str) -> Table:
    advice = Advice(table_view(table, 0).step, Hint(action, "best-odds"))
    return table.with_seat(0, advice=advice, hinted=True)
