"""A lesson as data: its position, its goal, its referee, and sets of lessons."""
