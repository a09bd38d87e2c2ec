"""Hazari on the board and the panel."""

from bot.ui.components import Component, divider, dotted, rows, small, text
from bot.ui.game import GameScreens
from bot.ui.hazari import arranging
from bot.ui.hazari.rounds import last_deal_line, race_lines, round_lines, round_summary
from bot.ui.scene import Scene
from engine.game import SEATS
from engine.hazari import moves
from engine.hazari.view import View


class HazariScreens(GameScreens):
    def position(self, scene: Scene) -> list[Component]:
        view: View = scene.view.match
        deal = view.deal
        if deal.rounds:
            *earlier, latest = enumerate(deal.rounds, 1)
            summaries = [line for each in earlier for line in round_summary(scene, *each)]
            return [text(*summaries), text(*round_lines(scene, *latest))]
        seats = [_seat(scene, view, seat) for seat in SEATS]
        if view.seat is not None:
            return [text(small(dotted(seats)))]
        return [text(*seats, last_deal_line(scene, view.sheets[-1].deal) if view.sheets else "")]

    def score_sheet(self, scene: Scene, deal: int) -> list[Component]:
        view: View = scene.view.match
        sheet = view.sheets[deal - 1]
        rounds = [text(*round_lines(scene, *each)) for each in enumerate(sheet.deal.rounds, 1)]
        return [*rounds, divider(), text(*race_lines(scene, sheet))]

    def prompt(self, scene: Scene) -> str:
        view: View = scene.view.match
        waiting, words = scene.view.waiting, scene.words
        if not view.deal.arranging:
            return words("hazari-next-round", number=len(view.deal.rounds) + 1)
        if view.seat in waiting:
            return f"{arranging.arranging_prompt(scene)}\n{scene.clock_line(view.seat)}"
        line = words("hazari-arranging" if view.seat is None else "hazari-you-are-up")
        return "\n".join([line, *[c for c in map(scene.clock_line, waiting) if c][:1]])

    def controls(self, scene: Scene) -> list[Component]:
        view: View = scene.view.match
        if view.is_up:
            if not view.deal.arranging:
                return []
            down = scene.move_button(scene.words("button-down"), moves.DOWN)
            return [text(*arranging.groups_as_text(scene, view.split)), *rows([down])]
        return [
            *arranging.groups_as_buttons(scene),
            arranging.splits_menu(scene),
            *rows(arranging.arranging_buttons(scene)),
        ]


def _seat(scene: Scene, view: View, seat: int) -> str:
    name, score = scene.seat_label(seat), view.score[seat]
    if scene.look.text_only:
        key = "hazari-seat-up" if seat in view.deal.up else "hazari-seat-arranging"
        return scene.words(key, name=name, score=score)
    return f"{'✅' if seat in view.deal.up else '⏳'} {name} **{score}**"
