"""A Spades deal as it stands: the sides, the seats and the tricks, in text and as a picture."""

from bot.ui.kit.cards import card_name, card_text, cards_text
from bot.ui.kit.components import Picture, dotted, small
from bot.ui.pictures.trick import LastTrick, Seat, TrickPicture
from bot.ui.table.scene import Scene, number, signed
from engine.cards import Card
from engine.game import SEATS
from engine.spades.deal import Deal
from engine.spades.rules import NIL, Bid
from engine.spades.view import View


def side_lines(scene: Scene, deal: Deal) -> list[str]:
    words, lines = scene.words, []
    for side in range(scene.side_count):
        contract, taken = deal.contract(side)
        facts = [f"{scene.mark(side)}**{number(deal.score[side])}**"]
        if scene.display.text_only or not scene.has_teams:
            facts.append(scene.side_name(side))
        if deal.rules.bag_penalty:
            facts.append(words("spades-bags", count=deal.bags[side]))
        if contract and scene.has_teams:
            key = "spades-contract" if deal.bidding else "spades-contract-so-far"
            facts.append(words(key, taken=taken, contract=contract))
        lines.append(dotted(facts))
    return lines


def seat_lines(scene: Scene, deal: Deal) -> list[str]:
    """In the order of this trick."""
    played = dict(deal.trick.by_seat())
    order = [(deal.trick.leader + place) % 4 for place in range(4)]
    return [_seat(scene, deal, seat, played.get(seat)) for seat in order]


def last_trick_lines(scene: Scene, deal: Deal) -> tuple[str, str]:
    trick = deal.done[-1]
    leader, taker = scene.names[trick.leader], scene.names[trick.taker]
    return (
        small(scene.words("spades-last-trick", leader=leader, taker=taker)),
        cards_text(scene.display, trick.cards),
    )


def lines_before_any_trick(scene: Scene, view: View) -> tuple[str, str]:
    """As many as `last_trick_lines`, so that the cards below stay put."""
    dealer = small(scene.words("spades-dealer", name=scene.names[view.deal.dealer]))
    if not view.sheets:
        return dealer, scene.words("spades-first-deal")
    points = dotted(
        (scene.mark(side) or f"{scene.side_name(side)} ") + signed(score.points)
        for side, score in enumerate(view.sheets[-1].sides)
    )
    return dealer, scene.words("last-deal", points=points)


def bid_name(scene: Scene, bid: Bid) -> str:
    if isinstance(bid, int):
        return str(bid)
    return scene.words("spades-nil" if bid == NIL else "spades-blind-nil")


def trick_picture(scene: Scene, deal: Deal) -> Picture:
    played, sides = dict(deal.trick.by_seat()), deal.rules.sides
    seats = tuple(Seat(s + 1, sides[s], played.get(s), deal.tricks[s], deal.bids[s]) for s in SEATS)
    last = None
    if deal.done:
        cards = tuple(card for _, card in sorted(deal.done[-1].by_seat()))
        last = LastTrick(cards, deal.done[-1].taker)
    if not played:
        return Picture(TrickPicture(seats, None, deal.turn, last), scene.words("alt-empty-table"))
    names = [card_name(scene.display, card) for card in deal.trick.cards]
    alt = scene.words("alt-trick", cards=", ".join(names), best=names[deal.trick.best])
    return Picture(TrickPicture(seats, deal.trick.taker, deal.turn, last), alt)


def _seat(scene: Scene, deal: Deal, seat: int, played: Card | None) -> str:
    words, bid, tricks = scene.words, deal.bids[seat], deal.tricks[seat]
    # The number on the seat's badge in the board's picture.
    badge = f"`{seat + 1}` " if scene.view.pictures and scene.view.reader is None else ""
    parts = [scene.mark(deal.rules.sides[seat]) + badge + scene.seat_label(seat)]
    if bid is not None:
        so_far = "spades-tricks-spelt-out" if scene.display.text_only else "spades-tricks-of-bid"
        key = "spades-bids" if deal.bidding else so_far
        parts.append(words(key, tricks=tricks, bid=bid_name(scene, bid)))
    if played is not None:
        best = scene.winning_mark if seat == deal.trick.taker else ""
        parts.append(card_text(scene.display, played) + best)
    elif seat in scene.view.waiting and not scene.display.text_only:
        parts.append("⏳")
    return dotted(parts)
