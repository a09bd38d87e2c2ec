"""The Hazari screens."""
