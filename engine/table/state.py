"""What a table is made of. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args

from pydantic import Field

from engine.errors import Refused
from engine.game import AnyGame, Hint, Json, Level, Progress, Rules
from engine.games import GAMES, rules_of
from engine.shuffle import VERSION
from engine.table.guilds import is_dm
from engine.table.kinds import DAY_SECONDS as DAY_SECONDS
from engine.table.kinds import OPEN, ChallengeDeal, Daily, Duplicate, Event, Kind, Practice

CLOCKS = (10, DAY_SECONDS)
LONGEST_CHANNEL_CLOCK = 5 * 60

Timeout: TypeAlias = Literal["cover", "forfeit"]
TIMEOUTS: tuple[Timeout, ...] = get_args(Timeout)
Mover: TypeAlias = Literal["person", "computer", "clock", "table"]
Ending: TypeAlias = Literal[
    "won",  # played to the end
    "forfeit",  # a clock ran out under the forfeit policy
    "conceded",  # stopped by one side
    "void",  # stopped with no winner
    "abandoned",  # nobody was left to play
    "played",  # the one deal of a daily or practice table was scored
    "expired",  # a lobby that nobody started
    "cancelled",  # a lobby that was left or stopped
    "unreachable",  # the bot could no longer post in the channel
]
Outage: TypeAlias = Literal["permission", "archived", "automod", "refused", "out-of-reach"]
Lapse: TypeAlias = Literal["left", "away", "forfeited", "covered", "stopped", "thread"]
StopTerms: TypeAlias = Literal[
    "free",  # wished while it cost nothing, so never to become a loss
    "loss",  # even if it is one
    "concede",  # as a loss, whatever the opponents wish
]
Speed: TypeAlias = Literal["normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
DealResults: TypeAlias = tuple[tuple[int | None, ...], ...]
"""For each deal, the result of each seat; None for a person who did not play it."""
DECIDED: tuple[Ending, ...] = ("won", "forfeit", "conceded")
"""The endings that have a winner."""
_HOLDING = ("present", "away")


@dataclass(frozen=True, slots=True)
class Options:
    rules: Json
    """Every house rule, spelt out, so that a later default cannot change a stored match."""
    clock: int
    timeout: Timeout = "cover"
    level: Level = "expert"
    hints: bool = False
    """Whether Hint is on even when several people play."""
    invited: tuple[int, ...] | None = None
    """The members who may sit down; None for anybody."""
    waits: bool = False
    """Whether nobody chose a clock or a timeout, so that a match alone waits for its player."""
    target_chosen: bool = False
    minutes: int | None = None
    """The minutes of charged time after which the deal in progress is the last."""

    @property
    def slow(self) -> bool:
        """Whether its players come and go between moves, so that it must not hold a channel."""
        return self.clock > LONGEST_CHANNEL_CLOCK


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    pings: bool = True
    auto_play: bool = False
    """Whether a move that leaves no choice is made for them."""
    newcomer: bool = False
    """Whether this is their first match of the game in this server."""
    speed: Speed = "normal"
    owns_thread: bool = False
    """Whether the table is in a thread of theirs, which they could close."""


@dataclass(frozen=True, slots=True)
class Claim:
    """A bystander's wish to take over a computer's seat."""

    member: Member
    agreed: tuple[int, ...] = ()
    """The seats that have said yes."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The answer to a seat's latest press of Hint."""

    step: int
    hint: Hint | None = field(repr=False)
    """The hint; None while the player is being told what it costs."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat's latest decision and its clock."""

    step: int
    deadline: float
    reminded: bool = False
    busy_at: float | None = None
    """When the player last pressed something toward it, such as a Hazari swap."""
    began: float | None = None
    """When the turn began; None for one clock before the deadline."""
    topped_up: bool = False
    taken_back: int = 0
    """How often the decision was made and then withdrawn."""
    covered: bool = False
    """Whether it was made for the person, which is forgiven if they take it back."""


@dataclass(frozen=True, slots=True)
class Rest:
    """A spell in which the clocks stand still, though anybody may move."""

    until: float
    seat: int | None = None
    """Whose break it is; None while the players gather."""


