"""Pictures of cards, tables and ratings. They hold no words, so they suit every language.

A picture is a hashable tuple of plain data. Its `png()` draws it, and is safe in any thread.
"""
