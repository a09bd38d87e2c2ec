"""The screens of challenges and of the daily deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.ui.challenges.compare import compare_page
from bot.ui.challenges.private import deal_page, standings_page
from bot.ui.challenges.public import challenge_message, reminder
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.pages import daily
from bot.values.history import Comparison, DailyDeal, Week
from engine.challenge.dealing import Cards
from engine.challenge.scoring import best_days
from engine.challenge.state import DEALS, MOST_ENTRANTS, Challenge, Entrant, Go, Terms
from engine.game import Step

_GISTS = ("made:4", "blind-nil-broken:0", "set:5", "nil-kept:0")
_DAY = 20_000


def challenge_samples(
    display: Display, names: Sequence[str], now: float
) -> Iterator[tuple[str, Message]]:
    words = display.words
    duel, crowd = _played(names, 2, 4, now), _played(names, MOST_ENTRANTS, DEALS[1], now)
    begun = replace(duel, entrants=(duel.entrants[0], replace(duel.entrants[1], goes=())))
    yield "challenge-1", challenge_message(words, begun)
    yield "challenge-2", challenge_message(words, crowd)
    yield "challenge-reminder", reminder(words, duel, [1])._replace(pings=())
    yield "challenge-declined", challenge_message(words, replace(begun, closing="declined"))
    for number, each in enumerate((duel, crowd), 1):
        yield (
            f"challenge-result-{number}",
            challenge_message(words, replace(each, closing="played")),
        )
        yield f"challenge-standings-{number}", standings_page(words, each, 1)
        yield f"challenge-deal-{number}", deal_page(words, each, 1, 2)
    own, other = duel.entrants
    both = Comparison(1, own, other, _story("4", "QS"), _story("blind nil", "7D"))
    yield "challenge-compare", compare_page(display, duel, 1, both)

    today = replace(_played(names, 30, 1, now), day=_DAY)
    results = [today.results(1, today.entrants)]
    people = {each.key: (each.member, each.name) for each in today.entrants}
    week = Week("spades", range(_DAY - 3, _DAY), best_days(results * 3), people)
    deal = DailyDeal("spades", _DAY, True, today)
    yield "daily", daily.daily_invitation(words, deal, week, 1)
    yield "daily-scores", daily.daily_scores(words, deal, 1)
    yield "daily-week", daily.week_page(words, week, 1)


def _played(names: Sequence[str], people: int, deals: int, now: float) -> Challenge:
    def go(number: int, deal: int) -> Go:
        result = (number * 137 + deal * deal * 53 * (number + 1)) % 330 - 150
        return Go("sample", 0, True, result, _GISTS[(number + deal) % len(_GISTS)])

    entrants = tuple(
        Entrant(f"{n:08}", n + 1, names[n % len(names)], tuple(go(n, d) for d in range(deals)))
        for n in range(people)
    )
    cards, terms = (Cards("", "", "", 41),) * deals, Terms(duel=people == 2)
    return Challenge("sample", "spades", 0, 0, terms, cards, int(now), 1, entrants)


def _story(bid: str, card: str) -> tuple[Step, ...]:
    tricks = (Step("trick", n, (card,), (card, "TD", "KD", "3D"), 2) for n in range(1, 14))
    return (Step("bids", 0, (bid,), (bid, "3", "2", "4"), None), *tricks)
