"""The search: which moves to try, how to play on from them, and what to make of the result."""
