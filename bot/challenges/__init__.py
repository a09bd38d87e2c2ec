"""Open challenges: each one's lock, timer and recovery."""
