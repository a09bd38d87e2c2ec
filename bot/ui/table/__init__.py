"""A table's screens: the same frame for every game."""
