"""The lines and buttons that a challenge's screens share."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from bot.ui.kit.components import Component, dotted, small
from bot.ui.kit.controls import Style, button
from bot.ui.kit.figures import result_text
from bot.ui.kit.house_rules import words_under
from bot.ui.kit.ids import challenge_id
from bot.ui.kit.names import told_apart
from bot.ui.kit.words import Words
from engine.challenge import scoring
from engine.challenge.scoring import Standing
from engine.challenge.state import Challenge, Entrant

SHOWN = 10
_NAMED = 8


def names_of(words: Words, people: Mapping[str, tuple[int, str]]) -> dict[str, str]:
    """Safe names that differ from each other, from members' ids and names."""
    named = (
        (member, name if member else words("erased-member")) for member, name in people.values()
    )
    return dict(zip(people, told_apart(named), strict=True))


class ChallengeScene:
    """A challenge and a reader's words: what each of its screens is drawn from."""

    def __init__(self, words: Words, challenge: Challenge) -> None:
        self.words = words_under(words, challenge.game, challenge.terms.rules)
        self.challenge = challenge
        self.by_key = {each.key: each for each in challenge.entrants}

    @cached_property
    def names(self) -> dict[str, str]:
        return self._names_among(self.challenge.entrants)

    @property
    def title(self) -> str:
        game, daily = self.words(f"{self.challenge.game}-name"), self.challenge.day is not None
        return self.words("daily-title" if daily else "challenge-title", game=game)

    def button(self, label: str, action: str, style: Style = Style.GREY) -> Component:
        return button(label, challenge_id(self.challenge.id, action), style)

    def progress(self) -> list[str]:
        """Who has finished and who is playing, which tells nothing of the cards."""
        words, challenge = self.words, self.challenge
        done = [each for each in challenge.entrants if challenge.has_finished(each)]
        playing = [e for e in challenge.entrants if e.goes and e.member]
        playing = [each for each in playing if not challenge.has_finished(each)]
        return [
            words("challenge-finished", names=self._listed(done)) if done else "",
            words("challenge-playing", names=self._listed(playing)) if playing else "",
        ]

    def go_line(self, entrant: Entrant, deal: int, name: str = "") -> str:
        """An entrant's result on a deal, and how it came about."""
        name, result = name or self.names[entrant.key], entrant.result(deal)
        if result is None:
            return dotted((name, self.words("challenge-unfinished")))
        kind, _, count = entrant.goes[deal - 1].gist.partition(":")
        gist = self.words("challenge-gist", kind=kind, count=int(count)) if kind else ""
        return dotted((f"{name} **{result_text(result)}**", gist))

    def deal_lines(self, deal: int, reader: int | None) -> list[str]:
        """The best results on a deal with the reader's own, and the expert's."""
        challenge, par = self.challenge, self.challenge.deals[deal - 1].par
        results = challenge.results(deal, challenge.compared(deal))
        rows = [r for r in scoring.standings([results], challenge.engine.merit) if r.finished]
        rows = [r for n, r in enumerate(rows) if n < SHOWN or self.by_key[r.who].member == reader]
        names = self._names_among([self.by_key[row.who] for row in rows])
        lines = [
            f"`{row.place}` {self.go_line(self.by_key[row.who], deal, names[row.who])}"
            for row in rows
        ]
        return [*lines, self.expert_line(par)] if lines else []

    def expert_line(self, result: int | None) -> str:
        return (
            ""
            if result is None
            else small(self.words("challenge-expert", result=result_text(result)))
        )

    def standing_line(self, row: Standing[str]) -> str:
        name = self.names[row.who]
        return f"`{row.place}` " + dotted(
            (name, f"**{percent(row.share)}**", result_text(row.total))
        )

    def verdict(self, rows: Sequence[Standing[str]]) -> list[str]:
        """Who won a challenge that has closed."""
        words, challenge = self.words, self.challenge
        if challenge.closing == "declined":
            return [words("challenge-declined", name=self.names[challenge.entrants[1].key])]
        if challenge.closing == "gone" or not scoring.is_contested(rows):
            return [words("challenge-uncontested")]
        won = scoring.winner(rows)
        line = words("challenge-won", name=self.names[won]) if won else words("challenge-drawn")
        if len(rows) > 2:
            return [f"**{line}**"]
        level = won is not None and rows[0].points == rows[1].points
        totals = words(
            "challenge-on-totals",
            first=result_text(rows[0].total),
            second=result_text(rows[1].total),
        )
        return ["**" + dotted((line, _score(rows))) + "**", small(totals) if level else ""]

    def table(self, rows: Sequence[Standing[str]], deals: int) -> list[str]:
        """The standings on the first `deals`. Between two people, deal by deal."""
        if len(rows) != 2:
            return [self.standing_line(row) for row in rows]
        pair = [self.by_key[row.who] for row in rows]
        heading = dotted(f"{self.names[row.who]} **{halves(row.points)}**" for row in rows)
        return [heading, *(self._deal_between(pair, deal) for deal in range(1, deals + 1))]

    def grade_lines(self, rows: Sequence[Standing[str]]) -> list[str]:
        """What each gave away. It is for a challenge that has closed, since it hints at results."""
        graded = [(self.names[row.who], self.by_key[row.who].grade) for row in rows]
        line = dotted(f"{name} **{points}**" for name, points in graded if points is not None)
        return [small(self.words("grade-challenge")), line] if line else []

    def expert_total(self, deals: int) -> str:
        pars = [cards.par for cards in self.challenge.deals[:deals]]
        return "" if None in pars or not pars else self.expert_line(sum(filter(None, pars)))

    def _deal_between(self, pair: Sequence[Entrant], deal: int) -> str:
        results = self.challenge.results(deal, pair)
        points = scoring.matchpoints(results, self.challenge.engine.merit)
        shown = {
            who: "–" if result is None else result_text(result) for who, result in results.items()
        }
        cells = (f"**{cell}**" if points[who] == 1 else cell for who, cell in shown.items())
        return dotted((self.words("deal", number=deal), *cells))

    def _listed(self, entrants: Sequence[Entrant]) -> str:
        more = [f"+{len(entrants) - _NAMED}"] if len(entrants) > _NAMED else []
        return ", ".join([*self._names_among(entrants[:_NAMED]).values(), *more])

    def _names_among(self, entrants: Sequence[Entrant]) -> dict[str, str]:
        """Names that tell apart just these entrants, since a daily deal can have thousands."""
        return names_of(self.words, {each.key: (each.member, each.name) for each in entrants})


def halves(points: Fraction) -> str:
    whole, half = divmod(points, 1)
    return f"{whole or ''}½" if half else str(whole)


def percent(share: Fraction) -> str:
    return f"{round(100 * share)}%"


def _score(rows: Sequence[Standing[str]]) -> str:
    return "–".join(halves(row.points) for row in rows)
