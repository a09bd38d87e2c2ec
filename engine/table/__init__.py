"""A table as plain state, whatever the game. Each function takes a table and returns the next."""
