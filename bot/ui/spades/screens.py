"""Spades on the board and the panel."""

from bot.ui.interface import GameScreens
from bot.ui.kit.components import Component, Part, Picture, divider, text
from bot.ui.kit.display import Display
from bot.ui.spades import coaching, position
from bot.ui.spades.hand import hand_controls
from bot.ui.spades.lessons import lessons
from bot.ui.spades.score import score_lines
from bot.ui.table.scene import Scene
from engine.cards import Cards
from engine.game import Hint
from engine.spades.deal import Deal
from engine.spades.review import Mistake
from engine.spades.rules import CARDS_EXCHANGED, TRUMPS
from engine.spades.view import View


class SpadesScreens(GameScreens[View]):
    targets = (100, 200, 250, 300, 400, 500, 750, 1000)

    def position(self, scene: Scene[View]) -> list[Component]:
        deal = scene.match.deal
        if deal.done:
            earlier = position.last_trick_lines(scene, deal)
        else:
            earlier = position.lines_before_any_trick(scene, scene.match)
        return [
            text(*position.side_lines(scene, deal)),
            text(*earlier),
            divider(),
            text(*position.seat_lines(scene, deal)),
        ]

    def picture(self, scene: Scene[View], deal: int) -> Picture | None:
        view = scene.match
        return position.trick_picture(scene, view.deal) if deal > len(view.sheets) else None

    def score_sheet(self, scene: Scene[View], deal: int) -> list[Component]:
        sheet = scene.match.sheets[deal - 1]
        return [
            text(*position.last_trick_lines(scene, sheet.deal)),
            divider(),
            *(text(*score_lines(scene, sheet, side)) for side in range(scene.side_count)),
        ]

    def prompt(self, scene: Scene[View]) -> str:
        view = scene.match
        deal, words = view.deal, scene.words
        if not scene.view.waiting:
            return words("spades-last-cards")
        seat = scene.view.waiting[0]
        if not (view.on_turn and scene.view.seats[seat].present):
            doing = "spades-to-pass" if deal.passing else "spades-to-play"
            line = words("spades-to-bid" if deal.bidding else doing, name=scene.names[seat])
        elif view.hand is None:
            line = words("spades-look-or-blind")
        elif deal.bidding:
            line = words("spades-your-bid")
        elif deal.passing:
            line = words("spades-your-pass", count=CARDS_EXCHANGED - deal.passes % CARDS_EXCHANGED)
        else:
            line = _your_card(scene, deal, view.hand)
        return f"{line}\n{scene.clock_line(seat)}"

    def guidance(self, scene: Scene[View]) -> str:
        if scene.match.hand is None:
            return scene.words("spades-tip-look")
        if not scene.view.actions:
            return scene.words("spades-tip-wait")
        return scene.words("spades-tip-bid" if scene.match.deal.bidding else "spades-tip-play")

    def controls(self, scene: Scene[View]) -> list[Component]:
        return hand_controls(scene)

    def advice(self, scene: Scene[View], hint: Hint) -> str:
        if hint.action not in scene.view.actions:
            return ""
        move, reason = coaching.move_name(scene, hint.action), scene.words(f"reason-{hint.reason}")
        return scene.words("hint", move=move, reason=reason)

    def review(
        self, scene: Scene[View], deal: int, findings: tuple[Mistake, ...] | None
    ) -> list[Part]:
        hands = coaching.all_hands(scene, scene.match.sheets[deal - 1])
        return hands if findings is None else hands + coaching.mistake_parts(scene, findings)

    def lessons(self, display: Display) -> list[list[Part]]:
        return lessons(display)


def _your_card(scene: Scene, deal: Deal, hand: Cards) -> str:
    suit = deal.rules.deck.suit
    if not deal.trick.cards:
        held_back = len(deal.legal_cards(hand)) < len(hand)
        return scene.words("spades-your-lead-unbroken" if held_back else "spades-your-lead")
    led = suit[deal.trick.cards[0]]
    if any(suit[card] == led for card in hand):
        return scene.words("spades-follow", suit=led)
    can_trump = any(suit[card] == TRUMPS for card in hand)
    return scene.words("spades-trump-or-discard" if can_trump else "spades-discard")
