"""What each kind of table shows differently."""

from typing import TYPE_CHECKING

from bot.ui.kit.components import Component
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import number, relative_time
from bot.ui.kit.ids import event_id, page_id
from engine.table.kinds import KindName
from engine.table.state import DECIDED

if TYPE_CHECKING:
    from bot.ui.table.scene import Scene


class KindScreens:
    reviews_at_once = True

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        """What follows the game's name in a heading."""
        rules, words = scene.view.options.rules, scene.words
        which = words("deal", number=deal)
        if deal <= (rules.get("deals") or 0):
            which = words("deal-of", number=deal, total=rules["deals"])
        return [which, words("to-target", target=str(rules["target"]))]

    def deadline(self, scene: "Scene", seat: int) -> str:
        return scene.words("time-is-up", when=scene.countdown(seat))

    def ending(self, scene: "Scene") -> str:
        """How the table ended, where no winner says it."""
        view = scene.view
        return (
            "" if view.ending in DECIDED else scene.words(f"ending-{view.ending}", game=view.game)
        )

    def afterwards(self, scene: "Scene") -> list[Component]:
        """The buttons of a table that has ended."""
        view, words = scene.view, scene.words
        if view.ending == "unreachable":
            return []
        buttons = []
        if view.rematch:
            buttons.append(scene.button(words("button-rematch"), "rematch", Style.GREEN))
        if view.deals_scored:
            buttons.append(scene.review_button(view.deals_scored))
        if view.ending in DECIDED:
            buttons.append(button(words("button-record"), page_id("history", view.id)))
        return buttons


class DailyScreens(KindScreens):
    reviews_at_once = False

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        return [scene.words("daily-deal")]

    def deadline(self, scene: "Scene", seat: int) -> str:
        return scene.words("daily-closes", when=relative_time(scene.view.day_ends or 0))

    def ending(self, scene: "Scene") -> str:
        if scene.view.ending != "played":
            return scene.words("daily-unfinished")
        score, when = number(scene.view.score[0]), relative_time(scene.view.day_ends or 0)
        return scene.words("daily-played", score=score, when=when)

    def afterwards(self, scene: "Scene") -> list[Component]:
        board = page_id("daily", scene.view.game)
        return [button(scene.words("button-daily-board"), board, Style.BLUE)]


class EventScreens(KindScreens):
    def afterwards(self, scene: "Scene") -> list[Component]:
        onward = event_id(scene.view.part_of or "", "table")
        return [
            button(scene.words("button-whats-next"), onward, Style.GREEN),
            *super().afterwards(scene),
        ]


KIND_SCREENS: dict[KindName, KindScreens] = {
    "open": KindScreens(),
    "daily": DailyScreens(),
    "event": EventScreens(),
}
