"""An event as plain state: a log of what happened, its seating, its bracket and its standings."""
