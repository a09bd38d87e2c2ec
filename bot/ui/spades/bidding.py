"""The buttons that bid, and the pages behind Blind nil and the high bids."""

from bot.ui.kit.components import Accent, Component, Message, card, confirmation, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.spades.hand import hand_lines
from bot.ui.spades.sides import set_warning
from bot.ui.table.scene import Scene
from engine.spades.moves import bid_move
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, Bid
from engine.spades.view import View

_BIDS_AT_HAND = 8
_BIDDING_RULES = ("mirror", "whiz", "suicide")


def bids_on_offer(view: View) -> tuple[Bid, ...]:
    """Lowest first, whether or not the reader's turn has come."""
    deal, seat = view.deal, view.seat
    if seat is None or view.hand is None or not deal.bidding or deal.bids[seat] is not None:
        return ()
    return deal.legal_bids(seat, looked=True, hand=view.hand)


def as_called(view: View, bid: Bid) -> Bid:
    """Whoever closes a team's bidding calls its total, though the move is their own share."""
    return next((each.total for each in view.totals if each.share == bid), bid)


def your_bid(scene: Scene[View]) -> str:
    view = scene.match
    if view.totals:
        return scene.words("spades-your-total", held=view.partner_share or 0)
    team = view.deal.rules.bidding == "team"
    return scene.words("spades-your-holding" if team else "spades-your-bid")


def bid_rows(scene: Scene[View]) -> list[Component]:
    return rows([_bid_button(scene, bid) for bid in bids_on_offer(scene.match)[:_BIDS_AT_HAND]])


def high_bids_buttons(scene: Scene[View]) -> list[Component]:
    high = bids_on_offer(scene.match)[_BIDS_AT_HAND:]
    if len(high) < 2:
        return [_bid_button(scene, bid) for bid in high]
    return [
        scene.button(
            f"{as_called(scene.match, high[0])}+",
            "bids",
            enabled=bid_move(high[0]) in scene.view.actions,
        )
    ]


def blind_buttons(scene: Scene[View]) -> list[Component]:
    view, buttons = scene.match, []
    if view.seat is not None and view.deal.rules.has_nils and view.deal.may_bid_blind(view.seat):
        now = bid_move(BLIND_NIL) in scene.view.actions
        buttons.append(scene.button(scene.words("button-blind-nil"), "blind", enabled=now))
    if view.blind_bid:
        now = bid_move(BLIND_NIL) in scene.view.actions
        buttons.append(scene.button(_blind_label(scene), "blind", enabled=now))
    return buttons


def bidding_note(scene: Scene[View]) -> str:
    """The house rule that limits the bid, or else how many tricks are spoken for."""
    deal = scene.match.deal
    if deal.rules.bidding in _BIDDING_RULES:
        return small(scene.words(f"rule-{deal.rules.bidding}-about"))
    if deal.rules.bidding == "team" and deal.rules.minimum_contract:
        return small(scene.words("spades-board", least=deal.rules.least_contract))
    total = sum(bid for bid in deal.bids if isinstance(bid, int))
    return small(scene.words("spades-bid-so-far", total=total, tricks=TRICKS)) if total else ""


def bidding_tip(scene: Scene[View]) -> str:
    view = scene.match
    rules, bids = view.deal.rules, bids_on_offer(view)
    if len(bids) < 2 or view.totals or (view.sheets and rules.dialect):
        return ""
    if rules.bids_count_spades:
        return scene.words("spades-nil-stake", stake=rules.nil_value(NIL))
    return scene.words("spades-tip-bid")


def high_bids_page(scene: Scene[View]) -> Message:
    view = scene.match
    hand = hand_lines(scene.display, view.deal.rules.deck, view.hand or ())
    buttons = [_bid_button(scene, bid) for bid in bids_on_offer(view)[_BIDS_AT_HAND:]]
    return card(Accent.FELT, text(*hand, your_bid(scene)), *rows(buttons))


def blind_question(scene: Scene[View]) -> Message:
    words, rules = scene.words, scene.match.deal.rules
    stakes = words("spades-face-down", stake=rules.nil_value(BLIND_NIL))
    if bid := rules.blind_bid:
        stakes = words("spades-blind-stakes", bid=bid, won=20 * bid, lost=10 * bid)
    yes = scene.move_button(_blind_label(scene), bid_move(BLIND_NIL), Style.RED)
    warning = set_warning(scene, scene.match.deal, scene.own_side or 0)
    return confirmation(text(stakes, warning), yes, scene.button(words("button-previous"), "hand"))


def _blind_label(scene: Scene[View]) -> str:
    bid = scene.match.deal.rules.blind_bid
    return scene.words("rule-blind", n=str(bid)) if bid else scene.words("button-blind-nil")


def _bid_button(scene: Scene[View], bid: Bid) -> Component:
    action, advice = bid_move(bid), scene.view.advice
    label = scene.words("button-nil") if bid == NIL else str(as_called(scene.match, bid))
    if advice and advice.hint and advice.hint.action == action:
        return scene.move_button(label, action, Style.GREEN)
    lit = action in scene.view.actions and bid != NIL
    return scene.move_button(label, action, Style.BLUE if lit else Style.GREY)
