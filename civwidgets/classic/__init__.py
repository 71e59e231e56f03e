"""The 2010 board game: one file for each topic of the rules, and `cards/` for what is on cards."""

# The decks must be full before any other file here is used.
from . import cards

__all__ = ["cards"]
