"""Turns a position into a scene of plain shapes, and a scene into SVG. No widget code."""
