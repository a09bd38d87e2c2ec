"""What each kind of table shows differently."""

from typing import TYPE_CHECKING, ClassVar

from bot.ui.kit.components import Component, dotted, small
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import relative_time, result_text, signed
from bot.ui.kit.ids import challenge_id, event_id, page_id, table_id
from bot.ui.pages.daily import streak_line
from engine.table.kinds import DAY_SECONDS, KindName
from engine.table.state import DECIDED, LONGEST_CHANNEL_CLOCK

if TYPE_CHECKING:
    from bot.ui.table.scene import Scene

_MOST_RESULTS = 8


class KindScreens:
    one_deal = False
    teaches = False
    """Whether its reader may not know the panel's signs yet."""
    shows_shuffle = True
    """Whether its seed is ever revealed, so that a hash is worth showing."""
    deals_stand_alone = False
    """Whether a deal's own result counts, and no match is won."""
    table_rules: tuple[str, ...] = ("table-rules",)
    """The sentences that end its rules page: the clock, and how it counts."""
    other_costs: ClassVar[dict[str, str | None]] = {}
    """For a sentence on what absence costs, the one that holds here; None if it costs nothing."""

    def cost(self, scene: "Scene", key: str, **values: str) -> str:
        own = self.other_costs.get(key, key)
        return scene.words(own, **values) if own else ""

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        """What follows the game's name in a heading."""
        rules, words = scene.view.options.rules, scene.words
        which = words("deal", number=deal)
        if deal <= (rules.get("deals") or 0):
            which = words("deal-of", number=deal, total=rules["deals"])
        return [which, words("to-target", target=str(rules["target"]))]

    def deadline(self, scene: "Scene", seat: int) -> str:
        if scene.view.waits and scene.view.options.clock >= LONGEST_CHANNEL_CLOCK:
            return scene.words("no-clock")
        if scene.view.waits:
            return scene.words("will-wait", when=scene.countdown(seat))
        return scene.words("time-is-up", when=scene.countdown(seat))

    def ending(self, scene: "Scene") -> str:
        """How the table ended, where no winner says it."""
        return "" if scene.view.ending in DECIDED else self.cut_short(scene)

    def cut_short(self, scene: "Scene") -> str:
        """Why it was not played to its end."""
        return scene.words(f"ending-{scene.view.ending}", game=scene.view.game)

    def afterwards(self, scene: "Scene") -> list[Component]:
        """The buttons of a table that has ended."""
        view, words = scene.view, scene.words
        if view.ending == "unreachable":
            return []
        buttons = []
        if view.rematch:
            buttons.append(scene.button(words("button-rematch"), "rematch", Style.GREEN))
        if view.deals_scored:
            buttons.append(scene.review_button())
        if view.ending in DECIDED:
            buttons.append(button(words("button-record"), page_id("history", view.id)))
        else:
            buttons.append(scene.shuffle_button())
        return buttons


class ChallengeScreens(KindScreens):
    one_deal, shows_shuffle, deals_stand_alone = True, False, True
    table_rules: tuple[str, ...] = ("challenge-scoring", "challenge-no-clock")

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        go = scene.view.go
        return [scene.words("deal-of", number=go.deal, total=go.deals)] if go else []

    def deadline(self, scene: "Scene", seat: int) -> str:
        return scene.words("challenge-no-clock")

    def ending(self, scene: "Scene") -> str:
        view, words = scene.view, scene.words
        if (result := view.deal_result) is None:
            return words("deal-closed")
        lines = [words("challenge-result", result=result_text(result))]
        if result != view.score[0]:
            lines.append(small(words("challenge-result-about")))
        if view.par is not None:
            lines.append(words("challenge-expert", result=result_text(view.par)))
        return "\n".join(lines)

    def afterwards(self, scene: "Scene") -> list[Component]:
        view, words = scene.view, scene.words
        if (go := view.go) is None:
            return []
        standings = challenge_id(go.challenge, "standings")
        onward = button(words("button-standings"), standings, Style.GREEN)
        if go.deal < go.deals and view.ending != "expired":
            play = challenge_id(go.challenge, "play")
            onward = button(words("button-next-deal"), play, Style.GREEN)
        if view.ending != "played":
            return [onward]
        others = button(words("button-daily-board"), challenge_id(go.challenge, f"deal:{go.deal}"))
        return [onward, others, scene.review_button()]


