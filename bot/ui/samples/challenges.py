"""The screens of challenges and of the daily deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.ui.challenges.compare import compare_page
from bot.ui.challenges.private import already_open, deal_page, standings_page
from bot.ui.challenges.public import challenge_message, reminder
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages import daily
from bot.values.history import Comparison, DailyDeal, Week
from bot.values.places import address_of
from engine.challenge.dealing import Cards
from engine.challenge.scoring import best_days
from engine.challenge.state import DEALS, MOST_ENTRANTS, Challenge, Entrant, Go, Terms
from engine.game import Step
from engine.table.daily import week_to
from engine.table.kinds import DAY_SECONDS

_GOES = (
    *((40, "made:4"), (110, "nil-kept:0"), (-12, "made:3"), (-130, "set:5")),
    *((61, "made:5"), (-240, "blind-nil-broken:0"), (8, "made:2")),
)
_TRICKS = (
    (("KH 4H 7H 2H", 0), ("3H 4H AH 2H", 2)),
    (("5D AD 3D 9D", 1), ("5D AD 3D 9D", 1)),
    (("QC 6C 2C TC", 0), ("4C 6C KC TC", 2)),
    (("4C 8C KC JC", 2), ("QC 8C AC JC", 2)),
    (("3H 9H AH 6H", 2), ("8D KD 6D JD", 1)),
    (("8D KD 6D JD", 1), ("2S 5S QS 7S", 2)),
)
"""Each trick as two entrants played it, with its taker."""
_DAY = 20_003


def challenge_samples(
    display: Display, names: Sequence[str], now: float
) -> Iterator[tuple[str, Message]]:
    words = display.words
    duel, crowd = _played(names, 2, 4, now), _played(names, MOST_ENTRANTS, DEALS[1], now)
    begun = replace(duel, entrants=(duel.entrants[0], replace(duel.entrants[1], goes=())))
    yield "challenge-1", challenge_message(words, begun)
    yield "challenge-3", challenge_message(words, replace(duel, terms=Terms(), entrants=()))
    yield "challenge-2", challenge_message(words, crowd)
    yield "challenge-reminder", reminder(words, duel, [1])._replace(pings=())
    yield "challenge-already", already_open(words, begun, 2, address_of(1, 2, 3))
    yield "challenge-declined", challenge_message(words, replace(begun, closing="declined"))
    for number, each in enumerate((duel, crowd), 1):
        yield (
            f"challenge-result-{number}",
            challenge_message(words, replace(each, closing="played")),
        )
        yield f"challenge-standings-{number}", standings_page(words, each, 1)
        yield f"challenge-deal-{number}", deal_page(words, each, 1, 2)
    own, other = duel.entrants
    both = Comparison(1, own, other, _story("4", 0), _story("nil", 1))
    yield "challenge-compare", compare_page(display, duel, 1, both)

    today = replace(_played(names, 30, 1, now), day=_DAY)
    results = [today.results(1, today.entrants)]
    people = {each.key: (each.member, each.name) for each in today.entrants}
    week = Week("spades", week_to(_DAY - 1), best_days(results * 3), people)
    deal = DailyDeal("spades", _DAY, True, today)
    yield "daily", daily.daily_invitation(words, deal, week, 1)
    yield "daily-scores", daily.daily_scores(words, deal, 1)
    yield "daily-week", daily.week_page(words, week, 1)


def _played(names: Sequence[str], people: int, deals: int, now: float) -> Challenge:
    def go(number: int, deal: int) -> Go:
        result, gist = _GOES[(number * (1 + deal // 2) + 2 * deal) % len(_GOES)]
        return Go("sample", 0, True, result, gist, (9.0 + 7 * (number % 5), 1.0))

    entrants = tuple(
        Entrant(f"{n:08}", n + 1, names[n % len(names)], tuple(go(n, d) for d in range(deals)))
        for n in range(people)
    )
    cards, terms = (Cards("", "", "", 41),) * deals, Terms(duel=people == 2)
    return Challenge(
        "sample", "spades", 0, 0, terms, cards, int(now) + 2 * DAY_SECONDS, 1, entrants
    )


def _story(bid: str, way: int) -> tuple[Step, ...]:
    tricks = (_TRICKS[number % len(_TRICKS)][way] for number in range(13))
    steps = (
        Step("trick", number, (cards[:2],), tuple(cards.split()), taker)
        for number, (cards, taker) in enumerate(tricks, 1)
    )
    return (Step("bids", 0, (bid,), (bid, "3", "4", "2"), None), *steps)
