"""Reading a record by playing it: nothing that it states is believed without being recomputed."""

import re
from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple, TypeVar

from engine import shuffle
from engine.cards import Cards, parse_card_or_joker
from engine.errors import IllegalMove, Refused
from engine.game import LEVELS, SEATS, AnyGame, Rules
from engine.games import GAMES
from engine.record.format import (
    UNDECIDED,
    WatchedShuffle,
    read_move,
    read_rule,
    spell_move,
    spell_numbers,
)
from engine.record.lines import Line, Lines, quoted
from engine.table import endings
from engine.table.state import DECIDED, Ending, Match, Options, Table

Word = TypeVar("Word", bound=str)

_MOVE_KEY = re.compile(r"([0-9]{1,9})\. ?(?:table|seat ([1-4]))")
_LAPSES = ("left", "away", "forfeited", "covered", "stopped", "thread")


class Player(NamedTuple):
    name: str | None
    """None for a computer, which has a `level`."""
    level: str | None


class Draw(NamedTuple):
    """Four hands, and the moves made with them."""

    deal: int
    """Negative for a redeal."""
    hands: tuple[Cards, ...]
    moves: list[tuple[int | None, str]]


class Record(NamedTuple):
    """A record that has passed every check."""

    game: AnyGame
    date: str
    seed: str
    salt: str
    rules: Rules
    players: tuple[Player, ...]
    draws: list[Draw]
    state: object
    ending: Ending
    lapses: dict[int, str]
    """By seat, as are `places`, of which a match that decided nothing has none."""
    places: tuple[int, ...]
    reseeds: tuple[tuple[int, str], ...] = ()


def read_record(content: bytes) -> Record:
    """The record, checked. Raises DamagedRecord."""
    lines = Lines(content)
    game = GAMES[_one_of(lines.take("game"), GAMES)]
    date = lines.take("date").value
    _one_of(lines.take("shuffle"), [str(shuffle.VERSION)])
    promised, seed, salt = lines.take("hash"), lines.take("seed"), lines.take("salt")
    if shuffle.commitment(seed.value.lower()) != promised.value.lower():
        raise seed.damaged(f"this seed does not have the hash on line {promised.number}")
    reseeds = tuple(_reseeds(lines))
    rules = _rules(lines, game)
    players = tuple(_player(lines.take(f"seat {seat + 1}")) for seat in SEATS)
    cards = WatchedShuffle(seed.value.lower(), salt.value.lower(), reseeds=reseeds)
    replay = _Replay(lines, game, rules, cards, salt)
    while not lines.at("ending"):
        replay.move(lines.take())
    match = Match(replay.state, game.progress(replay.state))
    table = Table("", game.name, 0, 0, Options(rules.model_dump(), 0), cards.seed, match=match)
    result = _result(lines, table)
    if (extra := lines.peek()) is not None:
        raise extra.damaged("nothing may follow `places:`; keep one match to a file")
    return Record(
        game,
        date,
        cards.seed,
        cards.salt,
        rules,
        players,
        replay.draws,
        replay.state,
        *result,
        reseeds,
    )


def _one_of(line: Line, words: Collection[Word]) -> Word:
    for word in words:
        if word == line.value.lower():
            return word
    raise line.damaged(f"{line.key} cannot be {quoted(line.value)}, only {', '.join(words)}")


def _rules(lines: Lines, game: AnyGame) -> Rules:
    """The stated rules. One that is missing is newer than the record, and has its default."""
    stated: dict[str, Line] = {}
    while lines.at("rule "):
        line = lines.take()
        key = line.key.removeprefix("rule ")
        if key not in game.rules_type.model_fields:
            raise line.damaged(f"this Fourhand knows no rule {quoted(key)} in {game.name}")
        if stated.setdefault(key, line) is not line:
            raise line.damaged(f"line {stated[key].number} has already stated this rule")
    try:
        rules: Rules = game.rules_from({key: read_rule(s.value) for key, s in stated.items()})
    except Refused as refusal:
        if (faulty := stated.get(str(refusal.details.get("key")))) is not None:
            raise faulty.damaged(f"{faulty.key} cannot be {quoted(faulty.value)}") from None
        first = next(iter(stated.values()))
        raise first.damaged("the rules from here on cannot be played together") from None
    return rules


def _player(line: Line) -> Player:
    kind, _, rest = line.value.partition(" ")
    if kind.lower() == "person":
        return Player(rest or "?", None)
    if kind.lower() == "computer" and rest.lower() in LEVELS:
        return Player(None, rest.lower())
    raise line.damaged("a seat is `person NAME`, or `computer` and easy, normal or expert")


