"""A deal's result in words, with a line for each thing that earned or cost points."""

from collections.abc import Iterator

from bot.ui.kit.components import Component, divider, dotted, small, text
from bot.ui.spades.sides import sets_of, totals_lines
from bot.ui.table.scene import Scene, number, signed
from engine.spades.deal import Deal
from engine.spades.scoring import Scoresheet


def result_parts(scene: Scene, sheet: Scoresheet) -> list[Component]:
    if scene.own_side is None:
        return [text(*_named(scene, sheet, side)) for side in scene.sides_in_order]
    ours, *others = scene.sides_in_order
    if scene.has_teams:
        theirs = [f"**{_headline(scene, sheet, others[0])}**", *_items(scene, sheet, others[0])]
    else:
        theirs = [small(dotted(_headline(scene, sheet, side) for side in others))]
    return [
        text(f"### {_headline(scene, sheet, ours)}", *_items(scene, sheet, ours)),
        divider(),
        text(*theirs),
        divider(),
        text(*totals_lines(scene, _with_sets(sheet), sheet.score, sheet.bags)),
    ]


def short_result(scene: Scene, sheet: Scoresheet) -> list[str]:
    """The last deal's result in brief, above a hand that came face up with no Show cards."""
    ours, *others = scene.sides_in_order
    headlines = [_headline(scene, sheet, side) for side in others if scene.has_teams]
    return [
        f"**{_headline(scene, sheet, ours)}**",
        small(dotted(reason for _, reason in _reasons(scene, sheet, ours))),
        *map(small, headlines),
    ]


def _with_sets(sheet: Scoresheet) -> Deal:
    return sheet.deal._replace(sets=sheet.sets, running=sheet.running)


def _headline(scene: Scene, sheet: Scoresheet, side: int) -> str:
    score, words = sheet.sides[side], scene.words
    if side != scene.own_side and not scene.has_teams:
        return f"{scene.side_name(side)} {signed(score.points)}"
    who = "they" if side != scene.own_side else "we" if scene.has_teams else "you"
    if score.points < 0:
        return words("spades-result-loss", who=who, points=str(-score.points))
    clean = (
        score.contract and score.contract_points > 0 and not any(nil.tricks for nil in score.nils)
    )
    key = "spades-result-made" if clean and not score.penalty else "spades-result-gain"
    return words(key, who=who, points=signed(score.points))


def _named(scene: Scene, sheet: Scoresheet, side: int) -> Iterator[str]:
    score, words = sheet.sides[side], scene.words
    yield f"{scene.mark(side)}**{scene.side_name(side)}** {signed(score.points)}"
    yield from map(small, _items(scene, sheet, side))
    bags = words("spades-bags", count=score.bags) if sheet.deal.rules.bag_penalty else ""
    yield dotted(
        (
            words("spades-result-total", total=number(score.total)),
            bags,
            sets_of(scene, _with_sets(sheet), side),
        )
    )


def _items(scene: Scene, sheet: Scoresheet, side: int) -> Iterator[str]:
    return (dotted((reason, signed(points))) for points, reason in _reasons(scene, sheet, side))


def _reasons(scene: Scene, sheet: Scoresheet, side: int) -> Iterator[tuple[int, str]]:
    score, words, rules = sheet.sides[side], scene.words, sheet.deal.rules
    if score.contract:
        key = "spades-score-made" if score.contract_points > 0 else "spades-score-set"
        bid = str(score.contract)
        if sheet.deal.is_blind(side):
            bid = words("rule-blind", n=bid)
        yield score.contract_points, words(key, contract=bid, taken=score.taken)
    elif sheet.deal.bids_itself:
        yield score.contract_points, words("spades-took", taken=score.taken)
    for nil in score.nils:
        name, bid = scene.names[nil.seat], words("spades-blind-nil" if nil.blind else "spades-nil")
        key = "spades-score-nil-broken" if nil.tricks else "spades-score-nil-kept"
        took = words("spades-took", taken=nil.tricks) if nil.tricks else ""
        yield nil.points, dotted((words(key, name=name, bid=bid), took))
    if extra := score.overtricks + sum(nil.tricks for nil in score.nils):
        others = score.contract_points + score.penalty + sum(nil.points for nil in score.nils)
        key = "spades-bags" if rules.bag_penalty else "spades-score-overtricks"
        yield score.points - others, words(key, count=extra)
    if score.penalty:
        bags = rules.bag_limit * -score.penalty // rules.bag_penalty
        yield score.penalty, words("spades-score-bag-penalty", count=bags)
