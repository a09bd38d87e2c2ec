"""A challenge: its deals, who has entered, and how far each has got."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from engine.challenge import scoring
from engine.challenge.dealing import Cards
from engine.challenge.scoring import Standing
from engine.errors import Refused
from engine.game import AnyGame, Json, Rules
from engine.games import GAMES, rules_of
from engine.grading.form import a_deal
from engine.shuffle import id_from

DEALS, DAYS, USUAL_DAYS = (1, 12), (1, 7), 2
MOST_ENTRANTS = 256
MOST_OPEN_EACH = 5
Closing: TypeAlias = Literal["played", "declined", "gone"]


@dataclass(frozen=True, slots=True)
class Terms:
    """What a challenge was made with. It is stored as JSON, so a new field needs a default."""

    rules: Json = field(default_factory=dict)
    days: int = 1
    duel: bool = False
    """Whether it is between two people, who are its entrants from the start."""
    language: str = "en"
    by_points: bool = False
    """Whether a result is the side's own points, as in daily deals of earlier releases."""


class Go(NamedTuple):
    """One entrant's play of one deal."""

    table: str
    began_at: int = 0
    ended: bool = False
    result: int | None = None
    """None unless it was played out."""
    gist: str = ""
    grade: tuple[float, float] | None = (0.0, 0.0)
    """Its `GradedDeal`'s cost and share; None until it has been graded."""


@dataclass(frozen=True, slots=True)
class Entrant:
    key: str
    """A digest of the member and the cards. It outlasts erasure, which so gives no second go."""
    member: int
    """0 for one who has been erased."""
    name: str
    goes: tuple[Go, ...] = ()
    reminded: bool = False

    @property
    def deals_ended(self) -> int:
        return sum(go.ended for go in self.goes)

    @property
    def grade(self) -> int | None:
        """The points a deal that they gave away, once all their goes are graded."""
        grades = [go.grade for go in self.goes if go.grade is not None]
        if len(grades) < len(self.goes) or not any(share for _, share in grades):
            return None
        return a_deal(sum(cost for cost, _ in grades), sum(share for _, share in grades))

    def result(self, deal: int) -> int | None:
        return self.goes[deal - 1].result if deal <= len(self.goes) else None


@dataclass(frozen=True)
class Challenge:
    id: str
    game: str
    guild: int
    channel: int
    terms: Terms
    deals: tuple[Cards, ...]
    closes_at: int
    maker: int = 0
    """0 for the bot, or for a member who has been erased."""
    entrants: tuple[Entrant, ...] = ()
    """In the order in which they entered; in a duel, the challenger first."""
    day: int | None = None
    """The day whose daily deal it is."""
    closing: Closing | None = None
    seen_at: int = 0
    """When the bot last noted that people could play."""
    maker_key: str = ""
    """The maker's digest while it is open, so that erasure frees none of their limit."""

    @property
    def engine(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.terms.rules)

    def key_of(self, member: int, deal: int = 1) -> str:
        """The id of a member's table for a deal. The first deal's is their key as an entrant."""
        return id_from(f"{self.deals[deal - 1].seed}:{member}")

    def entrant(self, member: int) -> Entrant | None:
        return next((each for each in self.entrants if each.member == member), None)

    def has_finished(self, entrant: Entrant) -> bool:
        return entrant.deals_ended == len(self.deals)

    @property
    def is_played_out(self) -> bool:
        """Whether nobody is left who could play. One who was erased can play no more."""
        return self.terms.duel and all(self.has_finished(e) or not e.member for e in self.entrants)

    @property
    def is_final(self) -> bool:
        """Whether it has closed, and its result waits for no grade."""
        graded = all(go.grade is not None for each in self.entrants for go in each.goes)
        return self.closing is not None and (graded or self.closing != "played")

    def deals_known_to(self, member: int) -> int:
        """How many of the deals, from the first, can no longer be spoilt for a member."""
        if self.closing is not None:
            return len(self.deals)
        return entrant.deals_ended if (entrant := self.entrant(member)) else 0

    def compared(self, deals: int) -> list[Entrant]:
        """Those who are ranked on the first `deals`: until it closes, only who has got that far."""
        return [e for e in self.entrants if e.goes and (self.closing or e.deals_ended >= deals)]

    def results(self, deal: int, among: Sequence[Entrant]) -> dict[str, int | None]:
        return {each.key: each.result(deal) for each in among}

    def standings(self, deals: int | None = None) -> list[Standing[str]]:
        """The standings by entrants' keys, on the first `deals` or on all."""
        deals = len(self.deals) if deals is None else deals
        among = self.compared(deals)
        results = (self.results(deal, among) for deal in range(1, deals + 1))
        return scoring.standings(results, self.engine.merit)

    def require_may_enter(self, member: int) -> None:
        """Check that somebody who is not an entrant may become one. Raises Refused."""
        key = self.key_of(member)
        if any(each.key == key for each in self.entrants):
            raise self.already_played()
        if self.terms.duel:
            raise Refused("challenge-not-yours")
        if self.day is None and len(self.entrants) >= MOST_ENTRANTS:
            raise Refused("challenge-full", most=MOST_ENTRANTS)

    def already_played(self) -> Refused:
        if self.day is None:
            return Refused("challenge-erased")
        return Refused("daily-erased", when=f"<t:{self.closes_at}:R>")

    @property
    def may_be_declined(self) -> bool:
        """Whether the opponent may decline: not after seeing a card, which could dodge a loss."""
        return self.terms.duel and self.closing is None and not self.entrants[1].goes


def require_room(new: Challenge, others: Sequence[Challenge]) -> None:
    """Refuse a challenge that is past a limit. `others` are those open in its place."""
    for other in others:
        pair = {other.key_of(each.member) for each in new.entrants}
        if new.terms.duel and other.terms.duel and {e.key for e in other.entrants} == pair:
            raise AlreadyOpen(other)
    if sum(other.maker_key == other.key_of(new.maker) for other in others) >= MOST_OPEN_EACH:
        raise Refused("challenge-too-many", most=MOST_OPEN_EACH)


class AlreadyOpen(Refused):
    def __init__(self, challenge: Challenge) -> None:
        super().__init__("challenge-already")
        self.challenge = challenge
