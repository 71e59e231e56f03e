"""Questions about a position or many games: odds, arrays, hints, reviews and simulation."""
