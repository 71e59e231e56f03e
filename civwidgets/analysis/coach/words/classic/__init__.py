"""What a plan does and gains in the 2010 game."""
