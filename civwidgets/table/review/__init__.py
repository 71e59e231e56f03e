"""A review on a table. It has a screen and a copy of the game to itself, so it can harm nothing."""
