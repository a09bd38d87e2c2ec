"""The base of every cog, and the way from an interaction to the cog that handles it."""
