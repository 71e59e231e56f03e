"""The forecast's threats and victory clocks in the 2010 game."""
