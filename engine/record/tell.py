"""A checked record, told for a person to read."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.game import SEATS
from engine.hazari.groups import describe
from engine.hazari.view import View as HazariView
from engine.record.format import spell_move, spell_rule
from engine.record.read import Draw, Record
from engine.spades.view import View as SpadesView

_ENDINGS = {
    "won": "The match was played to its end.",
    "forfeit": "The match ended when a clock ran out.",
    "conceded": "The match was conceded.",
    "void": "The match was stopped, and nobody won.",
    "abandoned": "The match was abandoned.",
}
_ENDED_BY: dict[str | None, str] = {
    "boston": "A side took all 13 tricks.",
    "sets": "A side missed its contract too often.",
    "deals": "That was the last deal.",
    "time": "The time was up.",
}
_LAPSES = {
    "left": "left",
    "away": "was away at the end",
    "forfeited": "ran out of time",
    "covered": "had over a quarter of their moves made for them",
    "stopped": "stopped the match",
    "thread": "owned the thread that was closed",
}


def tell(record: Record) -> Iterator[str]:
    game = record.game
    names = [player.name or f"Computer {n}" for n, player in enumerate(record.players, 1)]
    usual = game.rules_from({}).model_dump()
    rules = [
        f"{key} {spell_rule(value)}"
        for key, value in record.rules.model_dump().items()
        if key == "target" or value != usual[key]
    ]
    yield f"{game.name.title()}, {record.date}: {', '.join(rules)}"
    for seat, player in enumerate(record.players):
        yield f"  Seat {seat + 1}: {names[seat]}{f' ({player.level})' if player.level else ''}"

    view, progress = game.view(record.state, None), game.progress(record.state)
    last_draws = {abs(draw.deal): draw for draw in record.draws}
    for draw in record.draws:
        number = abs(draw.deal)
        yield f"\nDeal {number}{', dealt again' if draw.deal < 0 else ''}"
        for seat in SEATS:
            yield f"  {' '.join(draw.hands[seat])}  {names[seat]}"
        scored = number <= progress.deals_scored and draw is last_draws[number]
        if scored and game.name in _STORIES:
            yield from _STORIES[game.name](view, draw, names)
            yield f"  Score: {_score(record, names, view.sheets[number - 1].score)}"
        else:
            yield from (f"  {names[s]}: {spell_move(m)}" for s, m in draw.moves if s is not None)

    yield f"\n{_ENDINGS[record.ending]}"
    if progress.ended_by in _ENDED_BY:
        yield _ENDED_BY[progress.ended_by]
    yield f"Final score: {_score(record, names, progress.score)}"
    for seat, lapse in record.lapses.items():
        yield f"{names[seat]} {_LAPSES[lapse]}, which counts as a loss."
    if record.places:
        yield f"First place: {' & '.join(names[s] for s in SEATS if record.places[s] == 1)}"


def _score(record: Record, names: Sequence[str], score: Sequence[int]) -> str:
    sides = record.rules.sides
    return ", ".join(
        f"{' & '.join(names[seat] for seat in SEATS if sides[seat] == side)} {points}"
        for side, points in enumerate(score)
    )


def _spades(view: SpadesView, draw: Draw, names: Sequence[str]) -> Iterator[str]:
    deal = view.sheets[abs(draw.deal) - 1].deal
    order = deal.rules.bidding_order(deal.dealer)
    bids = [
        f"{names[seat]} {'blind ' * (seat == deal.blind_bidder)}{deal.bids[seat]}"
        for seat in order
        if deal.has_bid(seat)
    ]
    yield f"  Bids: {', '.join(bids) or 'none, as the deal bids itself'}"
    for seat, move in draw.moves:
        if seat is not None and move.startswith("pass:"):
            yield f"  {names[seat]} passes {move.removeprefix('pass:')}"
    for number, trick in enumerate(deal.done, 1):
        cards = " ".join(trick.cards)
        yield f"  Trick {number:2}: {cards}  {names[trick.leader]} led, {names[trick.taker]} won"
    yield f"  Tricks: {', '.join(f'{names[seat]} {deal.tricks[seat]}' for seat in order)}"


def _hazari(view: HazariView, draw: Draw, names: Sequence[str]) -> Iterator[str]:
    for number, played in enumerate(view.sheets[abs(draw.deal) - 1].deal.rounds, 1):
        yield f"  Round {number}: {names[played.taker]} takes {played.points}"
        for seat, group in played.by_seat():
            yield f"    {' '.join(group):11}  {describe(group).kind.value:10}  {names[seat]}"


# A game that is not here is told move by move.
_STORIES: dict[str, Callable[[Any, Draw, Sequence[str]], Iterator[str]]] = {
    "spades": _spades,
    "hazari": _hazari,
}
