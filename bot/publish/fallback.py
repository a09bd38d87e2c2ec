"""What a message gives up, step by step, when Discord refuses it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from bot.discord_io import failures
from bot.ui.kit.bare import bare
from bot.ui.kit.components import Message, without_pictures
from bot.ui.kit.display import Display
from engine.table.view import TableView

Part: TypeAlias = Literal["pictures", "emoji", "layout", "names"]

_USUAL_ORDER: tuple[Part, ...] = ("pictures", "emoji", "layout", "names")
# Members' names are the only words that are not the bot's own.
_FOR_AUTOMOD: tuple[Part, ...] = ("names", "pictures", "layout")


@dataclass(frozen=True, slots=True)
class Fallback:
    """The parts that a message goes without."""

    without: frozenset[Part] = frozenset()

    def after(self, error: BaseException, *, had_picture: bool) -> "Fallback | None":
        """The next thing to try, or None if nothing that is left could be the cause."""
        code, order = failures.code_of(error), _USUAL_ORDER
        if code in failures.BLOCKED_BY_AUTOMOD:
            order = _FOR_AUTOMOD
        elif code in failures.NO_PERMISSION or failures.is_passing(error):
            order = ("pictures",)
        elif code in failures.NOT_THE_MESSAGES_FAULT:
            return None
        for part in order:
            if part not in self.without and (had_picture or part != "pictures"):
                return Fallback(self.without | {part})
        return None

    def display(self, display: Display) -> Display:
        return display._replace(emoji={}) if self.without & {"emoji", "layout"} else display

    def view(self, view: TableView, display: Display) -> TableView:
        if "names" not in self.without:
            return view
        seats = list(view.seats)
        for number, seat in enumerate(seats):
            if seat.member is not None:
                name = display.words("nameless-player", number=number + 1)
                seats[number] = replace(seat, member=replace(seat.member, name=name))
        return view._replace(seats=tuple(replace(seat, claim=None) for seat in seats))

    def message(self, message: Message) -> Message:
        if "layout" in self.without:
            return bare(message)
        return without_pictures(message) if "pictures" in self.without else message


WHOLE = Fallback()
