"""Checking a class's hand-ins."""
