"""The one interface that every game meets.

A move is a short string such as `bid:4` or `play:AS`. Moves are stored, so a game must go on
reading every move that it has ever written.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.errors import BadRequest, Refused
from engine.rule_book import RuleBook
from engine.shuffle import Shuffle

if TYPE_CHECKING:
    from engine.lesson import Lesson

SEATS = (0, 1, 2, 3)
Level: TypeAlias = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
Json: TypeAlias = dict[str, Any]
DEALS = (1, 50)
TIME_UP = "time"
"""A move by the table itself, open once in a match: the deal in progress is the last, as under
`deals`. Between two deals, the next one is."""
AFRESH = "afresh"
"""The move, made by no seat, that follows a scored deal with the next from a score of nothing."""
EndedBy: TypeAlias = Literal["boston", "sets", "target", "floor", "deals", "time"]
"""Why a match was won. Where several hold, the first of these is given."""


class SenselessRules(ValueError):
    """House rules that cannot be played together. The text says why; `code` is for screens."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Rules(BaseModel):
    """The house rules of one match."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    target: int
    deals: int | None = Field(default=None, ge=DEALS[0], le=DEALS[1])
    """The deal after which the best score wins. If that is shared, another is played."""

    @property
    def deal_limit(self) -> int | None:
        return self.deals

    def last_by(self, deal: int, *, time_up: bool) -> EndedBy | None:
        """What makes the deal with this number the last, if anything does."""
        if self.deal_limit is not None and deal >= self.deal_limit:
            return "deals"
        return "time" if time_up else None

    @property
    def sides(self) -> tuple[int, ...]:
        """The side that each seat scores for."""
        return SEATS

    @property
    def dialect(self) -> str | None:
        """Whose words the screens use, if players of these rules have their own."""
        return None


LEAST_EFFORT = 0.01


class Automatic(NamedTuple):
    """A move that leaves no choice: a last card, a reveal, the next deal."""

    seat: int | None
    """The seat that moves; None for a move by the table itself."""
    move: str
    beats: int
    """How many pauses to leave first, so that people can read what is on show."""


class Progress(NamedTuple):
    """All that a table needs to know of a match, whatever the game."""

    deal: int
    """Counted from 1."""
    deals_scored: int
    underway: bool
    """Whether play has begun in earnest, so that stopping is no longer free."""
    waiting: tuple[int, ...]
    """The seats that owe a decision."""
    steps: tuple[int, ...]
    """Each seat's step: a number that changes when that seat's next decision is a new one."""
    automatic: Automatic | None
    score: tuple[int, ...]
    """Each side's score."""
    winner: int | None
    """The winning side, once the match is over."""
    begun: tuple[int, ...] = SEATS
    """The seats for which play has begun, once it is `underway`."""
    sweeps: bool = False
    """Whether the next move clears away something that people are reading."""
    ended_by: EndedBy | None = None
    last_deal: bool = False
    """Whether `deals` or the time ends the match after this deal, unless the lead is shared."""
    time_up: bool = False
    """Whether TIME_UP has been played."""
    last_call: bool = False
    """Whether the next move ends a chance to object that some seat has had no turn for."""


class Hint(NamedTuple):
    action: str
    """The button action that `expert` would choose."""
    reason: str
    """A key, for the screens to word."""


class Price(NamedTuple):
    """What a move gives away against the expert's."""

    best: str
    cost: float = 0.0
    """In points of the deal's result. Being a noisy measure, it may be below 0."""
    error: float = 0.0
    """The cost's standard error."""
    chance: float = 0.0
    """The chance of winning that it surely gives away, in a deal that could end the match."""

    def rounded(self) -> "Price":
        return Price(self.best, round(self.cost, 1), round(self.error, 1), round(self.chance, 3))


class Priced(NamedTuple):
    """A person's move and its price. It is stored as a list, so a new field goes last."""

    number: int
    """The move's, in the log."""
    made: str
    price: Price
    habit: str = ""
    hinted: bool = False


class Slip(NamedTuple):
    """A costly decision, for a review of the whole match."""

    deal: int
    decision: int
    """The decision's number, as `Game.decision` numbers it."""
    weight: float
    """What ranks it among the match's others, the highest first."""
    finding: Any
    """What was wrong with it, for the game's screens to word."""
    hinted: bool = False


class Step(NamedTuple):
    """A part of a finished deal as one seat played it, to be set beside somebody else's."""

    kind: Literal["bids", "trick", "round"]
    number: int
    own: tuple[str, ...]
    """What the seat chose: a bid, or cards."""
    shown: tuple[str, ...]
    """The bids or cards to show, with the seat's own first."""
    taker: int | None
    """Who took it, counted round the table from the seat."""
    points: int = 0


