"""Setup, the five phases, and the end of the game."""
