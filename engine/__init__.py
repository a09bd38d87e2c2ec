"""The games and the table, as plain state: no Discord, database, clock or global randomness."""
