"""A series: one event after another, and the table that adds them up.

Its organiser acts on the event that is open, whose `Edition` holds the outcome. The series
follows that event, and opens the next when it has closed.
"""
