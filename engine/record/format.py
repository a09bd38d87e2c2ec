"""What a record's writer and reader share. Version 1 is a stored format, for ever."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.cards import JOKERS, PACK, Cards, parse_card_or_joker
from engine.shuffle import Shuffle
from engine.table.state import Ending

TITLE = "Fourhand record"
VERSION = 1
MOST_BYTES = 4 * 1024 * 1024
UNDECIDED: tuple[Ending, ...] = ("void", "abandoned")

_CARDS = re.compile(f"(?:{'|'.join(PACK + JOKERS)})+")
_CONSTANTS: dict[str, bool | None] = {"true": True, "false": False, "none": None}


class DamagedRecord(Exception):
    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"line {line}: {fault}")
        self.line = line


@dataclass(frozen=True, slots=True)
class WatchedShuffle(Shuffle):
    """A shuffle that notes the hands drawn, so that a record needs to know nothing of the game."""

    draws: list[tuple[int, tuple[Cards, ...]]] = field(default_factory=list, repr=False)
    """Each with the shuffle's deal number, which is negative for a redeal."""

    def hands(self, deal: int, pack: Cards) -> tuple[Cards, ...]:
        hands = Shuffle.hands(self, deal, pack)
        self.draws.append((deal, hands))
        return hands


def spell_move(move: str) -> str:
    """`up:ASKS` as `up AS KS`."""
    verb, _, argument = move.partition(":")
    if _CARDS.fullmatch(argument):
        argument = " ".join(re.findall("..", argument))
    return f"{verb} {argument}".rstrip()


def read_move(text: str) -> str:
    verb, *arguments = text.lower().split() or [""]
    try:
        argument = "".join(map(parse_card_or_joker, arguments))
    except ValueError:
        argument = " ".join(arguments)
    return f"{verb}:{argument}" if argument else verb


def spell_rule(value: object) -> str:
    return str(value).lower()


def read_rule(text: str) -> object:
    text = text.lower()
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else _CONSTANTS.get(text, text)


def spell_numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def printable(text: str) -> str:
    """The text on one line, with nothing that could steer a terminal or reorder its neighbours."""
    # Emoji, Bengali and Persian need the two joiners.
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter in "\u200c\u200d"
    )
    return "".join(kept).strip()
