"""The panels of the 2010 game."""
