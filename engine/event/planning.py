"""An event's plan, which its organiser may change until it begins."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.event.entering import require_open
from engine.event.formats import FORMATS, format_of
from engine.event.log import Entry, Replanned
from engine.event.state import Event, Plan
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


def adjust(event: Event, option: str, choice: Any) -> list[Entry]:
    require_open(event)
    if event.begun:
        raise Refused("event-begun")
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
