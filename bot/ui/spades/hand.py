"""A player's own cards, as text and as buttons."""

from bot.ui.kit.cards import SUIT_ORDER, card_button, cards_text, gap_button, suit_text
from bot.ui.kit.components import Component, rows
from bot.ui.kit.controls import Style
from bot.ui.kit.display import Display
from bot.ui.table.scene import Scene
from engine.cards import Card, Cards
from engine.spades.deck import Deck
from engine.spades.moves import pass_move, play_move
from engine.spades.view import View


def card_rows(scene: Scene[View], hand: Cards) -> list[Component]:
    """A row is one suit. A card that has gone leaves a gap, so that the others never move."""
    view, display, advice = scene.match, scene.display, scene.view.advice
    deal = view.deal
    move = pass_move if deal.passing else play_move
    gone = view.given if deal.passing else [c for seat, c in deal.plays if seat == view.seat]
    hinted = advice.hint.action if advice and advice.hint else None

    def place(card: Card) -> Component:
        if card not in hand:
            return gap_button(display, scene.id(f"gap:{deal.rules.deck.cards.index(card)}"))
        action = move(card)
        lit = Style.GREEN if action == hinted else Style.BLUE
        legal = action in scene.view.actions
        return card_button(display, card, scene.id(action), enabled=legal, lit=lit)

    suits = _by_suit(deal.rules.deck, (*hand, *gone)).values()
    return [row for cards in suits for row in rows([place(card) for card in cards])]


def hand_lines(display: Display, deck: Deck, hand: Cards) -> list[str]:
    """A line for each suit that is held."""
    suits = _by_suit(deck, hand).items()
    if display.emoji:
        return [cards_text(display, cards) for _, cards in suits if cards]
    return [suit_text(display, suit, cards) for suit, cards in suits if cards]


def suit_lines(display: Display, deck: Deck, hand: Cards) -> list[str]:
    return [suit_text(display, suit, cards) for suit, cards in _by_suit(deck, hand).items()]


def as_held(deck: Deck, hand: Cards) -> Cards:
    """By suit, highest first."""
    return tuple(card for cards in _by_suit(deck, hand).values() for card in cards)


def _by_suit(deck: Deck, hand: Cards) -> dict[str, list[Card]]:
    suits: dict[str, list[Card]] = {suit: [] for suit in SUIT_ORDER}
    for card in reversed(deck.in_order(hand)):
        suits[deck.suit[card]].append(card)
    return suits
