"""The lines that say how a table stands: who is absent, a pause, a wish to stop, the result."""

from bot.ui.kit.components import dotted, small
from bot.ui.kit.names import joint_name
from bot.ui.table.scene import Scene, number, relative_time, signed
from engine.table.results import lapse_name, missed_too_much
from engine.table.state import DECIDED, Result, Seat


def notices(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    lines = []
    for place, seat in enumerate(view.seats):
        if place == view.reader and seat.presence == "away":
            lines += [words("you-are-away"), small(scene.kind.cost(scene, "away-cost"))]
        elif place == view.reader and seat.present:
            lines.append(_misses(scene, seat))
        elif seat.presence != "present":
            lines.append(small(words(f"presence-{seat.presence}", name=scene.names[place])))
    for member in view.declined:
        lines.append(small(words("seat-declined", name=f"<@{member}>")))
    clock = time_left(scene) if view.reader is None else ""
    return [*lines, clock, _last_deal(scene), *_standstill(scene), stop_request(scene)]


def time_left(scene: Scene) -> str:
    ends = scene.view.time_up_at
    return small(scene.words("time-ends", when=relative_time(ends))) if ends else ""


def _last_deal(scene: Scene) -> str:
    view = scene.view
    if not view.last_deal or scene.kind.one_deal or view.deals_scored == view.deal:
        return ""
    return scene.words("last-deal-by-time" if view.time_up else "last-deal-now")


def _misses(scene: Scene, seat: Seat) -> str:
    view, keys = scene.view, ["you-missed"] if seat.misses else []
    coming = seat.decisions + (view.reader not in view.waiting)
    if missed_too_much(seat.covered, seat.decisions):
        keys.append("covered-too-much")
    elif missed_too_much(seat.covered + 1, coming):
        keys.append("covered-warning")
    return "\n".join(small(line) for key in keys if (line := scene.kind.cost(scene, key)))


def _standstill(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    if view.closes_at is not None:
        when = relative_time(view.closes_at)
        button = words("button-hand" if view.reader is None else "button-resume")
        if view.paused_alone:
            end = words("aside-ends-loss" if view.at_stake else "aside-ends-free", when=when)
            return [words("aside", button=button), small(end)]
        why = words(f"outage-{view.outage}" if view.outage else "paused", when=when, button=button)
        return [why, small(partner_unreached(scene)) if view.outage == "out-of-reach" else ""]
    if view.rest is None:
        return []
    when = relative_time(view.rest.until)
    if view.rest.seat is None:
        return [words("gathering", when=when)]
    return [words("on-break", name=scene.names[view.rest.seat], when=when)]


def partner_unreached(scene: Scene) -> str:
    gone = any(scene.view.seats[seat].unreached_since is not None for seat in partners(scene))
    return scene.words("cost-partner-unreached") if gone else ""


def seat_given_up(scene: Scene) -> list[str]:
    """For a reader whose seat a computer has for good: why, and what is left to do."""
    reader, lines = scene.view.reader, [scene.kind.cost(scene, "refused-seat-given-up")]
    if reader is not None and (why := scene.view.seats[reader].presence) in ("left", "forfeited"):
        lines.insert(0, scene.kind.cost(scene, f"lapse-{why}", name=scene.names[reader]))
    return lines


def stop_request(scene: Scene) -> str:
    view, words = scene.view, scene.words
    lines, asking = [], []
    for place, seat in enumerate(view.seats):
        if not seat.wants_stop:
            continue
        if place == view.reader and seat.stop_terms != "free":
            lines.append(words("concede-yours" if seat.concedes else "stop-yours"))
        elif seat.concedes:
            key = "concede-partners" if place in partners(scene) else "concede-requested"
            lines.append(words(key, name=scene.names[place], game=view.game))
        else:
            asking.append(scene.names[place])
    own = None if view.reader is None else view.seats[view.reader]
    if asking and own and own.wants_stop and not own.concedes:
        awaited = (n for n, seat in enumerate(view.seats) if seat.present and not seat.wants_stop)
        names = [scene.names[place] for place in awaited]
        said = words("stop-noted", names=", ".join(names), count=len(names), game=view.game)
        lines.append(small(words("cost-needs", names=", ".join(names))) if lines else said)
    elif asking:
        listed = ", ".join(asking)
        lines.append(words("stop-requested", names=listed, count=len(asking), game=view.game))
    return "\n".join(lines)


def partners(scene: Scene) -> list[int]:
    """The other seats of the reader's side."""
    side = [] if scene.own_side is None else scene.seats_of(scene.own_side)
    return [seat for seat in side if seat != scene.view.reader]


def result(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    lines = []
    if view.ending in DECIDED:
        places = {result.side: result.place for result in view.results}
        lines.append("### " + winners(scene))
        # Totals are not worth repeating in a panel that has just shown them.
        if view.ending != "won" or view.reader is None:
            lines += [score_line(scene, side) for side in sorted(places, key=places.__getitem__)]
    lines += [scene.kind.ending(scene) or small(reason(scene)), *lapses(scene)]
    lines += [
        small(_rating(scene, result))
        for result in view.results
        if view.reader in (None, result.seat)
    ]
    # A grade takes this line's room on a phone, and the board still has it.
    if view.results and view.grade is None:
        lines.append(small(words("see-leaderboard")))
    return lines


def winners(scene: Scene) -> str:
    """Exactly those who have a win in the standings."""
    won: dict[int, list[str]] = {}
    for result in scene.view.results:
        if result.won:
            won.setdefault(result.side, []).append(scene.names[result.seat])
    if not won:
        return scene.words("nobody-wins")
    names = ", ".join(joint_name(scene.words, *side) for side in won.values())
    return scene.words("winners", names=names, count=sum(map(len, won.values())))


def reason(scene: Scene) -> str:
    """Why a match ended."""
    view = scene.view
    if view.ending != "won":
        return scene.kind.cut_short(scene)
    if view.ended_by is None:
        return ""
    limit = view.options.rules[view.ended_by] if view.ended_by in ("target", "floor") else 0
    return scene.words(f"ended-by-{view.ended_by}", score=number(limit))


def score_line(scene: Scene, side: int) -> str:
    return f"{scene.mark(side)}**{number(scene.view.score[side])}** · {scene.side_name(side)}"


def lapses(scene: Scene) -> list[str]:
    results = scene.view.results
    return [small(_lapse(scene, result)) for result in results if result.lapse or result.excused]


def _lapse(scene: Scene, result: Result) -> str:
    if result.excused:
        return scene.words("lapse-excused", name=scene.names[result.seat])
    lapse = lapse_name(result, scene.view.seats)
    return scene.words(f"lapse-{lapse}", name=scene.names[result.seat])


def _rating(scene: Scene, result: Result) -> str:
    words, name = scene.words, scene.names[result.seat]
    if scene.view.seats[result.seat].member is None or result.excused:
        return ""
    placed = (
        scene.view.ending in DECIDED and not scene.has_teams and (result.won or result.place > 1)
    )
    place = words("place-of-four", place=result.place) if placed else ""
    if (rating := result.rating) is None:
        return dotted((words("rating-unchanged", name=name), place))
    change = signed(rating.after - rating.before)
    return dotted(
        (words("rating-change", name=name, rating=number(rating.after), change=change), place)
    )
