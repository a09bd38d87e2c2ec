"""A finished Hazari deal, round by round."""

from types import MappingProxyType

from bot.ui.hazari.pictures import hands_picture, round_picture
from bot.ui.hazari.rounds import round_lines
from bot.ui.interface import Retrospect
from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import Part, small, text
from bot.ui.table.scene import Scene
from engine.hazari.groups import tidy
from engine.hazari.rules import ROUNDS
from engine.hazari.scoring import Scoresheet
from engine.hazari.splits import groups_of
from engine.hazari.view import View


class HazariRetrospect(Retrospect[View]):
    statistics = MappingProxyType(
        {"points_a_deal": ("stat-points-a-deal", None), "troys": ("stat-troys", None)}
    )

    def steps(self, scene: Scene[View]) -> list[str]:
        rounds = [scene.words("history-round", number=n) for n in range(1, ROUNDS + 1)]
        return [scene.words("history-hands"), *rounds]

    def step(self, scene: Scene[View], deal: int, step: int) -> list[Part]:
        sheet = scene.match.sheets[deal - 1]
        if step:
            played = sheet.deal.rounds[step - 1]
            picture, lines = round_picture(scene, played), round_lines(scene, step, played)
        else:
            picture, lines = hands_picture(scene, sheet), _hands(scene, sheet)
        return [text(*lines)] if scene.display.text_only else [picture, text(*lines)]


def _hands(scene: Scene, sheet: Scoresheet) -> list[str]:
    display, lines = scene.display, []
    for seat, hand in enumerate(sheet.hands):
        groups = [cards_text(display, tidy(group)) for group in groups_of(hand)]
        lines.append(f"{scene.mark(seat)}{scene.names[seat]}")
        # Two groups are as many as a phone's line holds.
        lines += [" · ".join(groups[:2]), " · ".join(groups[2:])]
    if (asker := sheet.deal.redealt_by) is not None:
        lines.append(small(scene.words("history-redealt", name=scene.names[asker])))
    return lines
