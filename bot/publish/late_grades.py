"""The line of a match's last panel that comes a moment after the result: the reader's grade."""

from bot.base.timer import Timer
from bot.publish.services import Services
from bot.publish.table_messages import TableMessages
from engine.table.state import Table

_PATIENCE_SECONDS = 60
"""After that, the grade shows when the panel is next pressed."""


class LateGrades:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._waiting: dict[str, tuple[float, TableMessages]] = {}
        """By table, oldest first, with the time at which to give up."""
        self._timer = Timer(self._give_up, services.clock, services.tasks, "Awaiting grades")

    def expect(self, table: Table, messages: TableMessages) -> None:
        """Keep the panels of a table that has just ended, unless grading has to wait."""
        scored = table.ending and table.match and table.match.progress.deals_scored
        if scored and table.is_graded and messages.readers and self._services.grader.has_time:
            messages.awaits_grades = True
            self._waiting[table.id] = self._services.clock.now() + _PATIENCE_SECONDS, messages
            self._timer.wake()

    def moving_on(self, member: int) -> None:
        """Note a press, whose answer may take the panel's place, as Next deal's does."""
        for _, messages in self._waiting.values():
            if member in messages.readers:
                messages.panel(member).let_go()

    def show(self, table_id: str) -> None:
        if table_id in self._waiting:
            self._services.tasks.start(self._waiting[table_id][1].show_grades(), "Showing grades")

    def forget(self, table_id: str) -> None:
        if self._waiting.pop(table_id, None):
            self._timer.wake()

    async def _give_up(self) -> float | None:
        for table_id, (until, messages) in list(self._waiting.items()):
            if until > self._services.clock.now():
                return until
            if self._waiting.pop(table_id, None):
                await messages.show_grades()
        return None
