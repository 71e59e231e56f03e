"""Phrases that the cards of any pack can use. Their numbers are data."""
