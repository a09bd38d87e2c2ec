"""The private table at which an entrant plays one deal."""

from dataclasses import replace

from engine.challenge.dealing import SEAT
from engine.challenge.state import Challenge
from engine.game import SEATS
from engine.table import play
from engine.table.kinds import DAY_SECONDS, ChallengeDeal, Daily
from engine.table.state import Member, Options, Seat, Table


def table_for(
    challenge: Challenge, deal: int, member: Member, channel: int, now: float, streak: int = 0
) -> Table:
    cards = challenge.deals[deal - 1]
    table = Table(
        challenge.key_of(member.id, deal),
        challenge.game,
        challenge.guild,
        channel,
        Options(challenge.rules.model_dump(), clock=DAY_SECONDS),
        cards.seed,
        salt=cards.salt,
        seats=tuple(Seat(member if seat == SEAT else None) for seat in SEATS),
    )
    if challenge.day is not None:
        daily = Daily(challenge.day, cards.computers, cards.par, streak, challenge.terms.by_points)
        return play.begin(replace(table, daily=daily), now)
    key, deals = challenge.key_of(member.id), len(challenge.deals)
    kind = ChallengeDeal(challenge.id, key, deal, deals, cards.computers, cards.par)
    return play.begin(replace(table, challenge=kind), now)
