"""Hints and reviews, in words."""

from bot.ui.kit.cards import card_text, cards_text
from bot.ui.kit.components import Component, Part, Picture, dotted, small, text
from bot.ui.pictures.rows import Row, RowsPicture
from bot.ui.spades.hand import as_held, two_suits_a_line
from bot.ui.spades.position import bid_name
from bot.ui.table.scene import Scene
from engine.cards import Card
from engine.game import SEATS, Hint
from engine.spades.deal import Deal
from engine.spades.hints import Reason, explain, likeliest_tricks
from engine.spades.moves import BID_OF_MOVE, BLIND, LOOK, REDEAL
from engine.spades.review import Mistake
from engine.spades.scoring import Scoresheet
from engine.spades.view import View


def move_name(scene: Scene, move: str, deal: Deal) -> str:
    seat, rules = scene.view.reader or 0, deal.rules
    if move == LOOK:
        return scene.words("spades-move-look")
    if move == REDEAL:
        return scene.words("button-redeal")
    if move == BLIND and rules.blind_bid:
        return scene.words("rule-blind", n=str(rules.blind_bid))
    if (bid := BID_OF_MOVE.get(move)) is not None:
        held = deal.partner_bid(seat) if rules.bidding == "team" and deal.closes(seat) else None
        if isinstance(bid, int) and isinstance(held, int):
            # The button calls the side's total, and the reason is about the reader's own hand.
            return scene.words("spades-move-total", bid=held + bid, share=bid)
        return scene.words("spades-move-bid", bid=bid_name(scene, bid))
    verb, card = move.split(":")
    key = "spades-move-pass" if verb == "pass" else "spades-move-play"
    # A move is shown in bold, which a card's own would end.
    return scene.words(key, card=card_text(scene.display, card).replace("**", ""))


def hint_line(scene: Scene[View], hint: Hint) -> str:
    # Read again, for the card that it names. Only the search knew whether it is close.
    move, (why, other) = hint.action, explain(scene.match, hint.action)
    measured = why == "close" and hint.reason == "best-odds"
    reason = reason_text(scene, "best-odds" if measured else why, other)
    deal = scene.match.deal
    lines = [scene.words("hint", move=move_name(scene, move, deal), reason=reason)]
    if counted := as_held(deal.rules.deck, likeliest_tricks(scene.match, move)):
        lines.append(scene.words.around(cards_text(scene.display, counted), "hint-likeliest"))
    return "\n".join(map(small, lines))


def all_hands(scene: Scene, sheet: Scoresheet) -> list[Part]:
    deal, display, words = sheet.deal, scene.display, scene.words
    deck, sides = deal.rules.deck, deal.rules.sides
    hands = [as_held(deck, hand) for hand in sheet.hands]
    lines = []
    for seat in SEATS:
        badge = "" if display.text_only else f"{scene.mark(sides[seat])}`{seat + 1}` "
        lines.append(badge + _record(scene, sheet, seat))
        lines += two_suits_a_line(display, deck, hands[seat])
    if display.text_only:
        return [text(*lines)]
    drawing = RowsPicture(
        tuple(Row(hands[s], s + 1, sides[s]) for s in SEATS), display.four_colours
    )
    alt = words("alt-hands")
    return [Picture(drawing, alt), text(*lines)]


def own_record(scene: Scene, sheet: Scoresheet) -> Component:
    return text(small(_record(scene, sheet, scene.view.reader or 0)))


def _record(scene: Scene, sheet: Scoresheet, seat: int) -> str:
    bid, tricks = bid_name(scene, sheet.deal.bids[seat] or 0), sheet.deal.tricks[seat]
    record = scene.words("spades-bid-and-took", bid=bid, tricks=tricks)
    if not sheet.deal.has_bid(seat):
        record = scene.words("spades-took", taken=tricks)
    return dotted((f"**{scene.names[seat]}**", record))


def mistake_parts(scene: Scene, deal: Deal, mistakes: tuple[Mistake, ...]) -> list[Part]:
    verdicts = [_mistake(scene, deal, each) for each in mistakes]
    verdicts = verdicts or [[scene.words("review-no-mistakes")]]
    basis = small(scene.words("review-basis")) if len(verdicts) < 3 else ""
    return [*(text(*lines) for lines in verdicts), text(basis)]


def slip_lines(scene: Scene[View], deal: int, mistake: Mistake) -> list[str]:
    where, *verdict = _mistake(scene, scene.match.sheets[deal - 1].deal, mistake)
    named = "" if scene.kind.one_deal else scene.words("deal", number=deal)
    return [dotted((named, where)), *verdict]


def _mistake(scene: Scene, deal: Deal, mistake: Mistake) -> list[str]:
    words = scene.words
    if mistake.trick is None:
        where = words("review-bidding")
    elif mistake.table:
        cards = cards_text(scene.display, (card for _, card in mistake.table))
        where = words("review-trick", number=mistake.trick, cards=cards)
    else:
        where = words("review-lead", number=mistake.trick)
    cost = words("review-points", count=mistake.points)
    if not mistake.points:
        cost = words("review-cost", percent=max(round(100 * mistake.chance), 1))
    costs = cost, words("review-hinted") if mistake.hinted else ""
    hand = two_suits_a_line(scene.display, deal.rules.deck, mistake.hand) if mistake.hand else []
    played = None if mistake.trick is None else mistake.made.partition(":")[2]
    better = words("review-better", move=move_name(scene, mistake.better, deal))
    return [
        where,
        *map(small, hand),
        small(dotted((words("review-made", move=move_name(scene, mistake.made, deal)), *costs))),
        small(dotted((better, reason_text(scene, mistake.reason, played)))),
    ]


def reason_text(scene: Scene, reason: Reason, other: Card | None) -> str:
    return scene.words(f"reason-{reason}", other=card_text(scene.display, other) if other else "")
