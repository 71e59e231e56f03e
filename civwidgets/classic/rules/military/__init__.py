"""Battles and loot."""
