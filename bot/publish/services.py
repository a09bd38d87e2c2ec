"""What everything that shows a message is given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.base.clock import Clock
from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks
from bot.discord_io.channel import Channel
from bot.discord_io.pacer import Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.grading.grader import Grader
from bot.publish.listeners import Listeners
from bot.store.tables import TableStore
from engine.table.state import Outage, Table


@dataclass(frozen=True)
class Services:
    channel: Callable[[int], Channel]
    store: TableStore
    clock: Clock
    pacer: Pacer
    tasks: Tasks
    readers: Readers
    painter: Painter
    scheduler: Scheduler
    cut_off: Callable[[Table, Outage | None], Awaitable[None]]
    """Pauses a table for an outage, or with None closes one whose channel is gone."""
    grader: Grader
    listeners: Listeners = field(default_factory=Listeners)
