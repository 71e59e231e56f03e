"""Lessons and puzzles: the course, progress and marking. Their widgets are in `widgets`."""