class Tally(NamedTuple):
    """A count that is reported as a rate, such as nils kept out of nils bid."""

    amount: int
    out_of: int
    share: bool = True
    """Whether the rate is a share of a whole, rather than an average."""


RulesT = TypeVar("RulesT", bound=Rules)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class Game(ABC, Generic[RulesT, StateT, ViewT]):
    name: str
    rules_type: type[RulesT]
    clock: int
    """The default seconds for one decision."""
    challenge_deals = 4
    """The deals of a challenge, unless its maker chooses."""
    usual_grades: Mapping[str, int] = MappingProxyType({})
    """The points a deal that each level gives away. A game without them is not graded."""
    usual_result = 0
    """The average `deal_result`."""
    presets: Mapping[str, Json]
    """Whole ways to play, each as the rules that differ from `classic`."""
    house_rules: Mapping[str, Json]
    """Named switches, each with the rules that it sets. With no `rule_book`, one menu has all."""
    rule_book: RuleBook = MappingProxyType({})
    """What Options offers. A game that has one must take TIME_UP, and have a group `end`."""
    lessons: tuple["Lesson", ...] = ()
    """What `/learn` teaches, in order. With none, it shows the rules."""
    first_match: Mapping[str, Any] = MappingProxyType({})
    """The rules of the short match that follows the lessons, where they differ from `classic`."""

    def rules_from(self, overrides: Mapping[str, Any]) -> RulesT:
        """The default rules with these changed. Raises Refused."""
        try:
            return self.rules_type.model_validate(dict(overrides))
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault.get("ctx", {}).get("error")
            if isinstance(cause, SenselessRules):
                raise Refused(cause.code) from None
            raise Refused("rules-invalid", key=str(fault["loc"][0])) from None

    def switches_of(self, rules: RulesT) -> tuple[str, ...]:
        """The names of the `house_rules` that are on."""
        values = rules.model_dump().items()
        return tuple(name for name, sets in self.house_rules.items() if sets.items() <= values)

    def with_switches(self, rules: RulesT, names: Iterable[str]) -> RulesT:
        """The rules with exactly these switches on, and the rest kept. Raises Refused."""
        values = rules.model_dump()
        for name in self.switches_of(rules):
            for key in self.house_rules[name]:
                del values[key]
        set_by: dict[str, str] = {}
        for name in names:
            if name not in self.house_rules:
                raise Refused("rules-invalid", key=name)
            for key, value in self.house_rules[name].items():
                if set_by.setdefault(key, name) != name:
                    raise Refused("rules-two-of-a-kind", first=set_by[key], second=name)
                values[key] = value
        return self.rules_from(values)

    @abstractmethod
    def start(self, rules: RulesT, shuffle: Shuffle) -> StateT:
        """The first deal of a match."""

    @abstractmethod
    def apply(self, state: StateT, seat: int | None, move: str) -> StateT:
        """The state after a move. Raises IllegalMove."""

    @abstractmethod
    def progress(self, state: StateT) -> Progress: ...

    def merit(self, score: float) -> float:
        """What a score ranks by, the highest first. A game whose lowest score wins negates it."""
        return score

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat may know, or with None what everybody may."""

    @abstractmethod
    def actions(self, view: ViewT) -> tuple[str, ...]:
        """The button actions open to the seat now."""

    def move_for(self, view: ViewT, action: str) -> str:
        """The move that a button action stands for. Raises IllegalMove."""
        return action

    @abstractmethod
    def choose(self, view: ViewT, level: Level, rng: Random, effort: float = 1.0) -> str:
        """A computer player's move for a seat that owes a decision.

        `effort`, above 0 and at most 1, is the share of its usual search that it may spend.
        """

    def rules_alone(self, rules: RulesT) -> RulesT:
        """These rules for a deal that stands alone: less those that need a running score."""
        return self.rules_from(rules.model_dump(exclude={"target", "deals"}))

    def deal_result(self, state: StateT, seat: int) -> int:
        """What the deal just scored is worth to a seat, among others who held its cards."""
        return self.progress(state).score[seat]

    def choose_for_result(self, view: ViewT, rng: Random) -> str:
        """The move of `expert` at full effort, in a first deal whose result is all that counts."""
        return self.choose(view, "expert", rng)

    def position(self, view: ViewT) -> str:
        """All that a seat knows, as text under which its move is stored for others to meet."""
        return repr(view)

    def is_worth_playing(self, state: StateT, seat: int, plain: bool) -> bool:
        """Whether to give everybody this deal. In a `plain` one the obvious move should be best."""
        return True

    def story(self, state: StateT, seat: int) -> tuple[Step, ...]:
        """The deal just scored, step by step."""
        return ()

    def gist(self, state: StateT, seat: int) -> str:
        """How the deal just scored went, as `KEY:NUMBER` for the screens to word. It is stored."""
        return ""

    def strength_lost(self, effort: float) -> float:
        """The share of its lead over `normal` that `expert` loses at this effort, as measured."""
        return 0.0

    def warm_up(self) -> None:
        """Do now whatever would make the first `expert` move slow."""

    @abstractmethod
    def hint(self, view: ViewT, rng: Random, effort: float = 1.0) -> Hint:
        """What `expert` would do in the seat's place. Raises Refused."""

    def is_graded(self, view: ViewT, move: str) -> bool:
        """Whether a move settles a decision that has a `price`."""
        return False

    def price(self, view: ViewT, made: str, best: str, rng: Random) -> Price:
        """What `made` costs against the expert's move, on what the seat could know."""
        return Price(best)

    def habit(self, view: ViewT, made: str, best: str) -> str:
        """The kind of fault that `made` would be, as a key for the screens. It is stored."""
        return ""

    def reason(self, view: ViewT, best: str, made: str) -> str:
        """A key for why `best` is better than `made`; empty if no rule says."""
        return ""

    def choices(self, view: ViewT, made: str, price: Price, rng: Random) -> dict[str, float | None]:
        """The moves for a drill on this mistake, with any known cost; none if it makes no drill."""
        return {}

    def review(self, view: ViewT, deal: int, decisions: Sequence[tuple[ViewT, Priced]]) -> object:
        """Where the seat could have done better in a finished deal, counted from 1."""
        return None

    def slips(self, deal: int, decisions: Sequence[tuple[ViewT, Priced]]) -> tuple[Slip, ...]:
        """The costliest of a finished deal's decisions."""
        return ()

    def decision(self, view: ViewT) -> int | None:
        """Which of the deal's decisions the seat faces, if it is one that can be tried again."""
        return None

    @abstractmethod
    def statistics(self, view: ViewT, seat: int) -> Mapping[str, Tally]:
        """How one seat played the finished deals, for `/stats`. The names are stored."""

    def cover(self, view: ViewT, rng: Random) -> str:
        """The move made for a person who ran out of time: never `expert`, lest that pay."""
        return self.choose(view, "normal", rng)

    @abstractmethod
    def fallback(self, view: ViewT) -> str:
        """A legal move that takes no thought, for when a computer player fails."""

    @abstractmethod
    def answer_move(self, request: Json) -> Json:
        """The protocol's `move`."""

    def answer_grade(self, request: Json) -> Json:
        """The protocol's `grade`."""
        raise BadRequest(f"The game {self.name} has no grade.")

    def view_asked(self, request: Json) -> ViewT:
        """The view that a `move_request`, with its `rules`, stands for. A drill needs it."""
        raise NotImplementedError

    @abstractmethod
    def answer_judge(self, request: Json) -> Json:
        """The protocol's `judge`."""

    @abstractmethod
    def move_request(self, view: ViewT) -> Json:
        """The game's own keys of the protocol request that asks for this seat's move."""

    @abstractmethod
    def read_move(self, view: ViewT, answered: object) -> str:
        """The move that an answer's `move` key stands for. Raises ValueError or IllegalMove."""

    @property
    def players(self) -> Mapping[str, Callable[[ViewT, Random], str]]:
        """The computer players that the arena knows by name."""

        def at(level: Level) -> Callable[[ViewT, Random], str]:
            return lambda view, rng: self.choose(view, level, rng)

        return {level: at(level) for level in LEVELS}

    def taking_back(self, view: ViewT) -> str | None:
        """The move that reopens the seat's latest decision, while that can still be done."""
        return None

    def is_forced(self, view: ViewT) -> bool:
        """Whether the seat has only one move, so that timing it would say nothing."""
        return False

    def may_claim(self, view: ViewT) -> bool:
        """Whether the seat takes all that is left of the deal, whatever anybody holds or plays."""
        return False

    def may_hint(self, view: ViewT) -> bool:
        return True

    def is_tap(self, move: str) -> bool:
        """Whether a move only changes the seat's `draft`, so that no later move depends on it."""
        return False

    def draft(self, state: StateT, seat: int) -> str:
        """What a seat's taps have come to, which is stored in their place."""
        return ""

    def with_draft(self, state: StateT, seat: int, draft: str) -> StateT:
        return state

    def tallies(self, view: ViewT, side: int) -> Mapping[str, Tally]:
        """How a side played the finished deals, under the same names every time."""
        return {}


AnyGame: TypeAlias = Game[Any, Any, Any]