class DailyScreens(ChallengeScreens):
    table_rules = ("daily-how",)

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        return [scene.words("daily-deal")]

    def deadline(self, scene: "Scene", seat: int) -> str:
        return scene.words("daily-closes", when=relative_time(scene.view.day_ends or 0))

    def ending(self, scene: "Scene") -> str:
        view, words = scene.view, scene.words
        if view.ending != "played":
            return words("daily-unfinished" if view.ending == "expired" else "deal-closed")
        return "\n".join(filter(None, (super().ending(scene), streak_line(words, view))))

    def afterwards(self, scene: "Scene") -> list[Component]:
        view, words = scene.view, scene.words
        day = (view.day_ends or 0) // DAY_SECONDS - 1
        scores = button(words("button-daily-board"), page_id("daily", view.game, day))
        if view.ending != "played":
            return [scores]
        share = button(words("button-share"), page_id("daily-share", view.game, day), Style.BLUE)
        return [share, scene.review_button(), scores]


class PracticeScreens(KindScreens):
    one_deal, shows_shuffle = True, False
    table_rules = ("practice-unrated",)

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        return [scene.words("practice"), scene.words("deal", number=deal)]

    def deadline(self, scene: "Scene", seat: int) -> str:
        return scene.words("practice-unrated")

    def ending(self, scene: "Scene") -> str:
        view = scene.view
        if view.ending != "played" or view.par is None:
            return scene.words("deal-closed")
        change = view.score[scene.own_side or 0] - view.par
        if not change:
            return scene.words("practice-same")
        return scene.words("practice-differs", change=signed(change))

    def afterwards(self, scene: "Scene") -> list[Component]:
        review = table_id(scene.view.part_of or "", 0, "review:match")
        return [button(scene.words("button-review"), review, Style.BLUE)]


class EventScreens(KindScreens):
    def cut_short(self, scene: "Scene") -> str:
        # Its players cannot void it, and the event may yet give it a winner.
        void = scene.view.ending == "void"
        return scene.words("event-table-closed") if void else super().cut_short(scene)

    def afterwards(self, scene: "Scene") -> list[Component]:
        onward = event_id(scene.view.part_of or "", "table")
        return [
            button(scene.words("button-whats-next"), onward, Style.GREEN),
            *super().afterwards(scene),
        ]


class DuplicateScreens(EventScreens):
    shows_shuffle, deals_stand_alone = False, True
    table_rules = ("duplicate-how", "duplicate-scoring", "duplicate-away")
    other_costs: ClassVar[dict[str, str | None]] = {
        "away-cost": "duplicate-away",
        "you-missed": "duplicate-missed",
        "cost-leave": "duplicate-leave",
        "button-leave-match": "button-leave",
        **dict.fromkeys(("left-match", "refused-seat-given-up"), "refused-duplicate-left"),
        **dict.fromkeys(("covered-too-much", "covered-warning", "lapse-left", "lapse-forfeited")),
    }

    def whereabouts(self, scene: "Scene", deal: int) -> list[str]:
        return [scene.words("deal-of", number=deal, total=scene.view.deals_alone or deal)]

    def ending(self, scene: "Scene") -> str:
        view, words = scene.view, scene.words
        own = [
            dotted((words("deal", number=deal), "—" if result is None else signed(result)))
            for deal, result in enumerate(view.own_results, 1)
        ]
        how = self.cut_short(scene) or words("duplicate-played")
        return "\n".join([*own[-_MOST_RESULTS:], how, small(words("duplicate-opens"))])

    def cut_short(self, scene: "Scene") -> str:
        return "" if scene.view.ending == "played" else super().cut_short(scene)

    def afterwards(self, scene: "Scene") -> list[Component]:
        view, words = scene.view, scene.words
        onward = event_id(view.part_of or "", "table")
        return [
            button(words("button-whats-next"), onward, Style.GREEN),
            scene.review_button(),
            button(words("button-record"), page_id("history", view.id)),
        ]


KIND_SCREENS: dict[KindName, KindScreens] = {
    "open": KindScreens(),
    "challenge": ChallengeScreens(),
    "daily": DailyScreens(),
    "duplicate": DuplicateScreens(),
    "event": EventScreens(),
    "practice": PracticeScreens(),
}
