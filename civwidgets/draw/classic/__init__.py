"""How the 2010 game looks."""
