"""The 42 cards of the great person deck, by type."""

from . import artists, builders, generals, humanitarians, industrialists, scientists

__all__ = ["artists", "builders", "generals", "humanitarians", "industrialists", "scientists"]
