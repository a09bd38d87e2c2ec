"""A player's own cards, and the buttons that bid and play them."""

from bot.ui.kit.cards import SUIT_ORDER, cards_text, gap_button, suit_text
from bot.ui.kit.components import Component, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.display import Display
from bot.ui.table.scene import Scene
from engine.cards import Card, Cards
from engine.spades.deck import Deck
from engine.spades.moves import LOOK, bid_move, pass_move, play_move
from engine.spades.rules import BLIND_NIL, NIL, Bid
from engine.spades.view import View


def hand_controls(scene: Scene[View]) -> list[Component]:
    view = scene.match
    if view.hand is None or view.seat is None:
        return _face_down(scene, view)
    deal = view.deal
    if not deal.bidding:
        return _card_buttons(scene, view, view.hand)
    hand = text(*suit_lines(scene.display, deal.rules.deck, view.hand))
    if deal.bids[view.seat] is not None:
        return [hand]
    bids = deal.legal_bids(view.seat, looked=True, hand=view.hand)
    buttons = [_bid_button(scene, bid) for bid in sorted(bids, key=lambda bid: bid == NIL)]
    # Last, so that a doubled tap on Show cards lands on it and not on a bid.
    nil = text(small(scene.words("spades-nil-stake", stake=deal.rules.nil_value(NIL))))
    return [hand, *rows([*buttons, *scene.hint_buttons()]), nil]


def suit_lines(display: Display, deck: Deck, hand: Cards) -> list[str]:
    return [suit_text(display, suit, cards) for suit, cards in _by_suit(deck, hand).items()]


def as_held(deck: Deck, hand: Cards) -> Cards:
    """By suit, highest first."""
    return tuple(card for cards in _by_suit(deck, hand).values() for card in cards)


def _by_suit(deck: Deck, hand: Cards) -> dict[str, list[Card]]:
    downward = deck.in_order(hand)[::-1]
    return {suit: [card for card in downward if deck.suit[card] == suit] for suit in SUIT_ORDER}


def _face_down(scene: Scene, view: View) -> list[Component]:
    words, stake = scene.words, view.deal.rules.nil_value(BLIND_NIL)
    show = scene.move_button(words("button-look"), LOOK, Style.BLUE)
    blind = scene.move_button(words("button-blind-nil"), bid_move(BLIND_NIL))
    return [
        text(small(words("spades-face-down", stake=stake))),
        *rows([blind, *scene.hint_buttons()]),
        *rows([show, *([scene.review_button(len(view.sheets))] if view.sheets else [])]),
    ]


def _card_buttons(scene: Scene, view: View, hand: Cards) -> list[Component]:
    deal = view.deal
    move = pass_move if deal.passing else play_move
    # A played card leaves a gap, so that the others never move under the player's thumb.
    gone = () if scene.display.text_only else [c for seat, c in deal.plays if seat == view.seat]
    buttons = [
        scene.card_button(card, move(card))
        if card in hand
        else gap_button(scene.display, scene.id(f"gap:{place}"))
        for place, card in enumerate(as_held(deal.rules.deck, (*hand, *gone)))
    ]
    parts = rows([*buttons, *scene.hint_buttons()])
    received = [card for card in view.passed if card in hand]
    if received and not deal.done:
        parts.insert(
            0, text(scene.words("spades-received", cards=cards_text(scene.display, received)))
        )
    return parts


def _bid_button(scene: Scene, bid: Bid) -> Component:
    if bid == NIL:
        return scene.move_button(scene.words("button-nil"), bid_move(bid), Style.RED)
    return scene.move_button(str(bid), bid_move(bid), Style.BLUE)
