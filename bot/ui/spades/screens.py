"""Spades on the board and the panel."""

from bot.ui.cards import SUIT_ORDER, card_text, cards_text, suit_text
from bot.ui.components import Component, Style, divider, dotted, rows, small, text
from bot.ui.game import GameScreens
from bot.ui.scene import Scene, number, signed
from bot.ui.spades.score import score_lines
from engine.cards import Card, Cards
from engine.spades.deal import Deal
from engine.spades.moves import LOOK, bid_move, play_move
from engine.spades.rules import BLIND_NIL, NIL, TRUMPS, Bid
from engine.spades.view import View


class SpadesScreens(GameScreens):
    def position(self, scene: Scene) -> list[Component]:
        view: View = scene.view.match
        deal = view.deal
        played = dict(deal.trick.by_seat())
        order = [(deal.trick.leader + place) % 4 for place in range(4)]
        return [
            text(*(line for side in range(scene.side_count) for line in _team(scene, deal, side))),
            divider(),
            text(*(_seat(scene, deal, seat, played.get(seat)) for seat in order)),
            text(*_last_trick(scene, deal)) if deal.done else text(_before_any_trick(scene, view)),
        ]

    def score_sheet(self, scene: Scene, deal: int) -> list[Component]:
        view: View = scene.view.match
        sheet = view.sheets[deal - 1]
        return [
            text(*_last_trick(scene, sheet.deal)),
            divider(),
            *(text(*score_lines(scene, sheet, side)) for side in range(scene.side_count)),
        ]

    def prompt(self, scene: Scene) -> str:
        view: View = scene.view.match
        deal, words = view.deal, scene.words
        if not scene.view.waiting:
            return words("spades-last-cards")
        seat = scene.view.waiting[0]
        if not (view.on_turn and scene.view.seats[seat].present):
            key = "spades-to-bid" if deal.bidding else "spades-to-play"
            line = words(key, name=scene.names[seat])
        elif view.hand is None:
            line = words("spades-look-or-blind")
        elif deal.bidding:
            line = words("spades-your-bid")
        else:
            line = _your_card(scene, deal, view.hand)
        return f"{line}\n{scene.clock_line(seat)}".rstrip()

    def controls(self, scene: Scene) -> list[Component]:
        view: View = scene.view.match
        if view.hand is None or view.seat is None:
            show = scene.move_button(scene.words("button-look"), LOOK, Style.BLUE)
            blind = scene.move_button(scene.words("button-blind-nil"), bid_move(BLIND_NIL))
            return [text(small(scene.words("spades-face-down"))), *rows([show, blind])]
        suits = _by_suit(view.deal, view.hand)
        if not view.deal.bidding:
            cards = [card for suit in suits.values() for card in suit]
            return rows([scene.card_button(c, play_move(c)) for c in cards])
        hand = text(*(suit_text(scene.look, suit, cards) for suit, cards in suits.items()))
        if view.deal.bids[view.seat] is not None:
            return [hand]
        bids = view.deal.legal_bids(view.seat, looked=True)
        return [
            hand,
            *rows([_bid_button(scene, bid) for bid in sorted(bids, key=lambda b: b == NIL)]),
        ]


def _team(scene: Scene, deal: Deal, side: int) -> tuple[str, str]:
    words = scene.words
    contract, taken = deal.contract(side)
    facts = [words("spades-bags", count=deal.bags[side])]
    if contract:
        key = "spades-contract" if deal.bidding else "spades-contract-so-far"
        facts.append(words(key, taken=taken, contract=contract))
    score = f"{scene.mark(side)}**{number(deal.score[side])}** · {scene.side_name(side)}"
    return score, small(dotted(facts))


def _seat(scene: Scene, deal: Deal, seat: int, played: Card | None) -> str:
    words, bid, tricks = scene.words, deal.bids[seat], deal.tricks[seat]
    parts = [scene.mark(deal.rules.sides[seat]) + scene.seat_label(seat)]
    if bid is not None:
        key = "spades-bids" if deal.bidding else "spades-tricks-of-bid"
        parts.append(words(key, tricks=tricks, bid=bid_name(scene, bid)))
    if played is not None:
        parts.append(card_text(scene.look, played) + (" 👑" if seat == deal.trick.taker else ""))
    elif seat in scene.view.waiting:
        parts.append("⏳")
    return dotted(parts)


def bid_name(scene: Scene, bid: Bid) -> str:
    if isinstance(bid, int):
        return str(bid)
    return scene.words("spades-nil" if bid == NIL else "spades-blind-nil")


def _last_trick(scene: Scene, deal: Deal) -> tuple[str, str]:
    trick = deal.done[-1]
    leader, taker = scene.names[trick.leader], scene.names[trick.taker]
    return (
        small(scene.words("spades-last-trick", leader=leader, taker=taker)),
        small(cards_text(scene.look, trick.cards)),
    )


def _before_any_trick(scene: Scene, view: View) -> str:
    if not view.sheets:
        return small(scene.words("spades-dealer", name=scene.names[view.deal.dealer]))
    sides = view.sheets[-1].sides
    points = dotted(scene.mark(side) + signed(score.points) for side, score in enumerate(sides))
    return small(scene.words("last-deal", points=points))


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


def _by_suit(deal: Deal, hand: Cards) -> dict[str, list[Card]]:
    """Highest first."""
    suit = deal.rules.deck.suit
    return {each: [card for card in reversed(hand) if suit[card] == each] for each in SUIT_ORDER}


def _bid_button(scene: Scene, bid: Bid) -> Component:
    if bid == NIL:
        return scene.move_button(scene.words("button-nil"), bid_move(bid), Style.RED)
    return scene.move_button(str(bid), bid_move(bid), Style.BLUE)
