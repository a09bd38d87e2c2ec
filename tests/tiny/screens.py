"""The third game's screens, written as they could be for 0.1.0: no type arguments, and `look`."""

from bot.ui.interface import GameScreens, Retrospect
from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import rows, text


class TinyScreens(GameScreens):
    targets = (20, 50)

    def position(self, scene):
        return [text(cards_text(scene.display, scene.view.match.hand), *scene.names)]

    def picture(self, scene, deal):
        return None

    def score_sheet(self, scene, deal):
        totals = zip(scene.names, scene.view.match.totals[deal - 1], strict=True)
        return [text(*(f"{name}: {total}" for name, total in totals))]

    def prompt(self, scene):
        return scene.clock_line(scene.view.waiting[0])

    def guidance(self, scene):
        return scene.words("tiny-rules")

    def controls(self, scene):
        return rows([scene.card_button(card, f"drop:{card}") for card in scene.view.match.hand])

    def advice(self, scene, hint):
        return hint.action

    def review(self, scene, deal, findings):
        return self.score_sheet(scene, deal)


class TinyRetrospect(Retrospect):
    statistics = {"points": ("stat-points-a-deal", None)}  # noqa: RUF012

    def steps(self, scene):
        return []

    def step(self, scene, deal, step):
        return []

    def totals(self, scene, deal):
        return scene.match.totals[deal - 1]
