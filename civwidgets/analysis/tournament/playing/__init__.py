"""Plays one game of a tournament, whatever its bots do."""
