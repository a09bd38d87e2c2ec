"""Each side's score, what it still needs, and its bags: as Us and Them, or by name."""

from collections.abc import Sequence

from bot.ui.kit.components import dotted, small
from bot.ui.table.scene import Scene, number
from engine.spades.deal import Deal
from engine.spades.rules import TRICKS


def side_lines(scene: Scene, deal: Deal) -> list[str]:
    if scene.own_side is None:
        return [line for side in scene.sides_in_order for line in _named(scene, deal, side)]
    if deal.bidding:
        return totals_lines(scene, deal, deal.score, deal.bags)
    ours, *others = scene.sides_in_order
    lines = [dotted((scene.side_total(ours, deal.score[ours]), _need(scene, deal, ours)))]
    totals = [scene.side_total(side, deal.score[side]) for side in others]
    if scene.has_teams:
        lines.append(dotted((*totals, _need(scene, deal, others[0]))))
    else:
        lines.append(small(dotted(totals)))
    bags = [_bags_now(deal, side) for side in range(scene.side_count)]
    return [*lines, _footnote(scene, deal, bags), *_sets(scene, deal)]


def totals_lines(scene: Scene, deal: Deal, score: Sequence[int], bags: Sequence[int]) -> list[str]:
    """The sides' totals, for a seated reader between two deals' cards."""
    totals = [scene.side_total(side, score[side]) for side in scene.sides_in_order]
    lines = [*filter(None, (dotted(totals[:2]), dotted(totals[2:]))), _footnote(scene, deal, bags)]
    return [*lines, *_sets(scene, deal)]


def set_warning(scene: Scene, deal: Deal, side: int) -> str:
    left = deal.sets_left(side)
    if left is None or left > 1 or scene.view.ending is not None:
        return ""
    theirs = scene.has_teams and scene.own_side not in (None, side)
    return small(scene.words("spades-their-last-set")) if theirs else scene.words("spades-last-set")


def sets_of(scene: Scene, deal: Deal, side: int) -> str:
    return scene.words("spades-sets", sets=deal.sets[side]) if deal.rules.counts_sets else ""


def _sets(scene: Scene, deal: Deal) -> list[str]:
    """The count, unless the footnote has room for it, and the warning that matters most."""
    if not deal.rules.counts_sets:
        return []
    sides = scene.sides_in_order[: 2 if scene.has_teams else 1]
    count = small(_set_count(scene, deal)) if deal.rules.bag_penalty else ""
    warnings = filter(None, (set_warning(scene, deal, side) for side in sides))
    return list(filter(None, (count, next(warnings, ""))))


def _set_count(scene: Scene, deal: Deal) -> str:
    ours, theirs, *_ = scene.sides_in_order
    if not (deal.rules.counts_sets and scene.has_teams):
        return sets_of(scene, deal, ours)
    return scene.words("spades-sets-of-both", ours=deal.sets[ours], theirs=deal.sets[theirs])


def _named(scene: Scene, deal: Deal, side: int) -> list[str]:
    total = f"{scene.mark(side)}{scene.side_name(side)} **{number(deal.score[side])}**"
    bags = scene.words("spades-bags", count=_bags_now(deal, side)) if deal.rules.bag_penalty else ""
    need = "" if deal.bidding else _need(scene, deal, side)
    sets, warning = sets_of(scene, deal, side), small(set_warning(scene, deal, side))
    if scene.has_teams:
        return [total, small(dotted((need, bags, sets))), warning]
    return [dotted((total, bags, sets)), warning]


def _need(scene: Scene, deal: Deal, side: int) -> str:
    contract, taken = deal.contract(side)
    if not contract:
        return ""
    if taken >= contract:
        return scene.words("spades-need-none")
    if contract - taken > TRICKS - len(deal.done):
        return scene.words("spades-need-too-many")
    return scene.words("spades-need", count=contract - taken)


def _bags_now(deal: Deal, side: int) -> int:
    """A side's bags, with those of the deal so far."""
    won = [deal.tricks[seat] for seat in deal.rules.seats_of(side) if deal.bids[seat] is not None]
    return deal.bags[side] + sum(won) - min(deal.contract(side))


def _footnote(scene: Scene, deal: Deal, bags: Sequence[int]) -> str:
    ours, theirs = bags[scene.sides_in_order[0]], bags[scene.sides_in_order[1]]
    if not deal.rules.bag_penalty:
        said = _set_count(scene, deal)
    elif scene.has_teams:
        said = scene.words("spades-bags-of-both", ours=ours, theirs=theirs)
    else:
        said = scene.words("spades-bags", count=ours)
    where = scene.whereabouts()
    if len(deal.done) < TRICKS or (deal.rules.deals and deal.rules.counts_sets):
        # There is room for one line: the count of deals where they are limited, or the target.
        where = where[:1] if deal.rules.deals else where[-1:]
    return small(dotted((*where, said)))
