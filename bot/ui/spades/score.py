"""A deal's score, with a line for each thing that earned or cost points."""

from collections.abc import Iterator

from bot.ui.kit.components import dotted
from bot.ui.table.scene import Scene, number, signed
from engine.spades.scoring import Scoresheet


def score_lines(scene: Scene, sheet: Scoresheet, side: int) -> Iterator[str]:
    score, words = sheet.sides[side], scene.words
    yield f"{scene.mark(side)}**{scene.side_name(side)}**"
    for points, reason in _items(scene, sheet, side):
        yield f"`{signed(points):>4}` {reason}"
    sign, change = signed(score.points)[0], abs(score.points)
    total = f"{number(sheet.deal.score[side])} {sign} {change} = **{number(score.total)}**"
    bags = words("spades-bags", count=score.bags) if sheet.deal.rules.bag_penalty else ""
    yield dotted((total, bags))


def _items(scene: Scene, sheet: Scoresheet, side: int) -> Iterator[tuple[int, str]]:
    score, words = sheet.sides[side], scene.words
    if score.contract:
        key = "spades-score-made" if score.contract_points > 0 else "spades-score-set"
        yield score.contract_points, words(key, contract=score.contract, taken=score.taken)
    if score.overtricks:
        yield score.overtricks, words("spades-score-overtricks", count=score.overtricks)
    for nil in score.nils:
        name, bid = scene.names[nil.seat], words("spades-blind-nil" if nil.blind else "spades-nil")
        key = "spades-score-nil-broken" if nil.tricks else "spades-score-nil-kept"
        yield nil.points, words(key, name=name, bid=bid)
        if nil.tricks:
            yield nil.tricks, words("spades-score-nil-tricks", name=name, count=nil.tricks)
    if score.penalty:
        rules = sheet.deal.rules
        bags = rules.bag_limit * -score.penalty // rules.bag_penalty
        yield score.penalty, words("spades-score-bag-penalty", count=bags)
