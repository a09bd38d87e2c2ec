import pytest

from bot.discord_io.logins import Allowance

DAY = 86_400


def test_a_healthy_bot_never_waits():
    assert Allowance(1000, 600, DAY, 1).wait_before(16) == 0


@pytest.mark.parametrize(("processes", "shards"), [(1, 1), (1, 16), (10, 4), (25, 4)])
@pytest.mark.parametrize("lifetime", [1, 11, 60])
def test_processes_that_crash_all_day_never_use_up_the_logins(processes, shards, lifetime):
    remaining, connects_at = 1000, [float(each) for each in range(processes)]
    while (now := min(connects_at)) < DAY:
        remaining -= shards
        restart = now + lifetime
        wait = Allowance(1000, remaining, max(DAY - restart, 0), 1).wait_before(shards)
        connects_at[connects_at.index(now)] = restart + wait
    assert 0 < remaining < 200
