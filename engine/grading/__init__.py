"""The grade: which decisions count, what a deal comes to, and the drills made of mistakes."""
