from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.discord_io import clock


@pytest.mark.parametrize("kind", [clock.SystemClock, clock.SteadyClock])
@pytest.mark.parametrize("hours", [-1, 1, 24 * 365])
def test_setting_the_hosts_clock_changes_no_length_of_time(monkeypatch, kind, hours):
    system = kind()
    before = system.now()

    def wall(zone=UTC):
        return datetime.now(zone) + timedelta(hours=hours)

    monkeypatch.setattr(clock, "utcnow", wall)
    monkeypatch.setattr(clock.datetime, "datetime", SimpleNamespace(now=wall))
    after = system.now()
    monkeypatch.undo()
    assert before - 1 < after < system.now() + 1