@dataclass(frozen=True, slots=True)
class Seat:
    member: Member | None = None
    """The person in it; None for an empty seat, which a computer plays once the match begins."""
    presence: Literal["present", "away", "left", "forfeited"] = "present"
    turn: Turn | None = None
    decisions: int = 0
    covered: int = 0
    """How many of those decisions were made for the person."""
    misses: int = 0
    """The clocks missed in a row."""
    wants_stop: bool = False
    hinted: bool = False
    advice: Advice | None = None
    claim: Claim | None = None
    first_deal: int = 1
    """The person's first deal, which is later than 1 if they took over from a computer."""
    stop_terms: StopTerms = "free"
    took_break: bool = False
    arrived: bool = False
    """Whether they have pressed anything, at a table that `awaits_arrivals`."""
    late: bool = False
    """Whether they arrived only after the first card."""
    moved: bool = False
    """Whether somebody who came late has since made a move themselves."""
    unreached_since: float | None = None
    hinted_steps: tuple[int, ...] = ()
    """The decisions for which a hint was shown, which do not count in a grade."""

    @property
    def concedes(self) -> bool:
        return self.wants_stop and self.stop_terms == "concede"

    @property
    def rated(self) -> bool:
        """Whether the person can gain rating. After a hint they can only lose some."""
        return self.began_it and not self.hinted

    @property
    def began_it(self) -> bool:
        return self.member is not None and not self.taken_over

    @property
    def taken_over(self) -> bool:
        return self.first_deal > 1

    @property
    def present(self) -> bool:
        return self.member is not None and self.presence == "present"

    @property
    def held(self) -> bool:
        """Whether a person still has this seat, even if away."""
        return self.member is not None and self.presence in _HOLDING


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Result:
    seat: int
    side: int
    score: int
    place: int
    """The place of the seat's side, from 1; sides can share a place."""
    won: bool
    lapse: Lapse | None = None
    """Why a person lost whatever their side did."""
    rating: RatingChange | None = None
    """The change, filled in as the result is stored; None for a computer or an unrated person."""
    excused: bool = False
    """Whether it is kept out of the person's rating and record."""


class Move(NamedTuple):
    """One row of the move log."""

    number: int
    seat: int | None
    text: str
    mover: Mover


