"""Lessons that ask for a number, a choice or a space, and not for a play."""
