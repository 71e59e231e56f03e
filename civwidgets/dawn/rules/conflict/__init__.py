"""Attacks, their spoils, and barbarians."""
