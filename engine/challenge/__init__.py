"""The same cards for everybody: challenges, the daily deal, and the scoring of duplicate events."""
