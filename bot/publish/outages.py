"""The refusals that stop a table, because nothing can be shown in its channel."""

from bot.discord_io import failures
from bot.publish.services import Services
from engine.table.state import Outage, Table

_OUTAGES: dict[tuple[int, ...], Outage | None] = {
    failures.CHANNEL_GONE: None,
    failures.NO_PERMISSION: "permission",
    failures.THREAD_CLOSED: "archived",
    failures.BLOCKED_BY_AUTOMOD: "automod",
}


def is_cut_off(table: Table) -> bool:
    return table.ending == "unreachable" or (table.outage or "") in _OUTAGES.values()


async def report(error: BaseException, table: Table, services: Services) -> None:
    """Pause or close a table, if that is what a refusal calls for."""
    for codes, outage in _OUTAGES.items():
        if failures.code_of(error) in codes:
            await services.cut_off(table, outage)
