"""A Spades deal as it stands: the seats and the tricks, in text and as a picture."""

from bot.ui.kit.bidi import from_the_left
from bot.ui.kit.cards import between_cards, card_name, card_text, winning_text
from bot.ui.kit.components import Picture, dotted, small
from bot.ui.kit.marks import empty_place, pips
from bot.ui.pictures.trick import LastTrick, Seat, TrickPicture
from bot.ui.table.scene import Scene
from engine.game import SEATS
from engine.spades.deal import Deal, Trick
from engine.spades.rules import NIL, Bid


def seat_lines(scene: Scene, deal: Deal) -> list[str]:
    """Always in the same order, each starting with its card, so that the trick is one column."""
    trick = deal.trick
    if deal.done and not trick.cards and deal.turn != scene.view.reader:
        # The fourth card would otherwise never be seen in its place.
        trick = trick if scene.display.text_only else deal.done[-1]
    line = _spoken_seat if scene.display.text_only else _seat
    return [line(scene, deal, trick, seat) for seat in scene.seats_in_order]


def last_trick_line(scene: Scene, deal: Deal) -> str:
    trick, display = deal.done[-1], scene.display
    shown = [card_text(display, card) for card in trick.cards]
    shown[trick.best] = winning_text(display, [trick.cards[trick.best]])
    cards = between_cards(display).join(shown)
    if trick.taker == scene.view.reader:
        return small(scene.words.around(cards, "spades-last-trick-yours"))
    return small(scene.words.around(cards, "spades-last-trick", name=scene.names[trick.taker]))


def bid_name(scene: Scene, bid: Bid) -> str:
    if isinstance(bid, int):
        return str(bid)
    return scene.words("spades-nil" if bid == NIL else "spades-blind-nil")


def bid_line(scene: Scene, deal: Deal, seat: int) -> str:
    name, bid = _name(scene, deal, seat), deal.bids[seat]
    if bid is None or not deal.has_bid(seat):
        return name
    if seat == deal.blind_bidder:
        return dotted((name, f"**{scene.words('rule-blind', n=str(bid))}**"))
    if deal.rules.bidding == "team":
        if deal.closes(seat):
            total, _ = deal.contract(deal.rules.sides[seat])
            return scene.words("spades-together", name=name, total=total)
        if seat == scene.view.reader:
            return scene.words("spades-you-have", held=bid)
        return scene.words("spades-has", name=name, held=bid)
    if seat == scene.view.reader:
        return scene.words("spades-you-bid", bid=bid_name(scene, bid))
    return scene.words("spades-bids", name=name, bid=bid_name(scene, bid))


def trick_picture(scene: Scene, deal: Deal) -> Picture:
    played, sides = dict(deal.trick.by_seat()), deal.rules.sides
    seats = tuple(Seat(s + 1, sides[s], played.get(s), deal.tricks[s], deal.bids[s]) for s in SEATS)
    last = None
    if deal.done:
        cards = tuple(card for _, card in sorted(deal.done[-1].by_seat()))
        last = LastTrick(cards, deal.done[-1].taker)
    best, alt = None, scene.words("alt-empty-table")
    if played:
        names = [card_name(scene.display, card) for card in deal.trick.cards]
        best = deal.trick.taker
        alt = scene.words("alt-trick", cards=", ".join(names), best=names[deal.trick.best])
    drawing = TrickPicture(seats, best, deal.turn, last, four_colours=scene.display.four_colours)
    return Picture(drawing, alt)


def _name(scene: Scene, deal: Deal, seat: int) -> str:
    reader, name = scene.view.reader, scene.seat_name(seat)
    if reader is None:
        # The number on the seat's badge in the board's picture.
        return (f"`{seat + 1}` " if scene.view.pictures else "") + scene.seat_label(seat)
    if seat != deal.rules.partner(reader):
        return f"**{name}**" if seat == reader else name
    if deal.bidding or scene.display.text_only or scene.kind.teaches:
        return scene.words("spades-partner", name=name)
    return f"{name} 🤝"


def _card(scene: Scene, trick: Trick, seat: int) -> str:
    if (place := (seat - trick.leader) % 4) >= len(trick.cards):
        return ""
    if place == trick.best:
        return winning_text(scene.display, [trick.cards[place]])
    return card_text(scene.display, trick.cards[place])


def _seat(scene: Scene, deal: Deal, trick: Trick, seat: int) -> str:
    display, bid, won = scene.display, deal.bids[seat], deal.tricks[seat]
    place = _card(scene, trick, seat) or empty_place(display, on_turn=seat in scene.view.waiting)
    if deal.bidding:
        return from_the_left(f"{place} {bid_line(scene, deal, seat)}")
    if isinstance(bid, str):
        nil = bid_name(scene, bid)
        nil = scene.words("spades-nil-failed", bid=nil) if won else nil
        tricks = f"· {nil} {pips(display, won, 0)}"
    else:
        blind = deal.blind_bidder is not None and deal.is_blind(deal.rules.sides[seat])
        tricks = pips(display, won, won if bid is None or blind else bid)
        if seat == deal.blind_bidder:
            tricks = f"· {scene.words('rule-blind', n=str(bid))} {tricks}"
    return from_the_left(f"{place} {_name(scene, deal, seat)} {tricks}".rstrip())


def _spoken_seat(scene: Scene, deal: Deal, trick: Trick, seat: int) -> str:
    if deal.bidding:
        return bid_line(scene, deal, seat)
    bid, won = deal.bids[seat], deal.tricks[seat]
    bid_said = "–" if bid is None else bid_name(scene, bid)
    tricks = scene.words("spades-tricks-spelt-out", tricks=won, bid=bid_said)
    if bid is None or not deal.has_bid(seat):
        tricks = scene.words("spades-took", taken=won)
    return dotted((_name(scene, deal, seat), _card(scene, trick, seat), tricks))
