"""Spades on the board and the panel."""

from bot.ui.interface import GameScreens, LessonParts
from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import Component, Part, Picture, divider, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.words import Words
from bot.ui.spades import bidding, coaching, drills, position, score, why
from bot.ui.spades.hand import card_rows, hand_lines
from bot.ui.spades.lessons import plainer
from bot.ui.spades.rules_text import rules_text
from bot.ui.spades.sides import side_lines
from bot.ui.table.scene import Scene
from engine.cards import Cards
from engine.game import Hint, Json, Slip
from engine.grading.drills import Drill
from engine.lesson import Attempt, Lesson
from engine.spades.deal import Deal
from engine.spades.deck import CLUBS
from engine.spades.moves import LOOK, REDEAL
from engine.spades.review import Mistake
from engine.spades.rules import CARDS_EXCHANGED, TRUMPS, SpadesRules
from engine.spades.view import View


class SpadesScreens(GameScreens[View]):
    targets = (100, 200, 250, 300, 350, 400, 500, 750, 1000)

    def position(self, scene: Scene[View]) -> list[Component]:
        deal = scene.match.deal
        seats = text(*position.seat_lines(scene, deal), _below_the_seats(scene))
        return [text(*side_lines(scene, deal)), divider(), seats]

    def panel_head(self, scene: Scene[View]) -> list[Component]:
        head = self._head(scene)
        # Sets and their warning need the dividers' room.
        tight = scene.match.deal.rules.counts_sets and any(scene.match.sets)
        return [part for part in head if part != divider()] if tight else head

    def _head(self, scene: Scene[View]) -> list[Component]:
        view = scene.match
        deal, sheets = view.deal, view.sheets
        if len(sheets) == view.number:
            return self.score_sheet(scene, view.number)
        if (
            not sheets
            or scene.kind.one_deal
            or view.seat is None
            or deal.bids[view.seat] is not None
        ):
            return self.position(scene)
        if view.hand is None:
            made = [seat for seat in scene.seats_in_order if deal.bids[seat] is not None]
            bids = dotted(position.bid_line(scene, deal, seat) for seat in made)
            return [*self.score_sheet(scene, len(sheets)), text(small(bids))]
        if _was_face_down(view):
            return self.position(scene)
        return [text(*score.short_result(scene, sheets[-1])), divider(), *self.position(scene)]

    def picture(self, scene: Scene[View], deal: int) -> Picture | None:
        view = scene.match
        return position.trick_picture(scene, view.deal) if deal > len(view.sheets) else None

    def score_sheet(self, scene: Scene[View], deal: int) -> list[Component]:
        sheet = scene.match.sheets[deal - 1]
        last_trick = text(position.last_trick_line(scene, sheet.deal))
        return [last_trick, *score.result_parts(scene, sheet)]

    def deal_in_full(self, scene: Scene[View], deal: int) -> list[Component]:
        return self.score_sheet(Scene(scene.view._replace(deal=deal), scene.display), deal)

    def prompt(self, scene: Scene[View]) -> str:
        view = scene.match
        deal, words = view.deal, scene.words
        if not scene.view.waiting:
            return f"{words('spades-last-cards')}\n{small(words('computer-is-thinking'))}"
        seat = scene.view.waiting[0]
        if not (view.on_turn and scene.view.seats[seat].present):
            doing = "spades-to-pass" if deal.passing else "spades-to-play"
            line = words("spades-to-bid" if deal.bidding else doing, name=scene.names[seat])
        elif view.hand is None:
            line = words("spades-look-or-blind")
        elif deal.bidding:
            line = bidding.your_bid(scene)
        elif deal.passing:
            line = words("spades-your-pass", count=CARDS_EXCHANGED - deal.passes % CARDS_EXCHANGED)
        else:
            line = _your_card(scene, deal, view.hand)
        if view.waits_for_partner:
            line = f"{small(words('refused-partner-looks-first'))}\n{line}"
        elif view.may_redeal:
            line = f"{small(words('rule-misdeal-about'))}\n{line}"
        # One text with the prompt: Discord would enlarge a text of nothing but emoji.
        held = deal.bidding and view.hand
        hand = hand_lines(scene.display, deal.rules.deck, held) if held else ()
        return "\n".join((*hand, line, scene.clock_line(seat)))

    def guidance(self, scene: Scene[View]) -> str:
        view = scene.match
        if view.hand is None:
            return "" if view.sheets else scene.words("spades-tip-look")
        if view.deal.bidding:
            return bidding.bidding_tip(scene)
        if view.deal.passing or view.sheets:
            return ""
        return scene.words("spades-tip-play" if view.on_turn else "spades-tip-wait")

    def controls(self, scene: Scene[View]) -> list[Component]:
        view = scene.match
        if view.hand is None:
            return []
        if not view.deal.bidding:
            return card_rows(scene, view.hand)
        others = _other_choices(scene) if _was_face_down(view) else []
        return [*bidding.bid_rows(scene), *rows(others)]

    def beside_more(self, scene: Scene[View]) -> list[Component]:
        """No move, and no way to one, where this row has taken the place of Show cards."""
        view = scene.match
        if view.hand is not None:
            return [] if _was_face_down(view) else _other_choices(scene)
        stands_alone = scene.kind.one_deal or scene.view.deals_alone
        return [scene.review_button(len(view.sheets))] if view.sheets and not stands_alone else []

    def under_more(self, scene: Scene[View]) -> list[Component]:
        """Last, so that a doubled tap on Show cards lands on More, and not on a bid."""
        if scene.match.hand is not None:
            return []
        look = scene.move_button(scene.words("button-look"), LOOK, Style.BLUE)
        return [look, *bidding.blind_buttons(scene)]

    def rules_in_force(self, words: Words, game: str, rules: Json, *, alone: bool) -> str:
        return rules_text(words, SpadesRules.model_validate(rules), alone=alone)

    def advice(self, scene: Scene[View], hint: Hint) -> str:
        if hint.action not in scene.view.actions:
            return ""
        return coaching.hint_line(scene, hint)

    def review(
        self, scene: Scene[View], deal: int, findings: tuple[Mistake, ...] | None
    ) -> list[Part]:
        sheet = scene.match.sheets[deal - 1]
        if findings is None:
            return coaching.all_hands(scene, sheet)
        mistakes = coaching.mistake_parts(scene, sheet.deal, findings)
        return [coaching.own_record(scene, sheet), *mistakes]

    def slip(self, scene: Scene[View], slip: Slip) -> list[str]:
        return coaching.slip_lines(scene, slip.deal, slip.finding)

    def may_ask_why(self, scene: Scene[View]) -> bool:
        played = scene.match.sheets or scene.match.deal.done
        return bool(played) and why.computer_partner(scene) is not None

    def why(self, scene: Scene[View]) -> list[Part]:
        return why.answers(scene)

    def drill(self, scene: Scene[View], drill: Drill, tapped: str | None) -> LessonParts:
        if tapped is None:
            return drills.question(scene, self.prompt(scene).strip())
        return drills.answer(scene, drill, tapped)

    def lesson_parts(self, scene: Scene[View], lesson: Lesson, attempt: Attempt) -> LessonParts:
        # Without the expert's reasons, which are too much for a first deal.
        return plainer(
            scene, lesson, super().lesson_parts(scene, lesson, attempt._replace(hint=None))
        )