@dataclass(frozen=True, slots=True)
class Match:
    """What the move log comes to. It is replayed, never stored."""

    state: object = field(repr=False)
    """The game's own state. Only the game looks inside."""
    progress: Progress = field(repr=False)
    last: Move | None = field(default=None, repr=False)
    run: tuple[Move, ...] = field(default=(), repr=False, compare=False)
    """Moves before the last that the same change made, and that are stored with it."""


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    game: str
    guild: int
    channel: int
    options: Options
    seed: str = field(repr=False)
    next_seed: str = field(default="", repr=False)
    """The rematch's, so that its hash is on show before the press that salts it."""
    shuffle: int = VERSION
    salt: str | None = None
    """What the starting press added to the shuffle; None until the match begins."""
    seats: tuple[Seat, ...] = (Seat(),) * 4
    closes_at: float | None = None
    """When the table closes by itself; set in the lobby and while the match is paused."""
    outage: Outage | None = None
    """Why the match is paused, if the bot cannot reach its channel or a player."""
    moved_at: float = 0.0
    ending: Ending | None = None
    results: tuple[Result, ...] = ()
    rematch_of: str | None = None
    expected: tuple[int | None, ...] = ()
    """Whom each seat is kept for: a partner, or in a rematch's lobby whoever had it last."""
    claimants: tuple[int, ...] = ()
    """Who has asked to take over a seat; each may ask once."""
    language: str = "en"
    """The language of the board."""
    pictures: bool = False
    """Whether the bot may attach files in the channel."""
    daily: Daily | None = None
    reseeds: tuple[tuple[int, str], ...] = field(default=(), repr=False)
    restored_at: int = 0
    """The latest restore from a backup for which it has had new seeds."""
    called: bool = False
    """Whether the lobby has called for players, which keeps it open for longer."""
    held_until: float | None = None
    """The time until which the `expected` member's seat is nobody else's."""
    match: Annotated[Match | None, Field(exclude=True)] = None
    event: Annotated[Duplicate | Event | None, Field(union_mode="left_to_right")] = None
    deal_results: DealResults = field(default=(), repr=False)
    """Of the deals that stand alone."""
    outage_at: float | None = None
    rest: Rest | None = None
    aside: bool = False
    """Whether it is paused for its one player, with no claim on a channel: see `lone_pause`."""
    declined: tuple[int, ...] = ()
    """The claimants who were told no during this deal."""
    barred: tuple[str, ...] = ()
    """A digest of each erased member who could not have asked for a seat, kept until the end."""
    drafts: tuple[tuple[int, str], ...] = field(default=(), repr=False)
    """Each seat that has tapped in this deal, with its `Game.draft`."""
    time_up_at: float | None = None
    """When `minutes` run out. It moves on by all time that is not charged."""
    practice: Practice | None = None
    expert_moves: int = 0
    strength_lost: float = 0.0
    """The sum of `Game.strength_lost` over those moves, with 1 for each that `normal` made."""
    challenge: ChallengeDeal | None = None

    @property
    def kind(self) -> Kind:
        return self.daily or self.challenge or self.event or self.practice or OPEN

    @property
    def engine(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.options.rules)

    @property
    def in_dm(self) -> bool:
        return is_dm(self.guild)

    @property
    def private(self) -> bool:
        return self.kind.private

    @property
    def is_graded(self) -> bool:
        return self.kind.graded and bool(self.engine.usual_grades)

    @property
    def paused(self) -> bool:
        return self.match is not None and self.closes_at is not None

    @property
    def has_teams(self) -> bool:
        return len(set(self.rules.sides)) < len(self.seats)

    @property
    def alone(self) -> bool:
        """Whether no two people have seats. One who is away counts, and one who left does not."""
        return len([seat for seat in self.seats if seat.member and seat.held]) <= 1

    @property
    def deal_result(self) -> int | None:
        """What the first seat made of a table's one deal, once that has been played out."""
        if self.ending != "played" or self.match is None:
            return None
        if self.kind.by_points:
            return self.match.progress.score[0]
        return self.engine.deal_result(self.match.state, 0)

    @property
    def at_stake(self) -> bool:
        """Whether stopping is no longer free."""
        if self.match is None:
            return False
        return self.kind.stop_is_concede or (self.kind.rated and self.underway)

    @property
    def underway(self) -> bool:
        """Whether a card has been played, or Up called for a person's seat."""
        if self.match is None:
            return False
        progress = self.match.progress
        begun = progress.underway and any(self.seats[seat].held for seat in progress.begun)
        return begun or progress.deals_scored > 0

    @property
    def restored(self) -> bool:
        """Whether its match was in progress in a backup that the host has restored."""
        return bool(self.reseeds)

    @property
    def awaits_arrivals(self) -> bool:
        """Whether its people may not know of it: the bot seated them, or a restore did."""
        return bool(self.kind.gathering_seconds) or (self.restored and self.kind.rated)

    def is_no_show(self, number: int) -> bool:
        """Whether a seat's person has yet to sit down."""
        seat = self.seats[number]
        unseen = seat.member is not None and not seat.arrived and seat.presence != "left"
        return unseen and self.awaits_arrivals

    def was_empty(self, number: int) -> bool:
        """Whether a person's seat was still empty at the first card."""
        return self.seats[number].late or self.is_no_show(number)

    def may_concede(self, seat: int) -> bool:
        """Whether a seat has Concede, and not only Leave.

        Whoever took a seat over cannot give a computer's match away.
        """
        sides = self.rules.sides
        if len(set(sides)) < len(sides) and self.kind.rated:
            for side, each in zip(sides, self.seats, strict=True):
                if side == sides[seat] and each.held and not each.taken_over:
                    return True
        return False

    @property
    def hold(self) -> tuple[int, float] | None:
        """The partner who has yet to take their seat, and when it is anybody's."""
        partner = next(filter(None, self.expected), None) if self.held_until else None
        if partner is None or self.held_until is None or self.seat_of(partner) is not None:
            return None
        return partner, self.held_until

    @property
    def open_seats(self) -> int:
        """How many seats of a lobby anybody may take now."""
        if self.options.invited is not None:
            return 0
        return max(sum(seat.member is None for seat in self.seats) - (self.hold is not None), 0)

    def seat_of(self, member: int) -> int | None:
        """The seat that a member has, or had until they left the match."""
        for number, seat in enumerate(self.seats):
            if seat.member is not None and seat.member.id == member:
                return number
        return None

    def is_held_by(self, member: int) -> bool:
        return (seat := self.seat_of(member)) is not None and self.seats[seat].held

    def held_seat(self, member: int) -> int:
        """The seat that a member may act for. Raises Refused."""
        number = self.seat_of(member)
        if number is None:
            if not self.ending and any(s.claim and s.claim.member.id == member for s in self.seats):
                raise Refused("seat-to-come")
            raise Refused("not-seated" if self.match else "not-in-lobby")
        if not self.seats[number].held:
            raise Refused("duplicate-left" if self.kind.sealed else "seat-given-up")
        return number

    def require_open(self) -> None:
        if self.ending is not None:
            raise Refused("table-closed")

    def require_invited(self, member: int) -> None:
        invited = self.options.invited
        if self.kind.locked or (invited is not None and member not in invited):
            raise Refused("not-invited")

    def live_match(self) -> Match:
        """The match in progress. Raises Refused."""
        self.require_open()
        if self.match is None:
            raise Refused("not-started")
        return self.match

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
