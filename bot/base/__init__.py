"""What every floor uses: logs, tasks, errors, metrics, the clock, the timer and the scheduler."""