def _was_face_down(view: View) -> bool:
    """Whether the reader's cards came by Show cards, since somebody might have bid blind."""
    deal, seat = view.deal, view.seat or 0
    for_the_partner = bool(deal.rules.blind_bid) and deal.may_bid_blind((seat + 2) % 4)
    return deal.may_bid_blind(seat) or for_the_partner


def _other_choices(scene: Scene[View]) -> list[Component]:
    """The high bids, and asking for new cards."""
    buttons = bidding.high_bids_buttons(scene)
    if scene.match.may_redeal:
        buttons.append(scene.move_button(scene.words("button-redeal"), REDEAL))
    return buttons


def _below_the_seats(scene: Scene[View]) -> str:
    """Always one line, so that what is below it stays put."""
    view = scene.match
    deal = view.deal
    if deal.done:
        return position.last_trick_line(scene, deal)
    if received := [card for card in view.passed if card in (view.hand or ())]:
        return small(scene.words("spades-received", cards=cards_text(scene.display, received)))
    if deal.redealt_by is not None:
        return small(scene.words("hazari-redealt", name=scene.names[deal.redealt_by]))
    if deal.bids_itself:
        return small(scene.words("rule-bids-itself-about"))
    note = bidding.bidding_note(scene) if deal.bidding else ""
    return note or small(scene.words("spades-dealer", name=scene.names[deal.dealer]))


def _your_card(scene: Scene, deal: Deal, hand: Cards) -> str:
    suit = deal.rules.deck.suit
    if deal.opening:
        has_club = any(suit[card] == CLUBS for card in hand)
        return scene.words("spades-your-low-club" if has_club else "spades-no-club")
    if not deal.trick.cards:
        held_back = len(deal.legal_cards(hand)) < len(hand)
        return scene.words("spades-your-lead-unbroken" if held_back else "spades-your-lead")
    led = deal.led or TRUMPS
    if led in map(suit.get, hand):
        return scene.words("spades-follow", suit=led)
    can_trump = TRUMPS in map(suit.get, hand)
    return scene.words("spades-trump-or-discard" if can_trump else "spades-discard")
