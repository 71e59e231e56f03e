"""What the viewer chooses from, how clicks make a move of it, and what is said on the way."""
