"""Live tables: locks, timers, computer turns and recovery."""
