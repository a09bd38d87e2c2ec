"""Hazari: rules, state, scoring, views and computer players."""
