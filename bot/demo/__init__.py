"""The demo: the same cogs and store, against SimCord."""
