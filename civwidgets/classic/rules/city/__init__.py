"""Cities: founding them, what they yield, and their actions."""
