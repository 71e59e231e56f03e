"""Lessons and puzzles: their data, their goals, the course, and the widgets that show them."""
