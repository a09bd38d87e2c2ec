"""Keeping Discord up to date with the tables: only the latest state is ever sent."""
