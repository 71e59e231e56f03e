"""Figures on the map: moving, discovering and exploring."""
