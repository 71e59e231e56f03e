"""The side of a table that has the whole game: its bots, and what each seat is told."""
