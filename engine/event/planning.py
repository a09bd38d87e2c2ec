"""An event's plan, which its organiser may change until it begins."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.event.entering import require_open
from engine.event.formats import FORMATS, format_of
from engine.event.log import Entry, Moved, Noted, Replanned
from engine.event.state import CHECK_IN_SECONDS, Event, Note, Plan
from engine.game import Json
from engine.games import GAMES
from engine.table.state import CLOCKS, LONGEST_CHANNEL_CLOCK
from engine.table.terms import after_choice


def plan_for(
    game: str,
    format: str,
    rounds: int | None,
    deals: int | None,
    starts: float | None,
    name: str,
    *,
    rules: Json,
    clock: int | None,
) -> Plan:
    """A new event's plan. The server's `clock` is capped, since a round waits for every table."""
    spelt_out = GAMES[game].rules_from(rules).model_dump()
    rounds, deals = rounds or FORMATS[format].usual_rounds, deals or FORMATS[format].usual_deals
    if "deals" not in GAMES[game].rules_type.model_fields:
        deals = None
    clock = min(clock or GAMES[game].clock, LONGEST_CHANNEL_CLOCK)
    return Plan(game, format, spelt_out, clock, rounds, deals, starts, " ".join(name.split()))


def repeated(plan: Plan) -> Plan:
    return replace(plan, starts=None)


def require_not_begun(event: Event) -> None:
    require_open(event)
    if event.begun:
        raise Refused("event-begun")


def require_coming(moment: float, now: float) -> None:
    if moment <= now:
        raise Refused("time-past", when=f"<t:{int(moment)}:f>")


def move(event: Event, by: int, starts: float, now: float) -> list[Entry]:
    """Give it another start. Whoever has checked in must do so anew."""
    require_not_begun(event)
    require_coming(starts, now)
    moved = Moved(starts, by, soon=starts - now < CHECK_IN_SECONDS)
    return [] if starts == event.plan.starts else [moved, Noted(Note("moved", (by,)))]


def rename(event: Event, by: int, name: str) -> list[Entry]:
    require_open(event)
    plan = replace(event.plan, name=" ".join(name.split()))
    return [] if plan == event.plan else [Replanned(plan), Noted(Note("renamed", (by,)))]


def adjust(event: Event, option: str, choice: Any) -> list[Entry]:
    require_not_begun(event)
    offered: dict[str, Any] = {
        "clock": range(CLOCKS[0], LONGEST_CHANNEL_CLOCK + 1),
        "level": format_of(event).levels,
        **format_of(event).options,
    }
    plan = event.plan
    if option in offered and choice in offered[option]:
        return [Replanned(replace(plan, **{option: choice}))]
    terms = after_choice(plan.game, replace(plan, rules=plan.table_rules), option, choice)
    # Saved rules with no length of their own leave the event's.
    deals = terms.rules.get("deals") or (plan.deals if option == "saved" else None)
    terms = terms._replace(rules=terms.rules | {"deals": None})
    return [Replanned(replace(plan, deals=deals, **terms._asdict()))]
