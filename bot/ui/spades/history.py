"""A finished Spades deal, trick by trick."""

from types import MappingProxyType

from bot.ui.interface import Retrospect
from bot.ui.kit.components import Part, Picture, small, text
from bot.ui.pictures.trick import Seat, TrickPicture
from bot.ui.spades import position
from bot.ui.spades.coaching import all_hands
from bot.ui.spades.hand import two_suits_a_line
from bot.ui.table.scene import Scene
from engine.game import SEATS
from engine.spades.rules import TRICKS
from engine.spades.scoring import Scoresheet
from engine.spades.view import View


class SpadesRetrospect(Retrospect[View]):
    statistics = MappingProxyType(
        {
            "contracts_made": ("stat-contracts-made", None),
            "nils_kept": ("stat-nils-kept", "stat-nils-kept-none"),
            "bags_a_deal": ("stat-bags-a-deal", None),
        }
    )

    def steps(self, scene: Scene[View]) -> list[str]:
        tricks = [scene.words("history-trick", number=n) for n in range(1, TRICKS + 1)]
        return [scene.words("history-bids"), *tricks]

    def step(self, scene: Scene[View], deal: int, step: int) -> list[Part]:
        sheet = scene.match.sheets[deal - 1]
        return _trick(scene, sheet, step) if step else _hands(scene, sheet)


def _hands(scene: Scene, sheet: Scoresheet) -> list[Part]:
    notes = [scene.words("spades-dealer", name=scene.names[sheet.deal.dealer])]
    if (exchange := sheet.deal.exchange) is not None:
        first, second = (scene.names[seat] for seat in exchange)
        notes.append(scene.words("history-exchanged", first=first, second=second))
    return [*all_hands(scene, sheet), text(*map(small, notes))]


def _trick(scene: Scene, sheet: Scoresheet, number: int) -> list[Part]:
    done = sheet.deal.done[:number]
    trick, taken = done[-1], tuple(sum(t.taker == seat for t in done) for seat in SEATS)
    deal = sheet.deal._replace(trick=trick, done=done[:-1], tricks=taken)
    leader, taker = scene.names[trick.leader], scene.names[trick.taker]
    parts: list[Part] = [
        text(
            small(scene.words("history-trick-taken", leader=leader, taker=taker)),
            *position.seat_lines(scene, deal),
        ),
        text(*_cards_left(scene, sheet, number)),
    ]
    if scene.display.text_only:
        return parts
    cards = dict(trick.by_seat())
    seats = tuple(Seat(s + 1, deal.rules.sides[s], cards[s], taken[s], deal.bids[s]) for s in SEATS)
    drawing = TrickPicture(seats, trick.taker, four_colours=scene.display.four_colours)
    return [Picture(drawing, position.trick_picture(scene, deal).alt), *parts]


def _cards_left(scene: Scene, sheet: Scoresheet, tricks: int) -> list[str]:
    if tricks == TRICKS:
        return []
    rules, display = sheet.deal.rules, scene.display
    gone = {card for trick in sheet.deal.done[:tricks] for card in trick.cards}
    lines = [small(scene.words("history-cards-left"))]
    for seat, hand in enumerate(sheet.hands):
        left = tuple(card for card in hand if card not in gone)
        lines.append(small(f"{scene.mark(rules.sides[seat])}{scene.names[seat]}"))
        lines += two_suits_a_line(display, rules.deck, left)
    return lines
