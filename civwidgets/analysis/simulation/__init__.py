"""Many games between bots, and their results."""
