"""The analysis that is particular to the 2010 game."""
