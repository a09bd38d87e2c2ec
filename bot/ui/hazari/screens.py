"""Hazari on the board and the panel."""

from functools import partial

from bot.ui.hazari import arranging, rounds
from bot.ui.hazari.drills import drill_parts
from bot.ui.hazari.groups import group_name
from bot.ui.hazari.lessons import plainer
from bot.ui.hazari.pictures import hands_picture, round_picture
from bot.ui.interface import GameScreens, LessonParts
from bot.ui.kit.bidi import from_the_left
from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import Component, Part, Picture, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.words import Words
from bot.ui.table.scene import Scene
from engine.game import SEATS, Hint, Json, Slip
from engine.grading.drills import Drill
from engine.hazari import moves
from engine.hazari.groups import tidy
from engine.hazari.review import would_have_won
from engine.hazari.splits import Split, groups_of, tidy_split
from engine.hazari.view import View
from engine.lesson import Attempt, Lesson, Remark


class HazariScreens(GameScreens[View]):
    targets = (360, 500, 750, 1000, 1500, 2000)

    def position(self, scene: Scene[View]) -> list[Component]:
        view = scene.match
        deal = view.deal
        if deal.rounds or deal.thrown:
            return [text(*rounds.race_lines(scene, deal)), *rounds.reveal(scene, deal)]
        if view.seat is None or scene.display.text_only:
            seats = [_seat(scene, view, seat) for seat in scene.seats_in_order]
        else:
            marks = ["✅ " if seat in deal.up else "⏳ " for seat in SEATS]
            seats = list(map(small, rounds.race_lines(scene, deal, marks)))
        follows = view.sheets and not scene.kind.one_deal
        last = rounds.last_deal_lines(scene, view.sheets[-1].deal) if follows else []
        if deal.redealt_by is not None:
            last = [small(scene.words("hazari-redealt", name=scene.names[deal.redealt_by]))]
        elif scene.crowded:
            # A hint or a request for a seat soon goes, and needs the room meanwhile.
            passing = scene.view.advice or any(seat.claim for seat in scene.view.seats)
            last = [] if passing else last[:1]
        return [text(*last, *seats)]

    def panel_head(self, scene: Scene[View]) -> list[Component]:
        view = scene.match
        # Above a hand, a deal's result takes the place of this line.
        crowded = scene.crowded or (view.sheets and view.deal.arranging and not scene.kind.one_deal)
        return [text("" if crowded else small(dotted(scene.whereabouts()))), *self.position(scene)]

    def picture(self, scene: Scene[View], deal: int) -> Picture | None:
        view = scene.match
        if deal <= len(view.sheets):
            return hands_picture(scene, view.sheets[deal - 1])
        shown = view.deal.rounds and not view.deal.thrown
        return round_picture(scene, view.deal.rounds[-1]) if shown else None

    def score_sheet(self, scene: Scene[View], deal: int) -> list[Component]:
        played = scene.match.sheets[deal - 1].deal
        return [text(*rounds.race_lines(scene, played)), *rounds.reveal(scene, played)]

    def deal_in_full(self, scene: Scene[View], deal: int) -> list[Component]:
        return rounds.all_rounds(scene, scene.match.sheets[deal - 1].deal)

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
        if scene.match.sheets:
            return ""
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
                *arranging.splits_menus(scene),
                *arranging.tool_row(scene),
            ]
        groups = arranging.groups_as_text(scene, view.split)
        if view.deal.arranging:
            # Not where Up was, so that a doubled tap does not take it back.
            down = scene.move_button(scene.words("button-down"), moves.DOWN)
            return [text(*groups), *rows([down])]
        number = len(view.deal.rounds)
        if number == len(groups):
            return []
        return [text(small(scene.words("hazari-your-next")), groups[number])]

    def beside_more(self, scene: Scene[View]) -> list[Component]:
        if not scene.match.is_up:
            return [scene.move_button(scene.words("button-up"), moves.UP, Style.GREEN)]
        if scene.match.deal.turn is not None:
            return [scene.move_button(scene.words("button-throw"), moves.THROW, Style.GREEN)]
        return []

    def advice(self, scene: Scene[View], hint: Hint) -> str:
        if (split := arranging.hinted_split(scene.match, hint.action)) is None:
            return scene.words("hazari-hint-redeal") if hint.action == moves.REDEAL else ""
        key = "hazari-hint-to-win" if hint.reason == "to-win" else "hazari-hint"
        if arranging.is_as_strong(split, scene.match.split):
            return small(scene.words(f"{key}-taken"))
        lines = (scene.words(key), *arranging.split_summary(scene.display, split))
        return "\n".join(map(small, lines))

    def review(self, scene: Scene[View], deal: int, findings: Split | None) -> list[Part]:
        view = scene.match
        sheet, words = view.sheets[deal - 1], scene.words
        if findings is None or view.seat is None:
            picture = [] if scene.display.text_only else [hands_picture(scene, sheet)]
            return [*picture, *rounds.all_rounds(scene, sheet.deal)]
        own = tidy_split(groups_of(sheet.hands[view.seat]))
        if arranging.is_as_strong(findings, own):
            verdict = text(words("hazari-review-same"))
        else:
            groups = arranging.groups_as_text(scene, findings)
            verdict = text(words("hazari-review-other"), *groups, _outcome(scene, deal, findings))
        mine = text(f"**{words('you')}**", *arranging.groups_as_text(scene, own))
        return [mine, verdict, text(small(words("review-basis")))]

    def slip(self, scene: Scene[View], slip: Slip) -> list[str]:
        words, display = scene.words, scene.display
        deal = "" if scene.kind.one_deal else f"**{words('deal', number=slip.deal)}**"
        hinted = words("review-hinted") if slip.hinted else ""
        where = dotted((deal, words("review-points", count=round(slip.weight)), hinted))
        if slip.finding is None:
            return [where, small(words("review-better", move=words("button-redeal")))]
        groups = [cards_text(display, tidy(group)) for group in groups_of(slip.finding)]
        return [
            where,
            # Two groups are as many as a phone's line holds.
            *(small(from_the_left(" · ".join(pair))) for pair in (groups[:2], groups[2:])),
            small(_outcome(scene, slip.deal, slip.finding)),
        ]

    def lesson_parts(self, scene: Scene[View], lesson: Lesson, attempt: Attempt) -> LessonParts:
        return plainer(
            scene, lesson, attempt, partial(super().lesson_parts, scene, lesson, attempt)
        )

    def drill(self, scene: Scene[View], drill: Drill, tapped: str | None) -> LessonParts:
        return drill_parts(scene, drill, tapped)

    def rules_in_force(self, words: Words, game: str, rules: Json, *, alone: bool) -> str:
        return words("hazari-rules") + ("" if alone else " " + words("hazari-rules-win"))

    def remark(self, scene: Scene[View], lesson: Lesson, remark: Remark) -> str:
        group, other = (group_name(scene.display, each) if each else "" for each in remark[1:])
        if remark.verdict == "beats":
            return scene.words("hazari-lesson-beats", winner=group, loser=other)
        return scene.words(f"hazari-lesson-{lesson.name}-{remark.verdict}", group=group)


def _outcome(scene: Scene[View], deal: int, better: Split) -> str:
    sheet, seat = scene.match.sheets[deal - 1], scene.match.seat or 0
    would, took = would_have_won(sheet, seat, better), sheet.deal.points[seat]
    key = "hazari-review-more" if would > took else "hazari-review-no-more"
    return scene.words(key, would=would, took=took)


def _seat(scene: Scene, view: View, seat: int) -> str:
    name, score = scene.seat_label(seat), view.score[seat]
    if scene.display.text_only:
        key = "hazari-seat-up" if seat in view.deal.up else "hazari-seat-arranging"
        return scene.words(key, name=name, score=score)
    return f"{'✅' if seat in view.deal.up else '⏳'} {name} **{score}**"
