"""Keeping Discord up to date with tables and events: only the latest state is ever sent."""
