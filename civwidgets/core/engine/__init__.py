"""What runs a game: steps, the moves that they offer, and chance."""
