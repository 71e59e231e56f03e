"""The odds of the 2010 game."""
