"""The ways to show an event's results, of which its format names one."""

from abc import ABC, abstractmethod

from bot.ui.events import lines
from bot.ui.events.scene import EventScene
from bot.ui.kit.components import Part, divider, dotted, small, text
from bot.ui.kit.figures import signed
from engine.event import bracket
from engine.event.standings import DealScore

TOP = 10
"""The most teams or tables that the event's message lists."""
_MEDALS = 3


class Layout(ABC):
    def __init__(self, scene: EventScene) -> None:
        self.scene, self.event, self.words = scene, scene.event, scene.words

    def explanation(self) -> str:
        """What somebody who signs up should know of how it is scored."""
        return ""

    @abstractmethod
    def summary(self) -> list[Part]:
        """The results as the event's message shows them, once there is a round."""

    @abstractmethod
    def byes(self) -> str:
        """The latest round's, unless the summary has them."""

    @abstractmethod
    def all_lines(self) -> list[str]:
        """The lines of all the pages under Standings."""

    @abstractmethod
    def footnotes(self, shown: slice) -> list[str]:
        """The notes below one page of `all_lines`."""

    @abstractmethod
    def own_place(self, team: int | None) -> str: ...

    @abstractmethod
    def worth_of_deciding(self) -> str:
        """What the organiser gives a side by deciding a table for it."""


class Ranking(Layout):
    """Every team in order, with its figures."""

    def summary(self) -> list[Part]:
        scene = self.scene
        if not any(row.played for row in scene.format.standings()):
            tables = enumerate(map(scene.match, self.event.fixtures[:TOP]), 1)
            listed = [dotted((self.words("event-table", number=n), match)) for n, match in tables]
            return [divider(), text(*listed)]
        table = scene.format.standings()
        top = table if len(table) <= TOP + 6 else table[:TOP]
        return [
            divider(),
            text(*lines.standing_lines(scene, top), *lines.tie_lines(scene, top, most=_MEDALS)),
        ]

    def byes(self) -> str:
        return lines.bye_line(self.scene, self.event.rounds[-1].byes if self.event.rounds else ())

    def all_lines(self) -> list[str]:
        return lines.standing_lines(self.scene, self.scene.format.standings())

    def footnotes(self, shown: slice) -> list[str]:
        return lines.tie_lines(self.scene, self.scene.format.standings()[shown])

    def own_place(self, team: int | None) -> str:
        table = self.scene.format.standings()
        own = [row.place for row in table if row.team == team and row.played]
        return self.words("event-your-place", place=own[0], total=len(table)) if own else ""

    def worth_of_deciding(self) -> str:
        most, rest = self.scene.format.points_awarded()
        return self.words(
            "event-decide-points" if most else "event-decide-win", most=most, rest=rest
        )


class Percentages(Ranking):
    """Every person in order, with their share of the matchpoints."""

    def explanation(self) -> str:
        return self.words("duplicate-how")

    def own_place(self, team: int | None) -> str:
        deals = [] if team is None else self.scene.format.latest_deals(team)
        lines = [self._deal(number, score) for number, score in enumerate(deals, 1)]
        heading = [self.words("duplicate-latest")] * bool(lines)
        return "\n".join([super().own_place(team), *heading, *lines[:TOP]])

    def _deal(self, number: int, score: DealScore) -> str:
        own = "—" if score.own is None else signed(score.own)
        if score.experts is not None:
            own += f" ({signed(score.experts)})"
        share = f"**{float(score.share):.0%}**"
        return small(dotted((self.words("deal", number=number), own, share)))

    def footnotes(self, shown: slice) -> list[str]:
        return [*super().footnotes(shown), small(self.words("duplicate-scoring"))]

    def worth_of_deciding(self) -> str:
        return self.words("duplicate-decide")


class Bracket(Layout):
    """The layout that shows each round's tables, and who went on from them."""

    def summary(self) -> list[Part]:
        listed = lines.round_lines(self.scene, -1)
        more = small(self.words("event-more-tables")) if len(listed) > TOP else ""
        key = small(self.words("event-seeds"))
        everything = self.all_lines()
        fits = len(self.event.rounds) > 1 and len(everything) <= TOP + 2
        shown = everything if fits else listed[:TOP]
        return [divider(), text(*shown, more, key)]

    def byes(self) -> str:
        return ""

    def all_lines(self) -> list[str]:
        listed = []
        for index in range(len(self.event.rounds)):
            listed.append(f"**{self.words('event-round', number=index + 1)}**")
            listed += lines.round_lines(self.scene, index)
        return listed

    def footnotes(self, shown: slice) -> list[str]:
        return [small(self.words("event-seeds"))]

    def own_place(self, team: int | None) -> str:
        """The tie that lost a team its last table, if one did."""
        tables = [(r, f) for r in self.event.rounds for f in r.fixtures if team in f.rivals]
        favoured, out = bracket.seeds_decided(self.event, *tables[-1]) if tables else ([], [])
        return lines.seed_line(self.scene, "event-your-tie", favoured) if team in out else ""

    def worth_of_deciding(self) -> str:
        return self.words("event-decide-knockout")


_LAYOUTS: dict[str, type[Layout]] = {
    "ranking": Ranking,
    "percentages": Percentages,
    "bracket": Bracket,
}


def layout_of(scene: EventScene) -> Layout:
    return _LAYOUTS[scene.format.layout](scene)
