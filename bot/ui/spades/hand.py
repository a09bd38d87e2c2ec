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
    gone = view.given if move is pass_move else deal.played_by(view.seat or 0)
    hinted = advice.hint.action if advice and advice.hint else None
    deck, actions, stem, found = deal.rules.deck, scene.view.actions, scene.id(""), []
    for cards in _by_suit(deck, (*hand, *gone)).values():
        buttons = []
        for card in cards:
            if card not in hand:
                buttons.append(gap_button(display, f"{stem}gap:{deck.place[card]}"))
                continue
            action = move(card)
            lit, legal = Style.GREEN if action == hinted else Style.BLUE, action in actions
            buttons.append(card_button(display, card, stem + action, enabled=legal, lit=lit))
        found += rows(buttons)
    return found


def hand_lines(display: Display, deck: Deck, hand: Cards) -> list[str]:
    """A line for each suit that is held."""
    suits = _by_suit(deck, hand).items()
    if display.emoji:
        return [cards_text(display, cards) for _, cards in suits if cards]
    return [suit_text(display, suit, cards) for suit, cards in suits if cards]


def suit_lines(display: Display, deck: Deck, hand: Cards) -> list[str]:
    return [suit_text(display, suit, cards) for suit, cards in _by_suit(deck, hand).items()]


def two_suits_a_line(display: Display, deck: Deck, hand: Cards) -> list[str]:
    """Four on a line would wrap between a suit's emoji and its ranks."""
    suits = suit_lines(display, deck, hand)
    if display.text_only:
        return list(filter(None, suits))
    return ["  ".join(suits[:2]), "  ".join(suits[2:])]


def as_held(deck: Deck, hand: Cards) -> Cards:
    """A hand in the order that people hold it: by suit, highest first."""
    return tuple(card for cards in _by_suit(deck, hand).values() for card in cards)


def _by_suit(deck: Deck, hand: Cards) -> dict[str, list[Card]]:
    suits: dict[str, list[Card]] = {suit: [] for suit in SUIT_ORDER}
    for card in reversed(deck.in_order(hand)):
        suits[deck.suit[card]].append(card)
    return suits
