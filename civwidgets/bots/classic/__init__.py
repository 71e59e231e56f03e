"""How the greedy bot judges the 2010 game."""
