"""The lines that say how a table stands: who is absent, a pause, a wish to stop, the result."""

from bot.ui.kit.components import small
from bot.ui.table.scene import Scene, number, relative_time, signed
from engine.table.state import DECIDED, Result


def notices(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    lines = []
    for place, seat in enumerate(view.seats):
        if place == view.reader and seat.presence == "away":
            lines.append(words("you-are-away"))
        elif place == view.reader and seat.misses:
            lines.append(small(words("you-missed")))
        elif seat.presence != "present":
            lines.append(small(words(f"presence-{seat.presence}", name=scene.names[place])))
    if view.closes_at is not None:
        why = f"outage-{view.outage}" if view.outage else "paused"
        lines.append(words(why, when=relative_time(view.closes_at)))
    return [*lines, stop_request(scene)]


def stop_request(scene: Scene) -> str:
    asking = [scene.names[place] for place, seat in enumerate(scene.view.seats) if seat.wants_stop]
    if not asking:
        return ""
    names = ", ".join(asking)
    return scene.words("stop-requested", names=names, count=len(asking), game=scene.view.game)


def result(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    lines = []
    if view.ending in DECIDED:
        places = {result.side: result.place for result in view.results}
        order = sorted(places, key=places.__getitem__)
        winners = [scene.side_name(side) for side in order if places[side] == 1]
        count = len(winners) * len(scene.seats_of(order[0]))
        lines.append("### " + words("winners", names=", ".join(winners), count=count))
        # Four totals are not worth repeating under the score sheet that has just shown them.
        if scene.has_teams or view.ending != "won":
            lines += [score_line(scene, side) for side in order]
    lines += [scene.kind.ending(scene), *lapses(scene)]
    lines += [small(_rating(scene, result)) for result in view.results]
    if view.results:
        lines.append(small(words("see-leaderboard")))
    return lines


def score_line(scene: Scene, side: int) -> str:
    return f"{scene.mark(side)}**{number(scene.view.score[side])}** · {scene.side_name(side)}"


def lapses(scene: Scene) -> list[str]:
    lapsed = (result for result in scene.view.results if result.lapse)
    return [small(scene.words(f"lapse-{r.lapse}", name=scene.names[r.seat])) for r in lapsed]


def commitment(scene: Scene) -> str:
    return small(scene.words("shuffle-hash", hash=scene.view.commitment))


def revealed_seed(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    if view.seed is None or view.next_commitment is None:
        return []
    return [
        small(words("shuffle-seed", seed=view.seed)),
        small(words("shuffle-next-hash", hash=view.next_commitment)),
    ]


def _rating(scene: Scene, result: Result) -> str:
    seat, name = scene.view.seats[result.seat], scene.names[result.seat]
    if (rating := result.rating) is not None:
        change = signed(rating.after - rating.before)
        return scene.words("rating-change", name=name, rating=number(rating.after), change=change)
    return scene.words("rating-unchanged", name=name) if seat.member else ""
