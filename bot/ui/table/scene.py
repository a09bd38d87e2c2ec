"""A table's view and its reader's display: what every screen of a table is drawn from."""

from functools import cache
from typing import Generic

from bot.ui.kit.cards import card_button
from bot.ui.kit.components import Component, small
from bot.ui.kit.controls import Style, button
from bot.ui.kit.display import Display
from bot.ui.kit.figures import number, relative_time, signed
from bot.ui.kit.house_rules import words_under
from bot.ui.kit.ids import table_id
from bot.ui.kit.names import joint_name, names_at_table
from bot.ui.table.kinds import KIND_SCREENS
from engine.cards import Card
from engine.table.view import MatchView, TableView

__all__ = ["Scene", "number", "relative_time", "signed"]

_SIDE_MARKS = ("🟧", "🟪", "🟦", "🟨")


@cache
def _round_from(first: int, count: int) -> tuple[int, ...]:
    return tuple([(first + place) % count for place in range(count)])


class Scene(Generic[MatchView]):
    def __init__(self, view: TableView[MatchView], display: Display) -> None:
        self.view = view
        if (
            words := words_under(display.words, view.game, view.options.rules)
        ) is not display.words:
            display = display._replace(words=words)
        self.display = display
        self.words = display.words
        self.kind = KIND_SCREENS[view.kind]
        self.side_count = len(set(view.sides))
        self.own_side = None if view.reader is None else view.sides[view.reader]
        self.sides_in_order = _round_from(self.own_side or 0, self.side_count)
        """The sides, with the reader's first."""
        first = 0 if view.reader is None else view.reader + 1
        self.seats_in_order = _round_from(first, len(view.seats))
        """The seats from the reader's left round to the reader; for the public, by number."""
        self._id_stem = table_id(view.id, view.step, "")
        self.has_teams = self.side_count < len(view.seats)
        self.names = names_at_table(self.words, {n: s.member for n, s in enumerate(view.seats)})

    @property
    def match(self) -> MatchView:
        if self.view.match is None:
            raise ValueError("a lobby has no match")
        return self.view.match

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, its_side in enumerate(self.view.sides) if its_side == side]

    @property
    def crowded(self) -> bool:
        """Whether a panel has more to say than usual, so that what can wait must make room."""
        view = self.view
        if view.reader is None:
            return False
        news = [s.claim or s.wants_stop or s.presence != "present" for s in view.seats]
        pause = view.rest or view.closes_at or view.last_deal
        return bool(view.advice or pause or view.seats[view.reader].covered or any(news))

    def seat_name(self, seat: int) -> str:
        return self.words("you") if seat == self.view.reader else self.names[seat]

    def side_label(self, side: int) -> str:
        """Us, Them or You for a player, and otherwise the players' names."""
        if self.own_side is None or not self.has_teams:
            return self.words("you") if side == self.own_side else self.side_name(side)
        return self.words("us" if side == self.own_side else "them")

    def side_total(self, side: int, points: int) -> str:
        total = self.words("side-total", side=self.side_label(side), points=number(points))
        return f"**{total}**" if side == self.own_side else total

    def whereabouts(self) -> list[str]:
        return self.kind.whereabouts(self, self.view.deal)

    def mark(self, side: int) -> str:
        """A side's colour, with a space after."""
        return "" if self.display.text_only else f"{_SIDE_MARKS[side]} "

    def side_name(self, side: int) -> str:
        if not self.has_teams:
            return self.names[self.view.sides.index(side)]
        return joint_name(self.words, *[self.names[seat] for seat in self.seats_of(side)])

    def seat_label(self, seat: int) -> str:
        """A seat's name on its own line: bold for the reader, and marked if a computer has it."""
        name = f"**{self.names[seat]}**" if seat == self.view.reader else self.names[seat]
        return name if self.view.seats[seat].held else f"{name} 🤖"

    def clock_line(self, seat: int) -> str:
        """A seat's deadline, always as one line, so that what is below it stays put."""
        if not self.view.seats[seat].present:
            return small(self.words("computer-is-thinking"))
        return small(self.kind.deadline(self, seat))

    def button(
        self, label: str, action: str, style: Style = Style.GREY, *, enabled: bool = True
    ) -> Component:
        return button(label, self._id_stem + action, style, enabled=enabled)

    def id(self, action: str) -> str:
        return self._id_stem + action

    def card_button(self, card: Card, action: str) -> Component:
        return card_button(self.display, card, self.id(action), enabled=action in self.view.actions)

    def move_button(self, label: str, action: str, style: Style = Style.GREY) -> Component:
        """A button that is enabled only while its move is open to the reader."""
        return self.button(label, action, style, enabled=action in self.view.actions)

    def hint_buttons(self) -> list[Component]:
        """Hint, if this table has it and the hand is face up. It asks first if it costs."""
        view = self.view
        if not view.hints or "look" in view.actions:
            return []
        return [self.button(self.words("button-hint"), "hint", enabled=view.reader in view.waiting)]

    def hand_button(self) -> Component:
        """The way back from a page."""
        style = Style.BLUE if self.view.reader in self.view.waiting else Style.GREY
        ended = self.view.ending is not None
        return self.button(self.words("button-previous" if ended else "button-hand"), "hand", style)

    def shuffle_button(self) -> Component:
        return self.button(self.words("button-shuffle"), "shuffle")

    def hash_line(self) -> str:
        """Nothing at a table whose seed is never shown."""
        hidden = not self.kind.shows_shuffle
        return "" if hidden else small(self.words("shuffle-hash", hash=self.view.commitment))

    def review_button(self, deal: int | None = None) -> Component:
        """The button that reviews a deal, or without one the whole of an ended match."""
        return self.button(self.words("button-review"), f"review:{deal or 'match'}")

    def countdown(self, seat: int) -> str:
        """A person's deadline, counting down in the client; nothing for a computer."""
        turn = self.view.seats[seat].turn
        return relative_time(turn.deadline) if turn and self.view.seats[seat].present else ""
