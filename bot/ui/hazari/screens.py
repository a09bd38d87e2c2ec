"""Hazari on the board and the panel."""

from bot.ui.hazari import arranging, rounds
from bot.ui.hazari.lessons import lessons
from bot.ui.hazari.pictures import hands_picture, round_picture
from bot.ui.interface import GameScreens
from bot.ui.kit.components import Component, Part, Picture, divider, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.display import Display
from bot.ui.table.scene import Scene
from engine.game import SEATS, Hint
from engine.hazari import moves
from engine.hazari.groups import strength
from engine.hazari.splits import Split, groups_of
from engine.hazari.view import View


class HazariScreens(GameScreens[View]):
    targets = (360, 500, 750, 1000, 1500, 2000)

    def position(self, scene: Scene[View]) -> list[Component]:
        view = scene.match
        deal = view.deal
        if deal.rounds or deal.thrown:
            return _rounds_so_far(scene, view)
        seats = [_seat(scene, view, seat) for seat in SEATS]
        note = ""
        if deal.redealt_by is not None:
            note = small(scene.words("hazari-redealt", name=scene.names[deal.redealt_by]))
        if view.seat is not None:
            seats = [small(dotted(seats[first : first + 2])) for first in (0, 2)]
        last = rounds.last_deal_line(scene, view.sheets[-1].deal) if view.sheets else ""
        return [text(*seats, note, last)]

    def picture(self, scene: Scene[View], deal: int) -> Picture | None:
        view = scene.match
        if deal <= len(view.sheets):
            return hands_picture(scene, view.sheets[deal - 1])
        shown = view.deal.rounds and not view.deal.thrown
        return round_picture(scene, view.deal.rounds[-1]) if shown else None

    def score_sheet(self, scene: Scene[View], deal: int) -> list[Component]:
        sheet = scene.match.sheets[deal - 1]
        played = [text(*rounds.round_lines(scene, *r)) for r in enumerate(sheet.deal.rounds, 1)]
        return [*played, divider(), text(*rounds.race_lines(scene, sheet))]

    def prompt(self, scene: Scene[View]) -> str:
        view = scene.match
        waiting, words = scene.view.waiting, scene.words
        if (turn := view.deal.turn) is not None:
            other = words("hazari-to-throw", name=scene.names[turn])
            line = words("hazari-your-throw") if view.must_throw else other
            return f"{line}\n{scene.clock_line(turn)}"
        if not view.deal.arranging:
            return words("hazari-next-round", number=len(view.deal.rounds) + 1)
        if view.seat in waiting:
            return f"{arranging.arranging_prompt(scene)}\n{scene.clock_line(view.seat)}"
        slowest = max(waiting, key=lambda seat: scene.view.seats[seat].present)
        line = words("hazari-arranging" if view.seat is None else "hazari-you-are-up")
        return f"{line}\n{scene.clock_line(slowest)}"

    def guidance(self, scene: Scene[View]) -> str:
        words = scene.words
        if scene.match.is_up:
            return words("hazari-tip-rounds")
        if moves.FIX in scene.view.actions:
            return words("hazari-tip-fix", fix=words("button-fix"), undo=words("button-undo"))
        return words("hazari-tip-arrange")

    def controls(self, scene: Scene[View]) -> list[Component]:
        view = scene.match
        if not view.is_up:
            return [
                *arranging.groups_as_buttons(scene),
                arranging.splits_menu(scene),
                *arranging.arranging_buttons(scene),
            ]
        if view.deal.arranging:
            down = scene.move_button(scene.words("button-down"), moves.DOWN)
            return [text(*arranging.groups_as_text(scene, view.split)), *rows([down])]
        if view.deal.turn is None:
            return []
        group = arranging.groups_as_text(scene, view.split)[len(view.deal.rounds)]
        throw = scene.move_button(scene.words("button-throw"), moves.THROW, Style.GREEN)
        return [text(group), *rows([throw])]

    def advice(self, scene: Scene[View], hint: Hint) -> str:
        verb, _, cards = hint.action.partition(":")
        if verb != moves.SPLIT:
            return scene.words("hazari-hint-redeal") if verb == moves.REDEAL else ""
        split = moves.read_split(cards, scene.match.cards)
        if _strengths(split) == _strengths(scene.match.split):
            return scene.words("hazari-hint-taken")
        return "\n".join((scene.words("hazari-hint"), *arranging.split_summary(scene, split)))

    def review(self, scene: Scene[View], deal: int, findings: Split | None) -> list[Part]:
        view = scene.match
        sheet, words = view.sheets[deal - 1], scene.words
        parts: list[Part] = [] if scene.display.text_only else [hands_picture(scene, sheet)]
        parts += [text(*rounds.round_lines(scene, *r)) for r in enumerate(sheet.deal.rounds, 1)]
        if findings is None or view.seat is None:
            return parts
        if _strengths(findings) == _strengths(sheet.hands[view.seat]):
            verdict = text(words("hazari-review-same"))
        else:
            verdict = text(words("hazari-review-other"), *arranging.groups_as_text(scene, findings))
        return [*parts, divider(), verdict, text(small(words("review-basis")))]

    def lessons(self, display: Display) -> list[list[Part]]:
        return lessons(display)


def _strengths(split: Split) -> list[int]:
    return [strength(group) for group in groups_of(split)]


def _rounds_so_far(scene: Scene, view: View) -> list[Component]:
    """The latest round in full, or the throws of the one under way, below a line for each other."""
    deal = view.deal
    earlier = list(enumerate(deal.rounds, 1))
    if deal.thrown:
        seats = ((deal.leader + place) % 4 for place in range(4))
        latest = [
            rounds.thrown_line(scene, *each) for each in zip(seats, deal.thrown, strict=False)
        ]
    else:
        latest = rounds.round_lines(scene, *earlier.pop())
    return [
        text(*(line for r in earlier for line in rounds.round_summary(scene, *r))),
        text(*latest),
    ]


def _seat(scene: Scene, view: View, seat: int) -> str:
    name = scene.seat_label(seat) if view.seat is None else scene.names[seat]
    score = view.score[seat]
    if scene.display.text_only:
        key = "hazari-seat-up" if seat in view.deal.up else "hazari-seat-arranging"
        return scene.words(key, name=name, score=score)
    return f"{'✅' if seat in view.deal.up else '⏳'} {name} **{score}**"
