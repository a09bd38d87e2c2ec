"""Learn the search's tables by self-play."""
