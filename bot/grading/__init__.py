"""Grading finished deals, in time that nothing else wants."""
