"""The Spades screens."""