class _Replay:
    def __init__(
        self, lines: Lines, game: AnyGame, rules: Rules, cards: WatchedShuffle, salt: Line
    ) -> None:
        self._lines, self._game, self._cards, self._salt = lines, game, cards, salt
        self._moves = self._scored = self._dealt_on = 0
        self.draws: list[Draw] = []
        self.state = game.start(rules, cards)
        self._check_draws()

    def move(self, line: Line) -> None:
        self._moves += 1
        found = _MOVE_KEY.fullmatch(line.key)
        if found is None or int(found[1]) != self._moves:
            key = quoted(line.key + ":")
            raise line.damaged(f"expected move {self._moves} or `ending:`, but found {key}")
        seat, move = int(found[2]) - 1 if found[2] else None, read_move(line.value)
        try:
            self.state = self._game.apply(self.state, seat, move)
        except IllegalMove as illegal:
            # The engine's own sentences count seats from 0.
            why = re.sub(r"(?<=[Ss]eat )[0-3]", lambda n: str(int(n[0]) + 1), illegal.sentence)
            raise line.damaged(f"{quoted(spell_move(move))} is not legal. {why}") from None
        self.draws[-1].moves.append((seat, move))
        progress = self._game.progress(self.state)
        if progress.deals_scored > self._scored:
            self._scored = progress.deals_scored
            stated, score = self._lines.take("score"), spell_numbers(progress.score)
            if stated.value != score:
                raise stated.damaged(
                    f"the score is given as {quoted(stated.value)}, but under the stated rules "
                    f"the deal that begins on line {self._dealt_on} makes it `{score}`"
                )
        self._check_draws()

    def _check_draws(self) -> None:
        while self._cards.draws:
            deal, hands = self._cards.draws.pop(0)
            heading = self._lines.take("deal")
            _one_of(heading, [str(deal)])
            for seat, hand in enumerate(hands, 1):
                self._check_hand(self._lines.take(f"hand {seat}"), hand)
            self._dealt_on = heading.number
            self.draws.append(Draw(deal, hands, []))

    def _check_hand(self, line: Line, dealt: Cards) -> None:
        try:
            stated = [parse_card_or_joker(word) for word in line.value.split()]
        except ValueError as error:
            raise line.damaged(str(error)) from None
        if sorted(stated) != sorted(dealt):
            raise line.damaged(
                f"with the salt on line {self._salt.number} and the stated rules, "
                f"the seed deals this seat {' '.join(dealt)}"
            )


def _reseeds(lines: Lines) -> Iterator[tuple[int, str]]:
    while lines.at("reseed"):
        line = lines.take("reseed")
        if (found := re.fullmatch(r"(-?[0-9]{1,6}) ([0-9a-f]{64})", line.value.lower())) is None:
            raise line.damaged("it should be a deal's number and a seed")
        yield int(found[1]), found[2]


def _result(lines: Lines, table: Table) -> tuple[Ending, dict[int, str], tuple[int, ...]]:
    line = lines.take("ending")
    ending = _one_of(line, DECIDED + UNDECIDED)
    over = table.live_match().progress.winner is not None
    if over != (ending == "won"):
        raise line.damaged(
            f"under the stated rules, the moves {'' if over else 'do not '}win the match"
        )
    lapses = {
        seat: _one_of(lines.take(f"lapse {seat + 1}"), _LAPSES)
        for seat in SEATS
        if lines.at(f"lapse {seat + 1}")
    }
    stated = lines.take("places")
    possible = {
        spell_numbers(places) or "none": places for places in _placings(table, ending, lapses)
    }
    if not possible:
        raise line.damaged("no `lapse` line says who forfeited")
    return ending, lapses, possible[_one_of(stated, possible)]


def _placings(table: Table, ending: Ending, lapses: dict[int, str]) -> list[tuple[int, ...]]:
    """Every way that the seats can be placed. The moves do not show who conceded."""
    if ending in UNDECIDED:
        return [()]
    sides = table.rules.sides
    losers = {sides[seat] for seat, lapse in lapses.items() if lapse == "forfeited"}
    causes = [losers]
    if ending != "won":
        cause = ("forfeited", "away", "left") if ending == "forfeit" else ("stopped",)
        blamed = {sides[seat] for seat, lapse in lapses.items() if lapse in cause}
        if ending == "conceded" and not blamed:
            blamed = set(sides)
        causes = [losers | {side} for side in sorted(blamed)]
    # Whether a lapse put its side last depends on the table's kind, and on the release.
    lapsed = sorted({sides[seat] for seat in lapses})
    sunk = [set(some) for size in range(len(lapsed) + 1) for some in combinations(lapsed, size)]
    ends = [endings.concede(table, last | also, ending) for last in causes for also in sunk]
    return [tuple(result.place for result in end.results) for end in ends]
